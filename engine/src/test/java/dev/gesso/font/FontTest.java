package dev.gesso.font;

import static dev.gesso.testing.InstalledFonts.CJK;
import static dev.gesso.testing.InstalledFonts.EMOJI;
import static dev.gesso.testing.InstalledFonts.SANS;
import static dev.gesso.testing.InstalledFonts.VARIABLE;
import static dev.gesso.testing.InstalledFonts.font;
import static dev.gesso.testing.InstalledFonts.path;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.lwjgl.util.freetype.FreeType.FT_LOAD_NO_SCALE;
import static org.lwjgl.util.freetype.FreeType.FT_Load_Char;

import dev.gesso.asset.Asset;
import dev.gesso.font.internal.Face;
import dev.gesso.text.layout.TextFormat;
import dev.gesso.text.layout.TextLayout;
import java.lang.ref.WeakReference;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FontTest {
    private static final String SAMPLE = "Office hours: 9\u201317";

    @Test
    void loadsTheFacesOfACollection() {
        assertThat(font(CJK).name()).isEqualTo("Noto Sans CJK JP");
        assertThat(Font.load(path(CJK), 1).name()).isEqualTo("Noto Sans CJK KR");
        assertThat(font(CJK).hasGlyph('漢')).isTrue();
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Font.load(path(CJK), 99))
                .withMessageContainingAll(CJK, "no face 99");
    }

    @Test
    void loadsAColourEmojiFont() {
        assertThat(font(EMOJI).hasColor()).isTrue();
        assertThat(font(EMOJI).hasGlyph(0x1F600)).isTrue();
        assertThat(font(SANS).hasColor()).isFalse();
        assertThat(font(SANS).hasGlyph(0x1F600)).isFalse();
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 3, 20, 1000, 300_000})
    void aTruncatedFileIsNamedAndOtherTextStillWorks(int length) {
        byte[] cut = Arrays.copyOf(Asset.file(path(SANS)).read(), length);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Font.load(Asset.bytes("cut.ttf", cut)))
                .withMessageContainingAll("cut.ttf", "truncated");
        assertThat(width(font(SANS))).isPositive();
    }

    @Test
    void otherFilesAreRefusedWithTheCause() {
        Asset page = Asset.bytes("page.ttf", "<html>Not found</html>".getBytes(UTF_8));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Font.load(page))
                .withMessageContainingAll("page.ttf", "not a TTF");
        byte[] hollow = Asset.file(path(SANS)).read();
        Arrays.fill(hollow, 12, hollow.length, (byte) 0);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Font.load(Asset.bytes("hollow.ttf", hollow)))
                .withMessageContainingAll("hollow.ttf", "damaged");
    }

    @Test
    void aFontOutlivesTheBufferThatItCameFrom() {
        byte[] buffer = Asset.file(path(SANS)).read();
        Font font = Font.load(Asset.bytes("buffer", buffer));
        Arrays.fill(buffer, (byte) 0);
        assertThat(width(font)).isEqualTo(width(font(SANS)));
        assertThat(inkWidth(font)).isEqualTo(inkWidth(font(SANS)));
    }

    @Test
    void variationsReachBothShapingAndOutlines() {
        Font regular = font(VARIABLE);
        Font black = regular.withWeight(5000);
        assertThat(regular.weight()).isEqualTo(400);
        assertThat(black.weight()).isEqualTo(900);
        assertThat(width(black)).isGreaterThan(width(regular));
        assertThat(inkWidth(black)).isGreaterThan(inkWidth(regular) * 3 / 2);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> font(SANS).withWeight(700))
                .withMessageContaining("wght");
    }

    @Test
    void stylesComeFromFontsThenAxesThenSynthesis() {
        StyledFont varied = FontFamily.of(font(VARIABLE)).fonts(true, true).get(0);
        assertThat(varied).isEqualTo(new StyledFont(varied.font(), false, false));
        assertThat(varied.font().weight()).isEqualTo(700);
        assertThat(varied.font().isItalic()).isTrue();

        Font bold = font("NotoSans-Bold.ttf");
        FontFamily family =
                FontFamily.of(font(SANS)).withBold(bold).withFallback(font(CJK)).withFallback(font(EMOJI));
        assertThat(family.fonts(true, true))
                .containsExactly(
                        new StyledFont(bold, false, true),
                        new StyledFont(font(CJK), true, true),
                        new StyledFont(font(EMOJI), false, false));
        assertThat(FontFamily.standard().fonts(true, true).get(0).font()).hasToString("Font[Inter 700 italic]");
    }

    @Test
    void boldItalicStartsFromAnItalicUnlessItHasItsOwnFont() {
        Font italic = FontFamily.standard().fonts(false, true).get(0).font();
        Font bold = font("NotoSans-Bold.ttf");
        FontFamily family = FontFamily.of(font(SANS)).withBold(bold).withItalic(italic);

        assertThat(family.fonts(true, true)).containsExactly(new StyledFont(italic, true, false));
        assertThat(family.withBoldItalic(bold).fonts(true, true)).containsExactly(new StyledFont(bold, false, false));
    }

    @Test
    void layoutsOnSeveralThreadsShareAFont() {
        Font font = Font.load(path(SANS));
        assertThat(IntStream.range(0, 64).parallel().mapToObj(i -> width(font) + " " + inkWidth(font)))
                .containsOnly(width(font(SANS)) + " " + inkWidth(font(SANS)));
    }

    @Test
    void aLayoutLetsGoOfAFontThatIsNoLongerUsed() throws InterruptedException {
        TextLayout layout = new TextLayout();
        WeakReference<Face> face = useOnce(layout);
        layout.layout("next", TextFormat.DEFAULT, 100, 20);
        for (int i = 0; i < 50 && face.get() != null; i++) {
            System.gc();
            Thread.sleep(10);
        }
        assertThat(face.get()).isNull();
        assertThat(layout.layout("again", TextFormat.DEFAULT, 100, 20).glyphCount())
                .isEqualTo(5);
    }

    private static WeakReference<Face> useOnce(TextLayout layout) {
        Font font = Font.load(path(SANS));
        layout.layout("once", TextFormat.DEFAULT.withFamily(FontFamily.of(font)), 100, 20);
        return new WeakReference<>(Face.of(font));
    }

    private static float width(Font font) {
        return new TextLayout().preferredWidth(SAMPLE, TextFormat.DEFAULT.withFamily(FontFamily.of(font)));
    }

    private static long inkWidth(Font font) {
        return Face.of(font).withFreeType(face -> {
            assertThat(FT_Load_Char(face, 'I', FT_LOAD_NO_SCALE)).isZero();
            return face.glyph().metrics().width();
        });
    }
}

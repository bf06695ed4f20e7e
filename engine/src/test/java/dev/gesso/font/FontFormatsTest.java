package dev.gesso.font;

import static dev.gesso.testing.ColrFont.RED;
import static dev.gesso.testing.ColrFont.colorGlyph;
import static dev.gesso.testing.ColrFont.shape;
import static dev.gesso.testing.FontData.struct;
import static dev.gesso.testing.InstalledFonts.SANS;
import static dev.gesso.testing.InstalledFonts.VARIABLE;
import static dev.gesso.testing.InstalledFonts.font;
import static dev.gesso.testing.InstalledFonts.path;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import com.sun.management.ThreadMXBean;
import dev.gesso.asset.Asset;
import dev.gesso.material.TextEffects;
import dev.gesso.scene.Problem;
import dev.gesso.testing.ColrFont;
import dev.gesso.testing.InstalledFonts;
import dev.gesso.testing.Stage;
import dev.gesso.testing.TestFont;
import dev.gesso.text.Text;
import dev.gesso.text.layout.PlacedText;
import dev.gesso.text.layout.StyledText;
import dev.gesso.text.layout.TextFormat;
import dev.gesso.text.layout.TextLayout;
import dev.gesso.text.layout.TextStyle;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FontFormatsTest {
    private static final String SAMPLE = "AVATAR office -> x\u0301";

    private final TestFont made = new TestFont();
    private final int square = made.rect(0, 0, 800, 800);

    @Test
    void aWoffShapesAndDrawsAsTheFontInsideIt() {
        assertThat(drawn(packed(SANS))).isEqualTo(drawn(font(SANS)));
        assertThat(drawn(packed(VARIABLE).withWeight(850)))
                .isEqualTo(drawn(font(VARIABLE).withWeight(850)))
                .isNotEqualTo(drawn(font(VARIABLE)));

        byte[] cff = Asset.resource(Font.class, "/dev/gesso/font/inter/Inter-Regular.otf")
                .read();
        assertThat(drawn(TestFont.load(TestFont.woff(cff)))).isEqualTo(drawn(TestFont.load(cff)));
    }

    @Test
    void aWoffThatIsABombOrCutOrDamagedIsRefused() {
        made.map('a', square);
        byte[] woff = TestFont.woff(made.table("junk", new byte[1000]).bytes());
        assertRefused(Arrays.copyOf(woff, woff.length - 10), "truncated");
        Arrays.fill(woff, woff.length / 2 + 40, woff.length, (byte) 7);
        assertRefused(woff, "damaged");
        assertRefused(TestFont.woff(made.table("junk", new byte[20 << 20]).bytes()), "would unpack to 20");
    }

    @ParameterizedTest
    @CsvSource({
        "wOF2, WOFF2, woff2_decompress",
        "STARTFONT 2.1, BDF, fonttosfnt",
        "'\1fcp', PCF, fonttosfnt",
        "%!PS-AdobeFont-1.0, Type 1, FontForge",
        "'\u0080\1\0\0\0\0%!', Type 1, FontForge",
        "info face=, BMFont, made from",
        "'PK\3\4', archive, unpack",
        "'\u001F\u008B', archive, unpack"
    })
    void otherFormatsAreNamedWithTheCure(String start, String format, String cure) {
        assertRefused(struct(start, new byte[100]), format, cure);
    }

    @Test
    void aFontThatCanDrawNothingIsRefused() {
        TestFont svg = new TestFont();
        svg.svg(svg.map('a', svg.blank()));
        assertRefused(svg.bytes(), "SVG", "COLR");

        TestFont jpeg = new TestFont();
        jpeg.map('a', jpeg.blank());
        assertRefused(jpeg.sbix("jpg ", 0xFF0000).bytes(), "PNG");

        TestFont hollow = new TestFont();
        hollow.map('a', hollow.rect(0, 0, 500, 500));
        assertRefused(hollow.table("glyf").table("loca").bytes(), "no outlines");
    }

    @Test
    void aFontWithoutUnicodeOrWithAnEmOutOfRangeIsRefused() {
        made.map('a', square);
        made.encoding = 2;
        assertRefused(made.bytes(), "Unicode");
        made.encoding = 10;
        made.unitsPerEm = 8;
        assertRefused(made.bytes(), "8 units");
    }

    @Test
    void aSymbolFontKeepsItsLettersAheadOfAFallback() {
        made.encoding = 0;
        made.map(0xF041, square);
        Font symbols = made.load();

        assertThat(symbols.hasGlyph('A')).isTrue();
        assertThat(chosen(symbols, "A")).isSameAs(symbols);
        assertThat(chosen(symbols, "\uF041")).isSameAs(symbols);
    }

    @Test
    void aFontWithNoHeightStillHasLines() {
        made.map('a', square);
        made.ascent = 0;
        TextFormat format = TextFormat.DEFAULT.withSize(100).withFamily(FontFamily.of(made.load()));

        assertThat(new TextLayout().preferredHeight("a\na", format, 1000)).isEqualTo(200);
    }

    @ParameterizedTest
    @CsvSource({"0, 0", "-5700, 3800"})
    void anUnderlineThatIsAbsentOrAbsurdGetsAUsualPlace(int position, int thickness) {
        made.map('a', square);
        Font font =
                made.table("post", 3, 0, 0L, position, thickness, new byte[20]).load();
        StyledText text = StyledText.builder().append("a", TextStyle.UNDERLINE).build();

        PlacedText placed = new TextLayout()
                .layout(text, TextFormat.DEFAULT.withSize(100).withFamily(FontFamily.of(font)), 100, 100);

        assertThat(placed.run(0).baseline() - placed.underline(0).yMax()).isBetween(5f, 15f);
        assertThat(placed.underline(0).height()).isBetween(4f, 8f);
    }

    @Test
    void aGlyphThatDrawsNothingLosesToAFallback() {
        made.map('a', square);
        made.map(' ', made.blank());
        made.map('é', made.blank());
        made.svg(made.map(0x1F600, made.blank()));
        Font font = made.load();

        assertThat(font.hasColor()).isFalse();
        assertThat(chosen(font, "a")).isSameAs(font);
        assertThat(chosen(font, " ")).isSameAs(font);
        assertThat(chosen(font, "é")).isSameAs(font(SANS));
        assertThat(chosen(font, "😀")).isSameAs(font(InstalledFonts.EMOJI));
        assertThat(chosen(font, "😀\uFE0F")).isSameAs(font(InstalledFonts.EMOJI));
    }

    @Test
    void aCharacterThatNoStrikeHasLosesToAFallback() {
        made.strike(made.map('a', made.blank()), 1, (byte) 0xFF).map('b', made.blank());
        Font font = made.load();

        assertThat(chosen(font, "a")).isSameAs(font);
        assertThat(chosen(font, "b")).isSameAs(font(SANS));
    }

    @Test
    void aColourGlyphThatIsBlankOrCircularOrDamagedLosesToAFallback() {
        ColrFont colr = new ColrFont();
        int fine = colr.add(0x1F600, shape(colr.whole, RED));
        colr.add(0x1F601, colorGlyph(fine + 1));
        colr.add(0x1F602, shape(9999, RED));
        colr.font.map('7', colr.font.blank());
        Font font = colr.build().load();

        assertThat(chosen(font, "😀")).isSameAs(font);
        assertThat(chosen(font, "😁")).isSameAs(font(InstalledFonts.EMOJI));
        assertThat(chosen(font, "😂")).isSameAs(font(InstalledFonts.EMOJI));
        assertThat(chosen(font, "7")).isSameAs(font(SANS));
    }

    @Test
    void anIconFontKeepsTheBlankLettersThatSpellItsLigatures() {
        made.map('h', made.blank());
        made.map(0xE000, square);
        Font icons = made.table("GSUB", 1, 0, 0, 0, 0).load();

        assertThat(chosen(icons, "h")).isSameAs(icons);
    }

    @Test
    void soDoesAnIconFontInColour() {
        ColrFont colr = new ColrFont();
        "a3".chars().forEach(letter -> colr.font.map(letter, colr.font.blank()));
        colr.add(0xE000, shape(colr.whole, RED));
        Font icons = colr.build().table("GSUB", 1, 0, 0, 0, 0).load();

        assertThat(chosen(icons, "a")).isSameAs(icons);
        assertThat(chosen(icons, "3")).isSameAs(icons);
    }

    @Test
    void aBlankPrivateCharacterIsASpacerAndNotMissing() {
        made.map('a', square);
        made.map(0xF8F0, made.blank());
        Font spacers = made.load();
        TextFormat format =
                TextFormat.DEFAULT.withFamily(FontFamily.of(font(SANS)).withFallback(spacers));

        assertThat(new TextLayout()
                        .layout("\uF8F0", format, 100, 100)
                        .run(0)
                        .styledFont()
                        .font())
                .isSameAs(spacers);
    }

    @Test
    void aGlyphThatCannotBeDrawnIsReportedOnceForItsFont() {
        ColrFont colr = new ColrFont();
        colr.add('a', shape(9999, RED));
        colr.add('b', shape(9999, RED));
        Stage stage = new Stage();
        List<Problem> problems = stage.expectProblems();
        Font font = colr.build().load();
        Text text = stage.screen.createChild("label").add(new Text("ab"));
        text.setFontFamily(FontFamily.of(font));
        stage.frame();
        text.setFontSize(30);
        stage.frame();

        assertThat(problems)
                .singleElement()
                .extracting(Problem::message)
                .asString()
                .contains("label", "a box", font.name());
    }

    @Test
    void effectsPastTheirLimitAreReportedOnce() {
        Stage stage = new Stage();
        List<Problem> problems = stage.expectProblems();
        Text text = stage.screen.createChild("label").add(new Text("ab"));
        text.setFontSize(2);
        text.setEffects(TextEffects.NONE.withOutline(60, 0xFF));
        stage.frame();
        assertThat(problems).isEmpty();

        for (int width : List.of(70, 80)) {
            text.setEffects(TextEffects.NONE.withOutline(width, 0xFF));
            stage.frame();
        }

        assertThat(problems)
                .singleElement()
                .extracting(Problem::message)
                .asString()
                .contains("label", "30 ems");
    }

    @Test
    void anOutlinedCounterInABitmapFontAllocatesNothing() {
        Stage stage = new Stage();
        Text text = stage.screen.createChild("label").add(new Text());
        text.setFontFamily(FontFamily.of(font(InstalledFonts.BITMAP)));
        text.setEffects(TextEffects.NONE.withOutline(1, 0xFF));
        ThreadMXBean threads = ManagementFactory.getPlatformMXBean(ThreadMXBean.class);
        long allocated = -1;
        for (int round = 0; round < 10 && allocated != 0; round++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            for (int i = 0; i < 20; i++) {
                text.setNumber(100 + i);
                stage.ui.update(0);
            }
            allocated = threads.getCurrentThreadAllocatedBytes() - before;
        }

        assertThat(allocated).isZero();
    }

    @Test
    void uisOnSeveralThreadsShareColourAndBitmapFonts() {
        ColrFont colr = new ColrFont();
        SAMPLE.chars().distinct().forEach(c -> colr.add(c, shape(colr.font.rect(0, 0, 900, c), RED)));
        for (byte[] file : List.of(
                colr.build().bytes(), Asset.file(path(InstalledFonts.BITMAP)).read())) {
            Font shared = TestFont.load(file);
            Font alone = TestFont.load(file);
            List<Object> together = IntStream.range(8, 24)
                    .parallel()
                    .mapToObj(size -> outlined(shared, size))
                    .toList();

            assertThat(together)
                    .isEqualTo(IntStream.range(8, 24)
                            .mapToObj(size -> outlined(alone, size))
                            .toList());
        }
    }

    /** Returns where the glyphs and their silhouettes lie, and how large their pictures are. */
    private static Object outlined(Font font, int size) {
        Stage stage = new Stage();
        TextFormat format = TextFormat.DEFAULT.withFamily(FontFamily.of(font)).withSize(size);
        stage.screen
                .createChild("label")
                .add(new Text(SAMPLE, format))
                .setEffects(TextEffects.NONE.withOutline(1, 0xFF));
        List<Object> corners = new ArrayList<>();
        stage.drawn().forEach(triangle -> triangle.corners().forEach(at -> corners.add(List.of(at.x(), at.y()))));
        return List.of(corners, stage.gpu.uploadedGlyphTexels(), stage.gpu.uploadedPixels());
    }

    private static Font packed(String name) {
        return TestFont.load(TestFont.woff(Asset.file(path(name)).read()));
    }

    private static List<Object> drawn(Font font) {
        Stage stage = new Stage();
        TextFormat format = TextFormat.DEFAULT.withFamily(FontFamily.of(font));
        Text text = stage.screen.createChild("label").setSize(900, 50).add(new Text(SAMPLE, format));
        stage.frame();
        PlacedText placed = text.layOut();
        return List.of(
                Arrays.toString(Arrays.copyOf(placed.glyphXs(), placed.glyphCount())), stage.gpu.glyphPictures());
    }

    private static Font chosen(Font first, String text) {
        FontFamily family = FontFamily.of(first).withFallback(font(SANS)).withFallback(font(InstalledFonts.EMOJI));
        return new TextLayout()
                .layout(text, TextFormat.DEFAULT.withFamily(family), 100, 100)
                .run(0)
                .styledFont()
                .font();
    }

    private static void assertRefused(byte[] file, String... words) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> TestFont.load(file))
                .withMessageContaining(TestFont.NAME)
                .withMessageContainingAll(words);
    }
}

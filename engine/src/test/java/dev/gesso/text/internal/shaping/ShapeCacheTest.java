package dev.gesso.text.internal.shaping;

import static dev.gesso.testing.InstalledFonts.CJK;
import static dev.gesso.testing.InstalledFonts.SANS;
import static dev.gesso.testing.InstalledFonts.VARIABLE;
import static dev.gesso.testing.InstalledFonts.font;
import static dev.gesso.text.layout.LayoutFixture.INTER;
import static dev.gesso.text.layout.LayoutFixture.randomText;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.lwjgl.util.harfbuzz.HarfBuzz.HB_SCRIPT_LATIN;

import dev.gesso.font.Font;
import dev.gesso.font.FontFamily;
import dev.gesso.font.internal.Face;
import dev.gesso.text.layout.Glyph;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ShapeCacheTest {
    private static final List<String> ALPHANUMERIC = IntStream.range(0, 128)
            .filter(Character::isLetterOrDigit)
            .mapToObj(Character::toString)
            .toList();
    private static final List<String> LATIN_1 =
            IntStream.range(0, 256).mapToObj(Character::toString).toList();

    /** What ligatures, arrows, fractions and case-sensitive punctuation are made of. */
    private static final List<String> CONTEXTUAL = List.of("fffiltjx39AVTa  -<>=:()[]*/.,!".split(""));

    static Stream<Font> fonts() {
        return Stream.of(
                INTER,
                FontFamily.standard().fonts(true, true).get(0).font(),
                font(SANS),
                font("NotoSerif-Italic.ttf"),
                font("NotoSerifDisplay-Regular.ttf"),
                font(CJK),
                font(VARIABLE),
                font(VARIABLE).withWeight(850));
    }

    @ParameterizedTest
    @MethodSource("fonts")
    void whatTheTableShapesIsExactlyWhatHarfBuzzDoes(Font font) {
        PairTable table = new PairTable(Face.of(font), new ShapeBuffer());
        Random random = new Random(4);
        for (List<String> alphabet : List.of(ALPHANUMERIC, LATIN_1, CONTEXTUAL)) {
            int shaped = 0;
            for (int i = 0; i < 10_000; i++) {
                String text = randomText(random, alphabet, 1 + random.nextInt(12));
                List<Glyph> glyphs = fromTable(table, font, text);
                if (!glyphs.isEmpty()) {
                    assertThat(glyphs).as(text).isEqualTo(Glyph.shaped(font, text, "Latn"));
                    shaped++;
                }
            }
            assertThat(shaped).isGreaterThan(1000);
        }
    }

    @ParameterizedTest
    @MethodSource("fonts")
    void rememberedLinesAreExactlyWhatHarfBuzzShapes(Font font) {
        RecentLines recent = new RecentLines();
        ShapeBuffer buffer = new ShapeBuffer();
        Random random = new Random(7);
        // More lines than slots, each asked for several times, so that there are hits, misses and replacements.
        List<String> texts = Stream.generate(() -> randomText(random, CONTEXTUAL, 1 + random.nextInt(32)))
                .limit(1000)
                .toList();
        int[] ids = new int[RecentLines.MAX_LENGTH];
        float[] xs = new float[RecentLines.MAX_LENGTH];
        for (int i = 0; i < 4000; i++) {
            String text = texts.get(random.nextInt(texts.size()));
            int width = recent.shape(buffer, Face.of(font), text.toCharArray(), text.length(), ids, xs);
            List<Glyph> glyphs = new ArrayList<>();
            IntStream.range(0, recent.glyphCount).forEach(g -> glyphs.add(new Glyph(font, ids[g], xs[g], 0)));
            glyphs.add(new Glyph(font, -1, width, 0));
            assertThat(glyphs).as(text).isEqualTo(Glyph.shaped(font, text, "Latn"));
        }
    }

    @Test
    void textWithLongerContextIsLeftToHarfBuzz() {
        PairTable inter = new PairTable(Face.of(INTER), new ShapeBuffer());
        assertThat(List.of("a->b", "A:B", "(A)", "a\0b", "a\u00ADb"))
                .allMatch(text -> fromTable(inter, INTER, text).isEmpty());
        assertThat(List.of("Score: 120", "well-known", "Größe"))
                .noneMatch(text -> fromTable(inter, INTER, text).isEmpty());
        PairTable sans = new PairTable(Face.of(font(SANS)), new ShapeBuffer());
        assertThat(fromTable(sans, font(SANS), "office")).isEmpty();
        assertThat(fromTable(sans, font(SANS), "fact")).isNotEmpty();
    }

    @Test
    void theDefaultFontShapesAllLettersAndDigitsFromTheTable() {
        PairTable table = new PairTable(Face.of(INTER), new ShapeBuffer());
        Random random = new Random(5);
        assertThat(Stream.generate(() -> randomText(random, ALPHANUMERIC, 10)).limit(20_000))
                .noneMatch(text -> fromTable(table, INTER, text).isEmpty());
    }

    @Test
    void aLineThatTheTableCannotShapeIsShapedWholeUnlessEachGlyphMustBeOneCharacter() {
        ShapeCache cache = new ShapeCache();
        Font sans = font(SANS);
        List<Glyph> expected = Glyph.shaped(sans, "office", "Latn");
        int[] ids = new int[6];
        float[] xs = new float[6];

        assertThat(cache.shape(Face.of(sans), "office".toCharArray(), 6, true, ids, xs))
                .isEqualTo(ShapeCache.NOT_PLAIN);
        assertThat((float) cache.shape(Face.of(sans), "office".toCharArray(), 6, false, ids, xs))
                .isEqualTo(expected.get(4).x());
        assertThat(cache.glyphCount).isEqualTo(4);
        assertThat(ids)
                .startsWith(expected.stream().limit(4).mapToInt(Glyph::id).toArray());

        assertThat(cache.shape(Face.of(INTER), "Play".toCharArray(), 4, true, ids, xs))
                .isPositive();
        assertThat(ids[0]).isEqualTo(Glyph.shaped(INTER, "P", "Latn").get(0).id());
    }

    @Test
    void otherScriptsAndLongLinesWithLigaturesAreLeftToTheBuffer() {
        ShapeCache cache = new ShapeCache();
        assertThat(List.of("Привет", "office ".repeat(5)))
                .allMatch(text -> cache.shape(
                                Face.of(font(SANS)),
                                text.toCharArray(),
                                text.length(),
                                false,
                                new int[35],
                                new float[35])
                        == ShapeCache.NOT_PLAIN);
    }

    @Test
    void theBufferGivesEachGlyphsFirstCharacterAndReadsNothingPastTheLast() {
        ShapeBuffer buffer = new ShapeBuffer();
        buffer.setText("office".toCharArray(), 0, 6);
        int count = buffer.shape(Face.of(font(SANS)), 0, 6, HB_SCRIPT_LATIN, false, true);

        assertThat(IntStream.range(0, count).map(buffer::cluster)).containsExactly(0, 1, 4, 5);
        assertThatThrownBy(() -> buffer.advance(count)).isInstanceOf(IndexOutOfBoundsException.class);
    }

    private static List<Glyph> fromTable(PairTable table, Font font, String text) {
        int[] ids = new int[text.length()];
        float[] pens = new float[text.length()];
        int width = table.shape(Face.of(font), text.toCharArray(), text.length(), ids, pens);
        List<Glyph> glyphs = new ArrayList<>();
        if (width != ShapeCache.NOT_PLAIN) {
            IntStream.range(0, ids.length).forEach(i -> glyphs.add(new Glyph(font, ids[i], pens[i], 0)));
            glyphs.add(new Glyph(font, -1, width, 0));
        }
        return glyphs;
    }
}

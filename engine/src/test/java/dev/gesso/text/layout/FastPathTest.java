package dev.gesso.text.layout;

import static dev.gesso.testing.InstalledFonts.CJK;
import static dev.gesso.testing.InstalledFonts.SANS;
import static dev.gesso.testing.InstalledFonts.VARIABLE;
import static dev.gesso.testing.InstalledFonts.font;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.gesso.font.Font;
import dev.gesso.font.FontFamily;
import dev.gesso.font.internal.Face;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.CharBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class FastPathTest extends LayoutFixture {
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
        RecentLines recent = new RecentLines(new ShapeBuffer());
        Random random = new Random(7);
        // More lines than slots, each asked for several times, so that there are hits, misses and replacements.
        List<String> texts = Stream.generate(() -> randomText(random, CONTEXTUAL, 1 + random.nextInt(32)))
                .limit(1000)
                .toList();
        int[] ids = new int[RecentLines.MAX_LENGTH];
        float[] xs = new float[RecentLines.MAX_LENGTH];
        for (int i = 0; i < 4000; i++) {
            String text = texts.get(random.nextInt(texts.size()));
            int width = recent.shape(Face.of(font), text.toCharArray(), text.length(), ids, xs);
            List<Glyph> glyphs = new ArrayList<>();
            IntStream.range(0, recent.glyphCount()).forEach(g -> glyphs.add(new Glyph(font, ids[g], xs[g], 0)));
            glyphs.add(new Glyph(font, -1, width, 0));
            assertThat(glyphs).as(text).isEqualTo(Glyph.shaped(font, text, "Latn"));
        }
    }

    @Test
    void everydayLabelsWithPunctuationTakeTheShortCut() {
        PlainLine line = new PlainLine(new ShapeBuffer());
        assertThat(List.of("HP: 100/250", "Level 12 (Elite)", "12:30", "A -> B"))
                .allMatch(
                        text -> line.place(text.toCharArray(), text.length(), FORMAT, WIDE, HEIGHT, new PlacedText()));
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
    void theShortCutPlacesTextWhereTheStagesDo() {
        Random random = new Random(6);
        List<FontFamily> families = List.of(FontFamily.standard(), FontFamily.of(font(SANS)));
        for (int i = 0; i < 2000; i++) {
            String text = randomText(random, i % 3 == 0 ? CONTEXTUAL : ALPHANUMERIC, random.nextInt(12));
            TextFormat format = TextFormat.DEFAULT
                    .withFamily(families.get(i % 2))
                    .withSize(5 + random.nextInt(40))
                    .withBold(random.nextBoolean())
                    .withLetterSpacing(random.nextInt(3) / 10f)
                    .withAlignment(List.of(TextAnchor.values()).get(random.nextInt(9)));
            StyledText staged = StyledText.builder().append(text).build();
            List<Glyph> expected = glyphs(staged, format, 300);
            List<Glyph> actual = Glyph.of(layout.layout(text.toCharArray(), text.length(), format, 300, HEIGHT));
            assertThat(actual).as(text).zipSatisfy(expected, (one, other) -> {
                assertThat(one.id()).isEqualTo(other.id());
                assertThat(one.x()).isCloseTo(other.x(), CLOSE);
                assertThat(one.y()).isCloseTo(other.y(), CLOSE);
            });
            assertThat(layout.preferredWidth(text, format)).isCloseTo(layout.preferredWidth(staged, format), CLOSE);
        }
    }

    @Test
    void leftToRightLabelsMakeNoGarbage() {
        StyledText styled = StyledText.parseMarkup("<b>Bold</b> and <color=red>red</color>");
        List<CharSequence> texts = List.of("Score 120", CharBuffer.wrap("A->B"), "two\nlines", "Привет", "日本語", styled);
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        PlacedText placed = new PlacedText();
        long least = Long.MAX_VALUE;
        // On JDK 25 LWJGL reads memory through segments, which are garbage until the JIT has compiled the reads.
        for (int round = 0; round < 500_000 && least > 0; round++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            for (int i = 0; i < texts.size(); i++) {
                layout.layout(texts.get(i), FORMAT, WIDE, HEIGHT, placed);
                layout.preferredWidth(texts.get(i), FORMAT);
            }
            least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
        }
        assertThat(least).isZero();
    }

    @Test
    void latinLabelsThatFitLoadNeitherIcuNorAwt() throws IOException, InterruptedException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        Process process = new ProcessBuilder(
                        java, "-verbose:class", "-cp", System.getProperty("java.class.path"), Labels.class.getName())
                .redirectErrorStream(true)
                .start();
        List<String> loaded = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8)
                .lines()
                .toList();
        assertThat(process.waitFor()).isZero();
        assertThat(loaded)
                .anyMatch(line -> line.contains(Placer.class.getName()))
                .noneMatch(line ->
                        line.contains(" com.ibm.icu") || line.contains(" java.awt") || line.contains(" com.formdev"))
                .noneMatch(line -> line.contains(" java.lang.runtime.ObjectMethods"));
    }

    private static List<Glyph> fromTable(PairTable table, Font font, String text) {
        int[] ids = new int[text.length()];
        float[] pens = new float[text.length()];
        int width = table.shape(Face.of(font), text.toCharArray(), text.length(), ids, pens);
        List<Glyph> glyphs = new ArrayList<>();
        if (width != PairTable.NOT_PLAIN) {
            IntStream.range(0, ids.length).forEach(i -> glyphs.add(new Glyph(font, ids[i], pens[i], 0)));
            glyphs.add(new Glyph(font, -1, width, 0));
        }
        return glyphs;
    }

    static final class Labels {
        private Labels() {}

        public static void main(String[] arguments) {
            TextLayout layout = new TextLayout();
            for (String text : List.of("Play", "HP: 10 -> 20", "Łódź\r\nZürich…")) {
                layout.layout(text, TextFormat.DEFAULT, 300, 100);
            }
        }
    }
}

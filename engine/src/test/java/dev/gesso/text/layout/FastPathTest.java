package dev.gesso.text.layout;

import static dev.gesso.testing.InstalledFonts.SANS;
import static dev.gesso.testing.InstalledFonts.font;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.gesso.font.FontFamily;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.CharBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class FastPathTest extends LayoutFixture {
    private static final List<String> ALPHANUMERIC = IntStream.range(0, 128)
            .filter(Character::isLetterOrDigit)
            .mapToObj(Character::toString)
            .toList();

    /** What ligatures, arrows, fractions and case-sensitive punctuation are made of. */
    private static final List<String> CONTEXTUAL = List.of("fffiltjx39AVTa  -<>=:()[]*/.,!".split(""));

    @Test
    void aTextOfOneItemLiesWhereTheItemiserWouldPutIt() {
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
            // A span's own size, though it is the format's, needs the itemiser.
            StyledText staged = StyledText.builder()
                    .append(text, TextStyle.PLAIN.withSize(format.size()))
                    .build();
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
    void ordinaryLabelsMakeNoGarbage() {
        StyledText styled = StyledText.parseMarkup("<b>Bold</b> and <color=red>red</color>");
        List<CharSequence> texts =
                List.of("Score 120", CharBuffer.wrap("A->B"), "two\nlines", "Привет", "日本語", "الصحة 412/1730", styled);
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        PlacedText placed = new PlacedText();
        ShapedText marked = new ShapedText();
        long least = Long.MAX_VALUE;
        // On JDK 25 LWJGL reads memory through segments, which are garbage until the JIT has compiled the reads.
        for (int round = 0; round < 500_000 && least > 0; round++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            for (int i = 0; i < texts.size(); i++) {
                layout.layout(texts.get(i), FORMAT, WIDE, HEIGHT, placed);
                layout.preferredWidth(texts.get(i), FORMAT);
            }
            marked.setMarkup(round % 2 == 0 ? "<color=#FFD040>12</color> <b>gold</b>" : "<size=9.5>a</size> b c d e f");
            layout.layout(marked, FORMAT, 50, HEIGHT, placed);
            least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
        }
        assertThat(least).isZero();
    }

    @Test
    void ordinaryLabelsLoadNeitherIcuNorAwt() throws IOException, InterruptedException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        Process process = new ProcessBuilder(
                        java,
                        "-Dgesso.checkMemory=true",
                        "-verbose:class",
                        "-cp",
                        System.getProperty("java.class.path"),
                        Labels.class.getName())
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

    static final class Labels {
        private Labels() {}

        public static void main(String[] arguments) {
            TextLayout layout = new TextLayout();
            for (String text : List.of(
                    "Play", "HP: 10 -> 20", "Łódź\r\nZürich…", "A well-known \"привет\", wrapped. ".repeat(9))) {
                layout.layout(text, TextFormat.DEFAULT, 300, 100);
            }
            layout.layout(StyledText.parseMarkup("<b>A</b> <color=red>b</color>"), TextFormat.DEFAULT, 300, 100);
        }
    }
}

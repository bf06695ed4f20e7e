package dev.gesso.control.internal.field;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gesso.scene.Ui;
import dev.gesso.testing.InstalledFonts;
import dev.gesso.text.layout.Boundaries;
import dev.gesso.text.layout.Carets;
import dev.gesso.text.layout.TextFormat;
import dev.gesso.text.layout.TextLayout;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class WrappedLinesTest {
    private static final TextFormat FORMAT = TextFormat.DEFAULT.withFamily(InstalledFonts.worldFamily());

    /** They read one way, since a window finds its direction for itself. */
    private static final List<String> PARTS = List.of(
            "a ", "of ", "quick ", " well-known ", "i", "W", "  ", ", ", "\t", "日本語。", "👍🏿", "m".repeat(30), "\n");

    @Test
    void afterRandomEditsTheLinesAreThoseOfTheWholeTextLaidOutAfresh() {
        TextLayout whole = new TextLayout();
        Boundaries boundaries = new Boundaries();
        for (int seed = 0; seed < Integer.getInteger("gesso.seeds", 12); seed++) {
            Random random = new Random(seed);
            List<String> parts = PARTS.subList(0, PARTS.size() - seed % 2);
            WrappedLines lines = new WrappedLines(Ruler.of(new Ui()));
            float width = 200;
            String text = "";
            for (int step = 0; step < 60; step++) {
                int start = boundaries.floor(text, random.nextInt(text.length() + 1));
                int end = boundaries.floor(text, Math.min(text.length(), start + size(random)));
                String inserted = random.ints(size(random), 0, parts.size())
                        .mapToObj(parts::get)
                        .collect(Collectors.joining());
                text = text.substring(0, start) + inserted + text.substring(end);
                width = random.nextInt(15) == 0 ? random.nextInt(50, 900) : width;
                lines.update(text, FORMAT, width);
                Carets expected = whole.carets(text, FORMAT, width, 0);
                assertThat(IntStream.range(0, lines.count())
                                .mapToObj(i -> lines.start(i) + "-" + lines.end(i))
                                .toList())
                        .as("seed %d, step %d", seed, step)
                        .isEqualTo(IntStream.range(0, expected.lineCount())
                                .mapToObj(i -> expected.lineStart(i) + "-" + expected.lineEnd(i))
                                .toList());
            }
        }
    }

    private static int size(Random random) {
        return random.nextInt(random.nextInt(8) == 0 ? 200 : 3);
    }
}

package dev.gesso.control;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gesso.event.Key;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** In a paragraph of equally wide characters, one more moves every later break. */
class LongParagraphTest extends FieldFixture {
    LongParagraphTest() {
        super(4);
    }

    @Test
    void aKeyDoesNotWrapTheRestOfTheParagraph() {
        edit(han(new Random(0), 60_000));
        field.setSelection(5, 5);
        player.step();
        long before = wrapped().measured;
        player.type("中");
        assertThat(wrapped().measured - before).isLessThan(4000);
    }

    @Test
    void theLinesInViewAreAlwaysThoseOfTheTextWrappedAfresh() {
        for (int seed = 0; seed < Integer.getInteger("gesso.seeds", 3); seed++) {
            Random random = new Random(seed);
            edit(han(random, 4000) + "\n" + han(random, 100) + "\n" + han(random, 4000));
            for (int step = 0; step < 60; step++) {
                act(random);
                player.step();
                WrappedLines afresh = new WrappedLines(Ruler.of(ui));
                afresh.update(
                        field.text(),
                        field.style().format(),
                        field.view().node().width());
                int last = field.view().viewport().lineAt(-field.view().node().height());
                for (int line = 0; line <= last; line++) {
                    assertThat(wrapped().end(line))
                            .as("seed %d, step %d", seed, step)
                            .isEqualTo(afresh.end(line));
                }
            }
        }
    }

    private void act(Random random) {
        int index = random.nextInt(field.text().length() / (1 + random.nextInt(8)));
        switch (random.nextInt(9)) {
            case 0, 1 -> field.setSelection(index, index + random.nextInt(2));
            case 2 -> field.view().slide(0, random.nextInt(-3000, 5000));
            case 3 -> player.tap(Key.PAGE_DOWN);
            case 4 -> player.tap(Key.Z, CONTROL);
            case 5 -> player.tap(Key.BACKSPACE);
            case 6 -> field.insert(han(random, random.nextInt(40)) + "\n");
            default -> player.type("中");
        }
    }

    private WrappedLines wrapped() {
        return field.view().viewport().lines.wrapped;
    }

    private static String han(Random random, int length) {
        return new String(random.ints(length, 0x4E00, 0x4E10).toArray(), 0, length);
    }
}

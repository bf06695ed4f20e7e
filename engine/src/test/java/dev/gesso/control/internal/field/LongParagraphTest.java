package dev.gesso.control.internal.field;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gesso.control.FieldFixture;
import dev.gesso.event.Key;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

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
                        field.text(), field.style().format(), view().node().width());
                int last = view().layOut().lineAt(-view().node().height());
                for (int line = 0; line <= last; line++) {
                    assertThat(wrapped().end(line))
                            .as("seed %d, step %d", seed, step)
                            .isEqualTo(afresh.end(line));
                }
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"\n", " "})
    void aKeyInALongTextCostsAFewLines(String betweenSentences) {
        String[] words =
                ("the quick brown fox jumps over a remarkably lazy dog." + betweenSentences).split("(?<= )", -1);
        edit(new Random(1).ints(20_000, 0, words.length).mapToObj(i -> words[i]).collect(Collectors.joining()));
        field.setSelection(50_000, 50_000);
        stage.frame();
        WrappedLines wrapped = wrapped();
        long before = wrapped.measured;
        events.text("x");
        assertThat(stage.frame().meshRebuilds()).isBetween(1, 7);
        assertThat(wrapped.measured - before).isLessThan(2000);
        assertThat(rows()).hasSizeLessThan(8);
    }

    private void act(Random random) {
        int index = random.nextInt(field.text().length() / (1 + random.nextInt(8)));
        switch (random.nextInt(9)) {
            case 0, 1 -> field.setSelection(index, index + random.nextInt(2));
            case 2 -> view().scroll(0, random.nextInt(-3000, 5000));
            case 3 -> player.tap(Key.PAGE_DOWN);
            case 4 -> player.tap(Key.Z, CONTROL);
            case 5 -> player.tap(Key.BACKSPACE);
            case 6 -> field.insert(han(random, random.nextInt(40)) + "\n");
            default -> player.type("中");
        }
    }

    private WrappedLines wrapped() {
        return view().layOut().lines.wrapped;
    }

    private static String han(Random random, int length) {
        return new String(random.ints(length, 0x4E00, 0x4E10).toArray(), 0, length);
    }

    private FieldView view() {
        return textArea().components(FieldView.class).get(0);
    }
}

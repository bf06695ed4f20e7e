package dev.gesso.control.internal.editor;

import static org.assertj.core.api.Assertions.assertThat;

import com.ibm.icu.text.BreakIterator;
import com.sun.management.ThreadMXBean;
import dev.gesso.control.ContentType;
import dev.gesso.control.internal.editor.InputRules.Violation;
import java.lang.management.ManagementFactory;
import java.util.ArrayDeque;
import java.util.List;
import java.util.NavigableSet;
import java.util.Random;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class TextEditorTest {
    /** Many of these join their neighbours into one grapheme. */
    private static final List<String> PARTS = List.of(
            "a", "b", " ", ".", "=", "1", "'", "图", "书", "\n", "\u0301", "👍", "🏿", "\u200D", "🇩", "🇪", "한",
            "\u11AB", "क", "\u094D", "א");

    private static final InputRules MULTI_LINE = new InputRules(true, true, false, null, 0);

    private final TextEditor editor = new TextEditor();

    @Test
    void randomEditsMatchANaiveEditor() {
        for (int seed = 0; seed < Integer.getInteger("gesso.seeds", 150); seed++) {
            Random random = new Random(seed);
            Naive naive = new Naive(seed % 3 == 0 ? 1 + random.nextInt(8) : 0);
            TextEditor model = new TextEditor();
            model.reset("", new InputRules(true, true, false, null, naive.limit));
            for (int step = 0; step < 200; step++) {
                act(random, model, naive);
                assertThat(new State(model.text(), model.anchor(), model.caret()))
                        .as("seed %d, step %d", seed, step)
                        .isEqualTo(naive.now);
            }
        }
    }

    @Test
    void aNumberStaysANumberWhateverIsDone() {
        Random random = new Random(1);
        editor.reset("", new InputRules(false, false, false, ContentType.DECIMAL::validate, 6));
        for (int step = 0; step < 5000; step++) {
            int length = editor.text().length();
            switch (random.nextInt(6)) {
                case 0 -> editor.select(random.nextInt(length + 1), random.nextInt(length + 1));
                case 1 -> editor.eraseTo(editor.step(random.nextBoolean(), false));
                case 2 -> editor.undo();
                default -> editor.paste(pick(random, List.of("-", ".", ",", "1", "x", "\u0301"), 3));
            }
            assertThat(editor.text()).matches("-?\\d*[.,]?\\d*").hasSizeLessThan(7);
        }
    }

    @Test
    void aJumpInAMillionHanCharactersDividesOnlyThoseNearIt() {
        editor.reset("我们今天".repeat(250_000), MULTI_LINE);
        editor.select(500_000, 500_000);
        assertThat(editor.step(true, true)).isEqualTo(500_002);
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long before = threads.getCurrentThreadAllocatedBytes();
        assertThat(editor.step(false, true)).isEqualTo(499_998);
        editor.selectWords(1001, 1001);
        assertThat(threads.getCurrentThreadAllocatedBytes() - before).isLessThan(500_000);
        assertThat(editor.copy()).isEqualTo("我们");
    }

    @Test
    void aWordMayStartWithAnUnderscore() {
        editor.reset("use(_old_key", MULTI_LINE);
        assertThat(editor.step(false, true)).isEqualTo("use(".length());
    }

    @Test
    void aWordOrAGapOfAnyLengthIsOneJump() {
        editor.reset("a " + "ש".repeat(900_000) + "=".repeat(5000) + "b", MULTI_LINE);
        editor.select(2, 2);
        assertThat(editor.step(true, true)).isEqualTo(905_002);
        editor.select(905_002, 905_002);
        assertThat(editor.step(false, true)).isEqualTo(2);
        editor.selectWords(500_000, 500_000);
        assertThat(editor.copy().length()).isEqualTo(900_000);
    }

    @Test
    void theHistoryForgetsItsOldestEdits() {
        for (int i = 0; i < EditHistory.MAX_EDITS + 5; i++) {
            editor.paste("x");
        }
        for (int i = 0; i < EditHistory.MAX_EDITS + 5; i++) {
            editor.undo();
        }
        assertThat(editor.text()).isEqualTo("xxxxx");
    }

    @Test
    void aCompositionShowsInPlaceOfTheSelectionAndIsNotInTheText() {
        editor.reset("abcd", MULTI_LINE);
        editor.select(3, 1);
        editor.compose("に\u0007ほん", 9);
        assertThat(editor.shown()).isEqualTo(new ShownText("aにほんd", 1, 4, 4, true));
        assertThat(editor.text()).isEqualTo("abcd");

        editor.compose("", 0);
        assertThat(editor.shown()).isEqualTo(new ShownText("abcd", 1, 3, 1, false));
    }

    @Test
    void aSecretShowsOneMaskForEachGraphemeAndCopiesAsNothing() {
        editor.reset("a👍🏿b", new InputRules(false, false, true, null, 0));
        editor.mask = '#';
        editor.select(1, 5);

        assertThat(editor.shown()).isEqualTo(new ShownText("###", 1, 2, 2, false));
        assertThat(editor.textIndex(2)).isEqualTo(5);
        assertThat(editor.copy()).isEmpty();
    }

    @Test
    void anInsertionNamesTheRuleThatKeptInputOut() {
        editor.reset("", new InputRules(false, false, false, (before, c, after) -> c.equals("x") ? "" : c, 4));
        assertThat(editor.type("a")).isNull();
        assertThat(editor.paste("xb")).isEqualTo(Violation.FILTER);
        assertThat(editor.paste("cde")).isEqualTo(Violation.CHARACTER_LIMIT);
        assertThat(editor.text()).isEqualTo("abcd");

        editor.reset("abcd", new InputRules(false, false, false, null, 0));
        assertThat(editor.paste("e".repeat(InputRules.MAX_LINE_LENGTH))).isEqualTo(Violation.MAX_LENGTH);
        assertThat(editor.text()).isEqualTo("abcd");
    }

    @Test
    void aSingleLineTakesLineBreaksAsSpacesExceptAtItsEnds() {
        editor.paste("\r\none\u2028two\tthree\n");
        assertThat(editor.text()).isEqualTo("one two three");
    }

    private static void act(Random random, TextEditor model, Naive naive) {
        State now = naive.now;
        boolean forwards = random.nextBoolean();
        switch (random.nextInt(12)) {
            case 0 -> {
                int anchor = random.nextInt(now.text.length() + 1);
                int caret = forwards ? anchor : random.nextInt(now.text.length() + 1);
                model.select(anchor, caret);
                naive.select(anchor, caret);
            }
            case 1 -> {
                boolean byWord = random.nextBoolean();
                model.select(model.anchor(), model.step(forwards, byWord));
                naive.select(now.anchor, naive.step(forwards, byWord));
            }
            case 2, 3 -> {
                model.eraseTo(model.step(forwards, false));
                naive.erase(forwards);
            }
            case 4 -> {
                String text = pick(random, PARTS, 8);
                model.paste(text);
                naive.insert(text, false);
            }
            case 5, 6 -> {
                model.undo();
                naive.undo();
            }
            case 7 -> {
                model.redo();
                naive.redo();
            }
            default -> {
                String text = pick(random, PARTS, 1);
                model.type(text);
                naive.insert(text, true);
            }
        }
    }

    private static String pick(Random random, List<String> parts, int most) {
        return random.ints(1 + random.nextInt(most), 0, parts.size())
                .mapToObj(parts::get)
                .collect(Collectors.joining());
    }

    private record State(String text, int anchor, int caret) {}

    /** Divides the whole text for each question, and keeps whole copies for undo. */
    private static final class Naive {
        final int limit;
        State now = new State("", 0, 0);

        private final BreakIterator graphemes = BreakIterator.getCharacterInstance();
        private final BreakIterator words = BreakIterator.getWordInstance();
        private final ArrayDeque<State[]> done = new ArrayDeque<>();
        private final ArrayDeque<State[]> undone = new ArrayDeque<>();
        private String run = "";

        Naive(int limit) {
            this.limit = limit;
        }

        void select(int anchor, int caret) {
            now = new State(
                    now.text, stops(now.text).floor(anchor), stops(now.text).floor(caret));
            run = "";
        }

        int step(boolean forwards, boolean byWord) {
            NavigableSet<Integer> stops = stops(now.text);
            stops.removeIf(i -> byWord && i > 0 && i < now.text.length() && !startsWord(now.text, i));
            Integer stop = forwards ? stops.higher(now.caret) : stops.lower(now.caret);
            return stop == null ? now.caret : stop;
        }

        void insert(String input, boolean typed) {
            String before = now.text.substring(0, Math.min(now.anchor, now.caret));
            String after = now.text.substring(Math.max(now.anchor, now.caret));
            for (int end : stops(input).descendingSet()) {
                String text = before + input.substring(0, end) + after;
                if (end > 0 && (limit == 0 || stops(text).size() - 1 <= limit)) {
                    run = startsWord(before + input.substring(0, end), before.length()) ? "" : run;
                    change(text, stops(text).ceiling(before.length() + end), typed ? "typing" : "");
                    return;
                }
            }
        }

        void erase(boolean forwards) {
            boolean selection = now.anchor != now.caret;
            int other = selection ? now.anchor : step(forwards, false);
            int start = Math.min(other, now.caret);
            String text = now.text.substring(0, start) + now.text.substring(Math.max(other, now.caret));
            if (other != now.caret) {
                change(text, stops(text).floor(start), selection ? "" : "erasing " + forwards);
            }
        }

        void undo() {
            travel(done, undone, 0);
        }

        void redo() {
            travel(undone, done, 1);
        }

        private void travel(ArrayDeque<State[]> from, ArrayDeque<State[]> to, int side) {
            if (!from.isEmpty()) {
                to.push(from.pop());
                now = to.element()[side];
                run = "";
            }
        }

        private void change(String text, int caret, String kind) {
            State first = !kind.isEmpty() && kind.equals(run) ? done.pop()[0] : now;
            now = new State(text, caret, caret);
            done.push(new State[] {first, now});
            undone.clear();
            run = kind;
        }

        private boolean startsWord(String text, int index) {
            String pair = text.substring(Math.max(0, index - 1));
            words.setText(text);
            return index > 0
                    && stops(text).contains(index)
                    && (pair.matches("(?s)(\\s\\S|\\.\\p{L}).*")
                            || (words.isBoundary(index) && text.substring(index).matches("(?s)[\\p{L}\\d\\p{So}].*")));
        }

        private NavigableSet<Integer> stops(String text) {
            NavigableSet<Integer> stops = new TreeSet<>();
            graphemes.setText(text);
            for (int i = graphemes.first(); i != BreakIterator.DONE; i = graphemes.next()) {
                stops.add(i);
            }
            return stops;
        }
    }
}

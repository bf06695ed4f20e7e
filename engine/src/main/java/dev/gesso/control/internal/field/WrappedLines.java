package dev.gesso.control.internal.field;

import dev.gesso.internal.util.IntList;
import dev.gesso.text.layout.Carets;
import dev.gesso.text.layout.TextFormat;
import dev.gesso.text.layout.TextLayout;
import java.util.Arrays;

/**
 * Where the lines of a field's text start. After an edit it wraps from just before the change, laying out a window of a few hundred
 * characters at a time, until a line starts where one did before. So a key costs a few lines, however long the text is.
 *
 * <p>Where all characters are equally wide, as in Chinese, no line may ever start where one did. The wrapping then pauses well below
 * the view and the caret, and goes on when either comes near. The old lines after a pause still fit, and are only fuller or
 * emptier than they could be.
 *
 * <p>A window does not see the text before it, which can decide the kerning where scripts meet, and the breaks inside a word that
 * is wider than the field. There, a line may break elsewhere than it would in a label.
 */
final class WrappedLines {
    private static final int FIRST_WINDOW = 384;
    private static final int LARGE_WINDOW = 8192;

    /** How many lines at a window's end may break differently once more text follows: two, for a word wider than a line. */
    private static final int LOOKAHEAD = 2;

    /** How many lines are wrapped beyond those that a page down would show. */
    private static final int SPARE_LINES = 64;

    private static final int NO_PAUSE = Integer.MAX_VALUE;

    /** How many characters have been laid out so far, by which tests count its work. */
    long measured;

    private final Ruler ruler;
    private final IntList fresh = new IntList();
    private String text = "";
    private TextFormat format = TextFormat.DEFAULT;
    private float width;
    private int[] starts = {0};
    private int count = 1;

    private int caret = Integer.MAX_VALUE;
    private int topLine;
    private long linesAhead;

    /** The first line at which wrapping has paused. */
    private int firstPause = NO_PAUSE;

    /** The index up to which there may be more pauses. */
    private int lastPause;

    WrappedLines(Ruler ruler) {
        this.ruler = ruler;
    }

    int count() {
        return count;
    }

    int start(int line) {
        return starts[line];
    }

    /** Returns the index of a line's break, or where the next line starts if it wraps. */
    int end(int line) {
        return line + 1 == count ? text.length() : starts[line + 1] - (wraps(line) ? 0 : 1);
    }

    boolean wraps(int line) {
        return line + 1 < count && text.charAt(starts[line + 1] - 1) != '\n';
    }

    /** Returns the line of an index. Where a line wraps, that is the lower of the two. */
    int lineOf(int index) {
        int found = Arrays.binarySearch(starts, 0, count, index);
        return found >= 0 ? found : -found - 2;
    }

    /** Says which lines the next update must get right. At first that is all of them. */
    void lookAt(int newCaret, int newTopLine, int linesPerPage) {
        caret = newCaret;
        topLine = newTopLine;
        linesAhead = 2L * linesPerPage + SPARE_LINES;
    }

    /** Finds the lines of a new text, whose only line break is LF. If the format does not wrap, the text is one line. */
    void update(String newText, TextFormat newFormat, float newWidth) {
        String old = text;
        if (newWidth != width || !newFormat.equals(format)) {
            old = "";
            count = 1;
            firstPause = NO_PAUSE;
        }
        text = newText;
        format = newFormat;
        width = newWidth;
        if (!format.wrap() || text.equals(old)) {
            if (firstPause != NO_PAUSE && firstPause <= Math.max(topLine, lineOf(caret)) + linesAhead) {
                splice(firstPause + 1, wrapFrom(firstPause, 0, 0), 0);
            }
            return;
        }
        int shared = Math.min(old.length(), text.length());
        int prefix = 0;
        while (prefix < shared && old.charAt(prefix) == text.charAt(prefix)) {
            prefix++;
        }
        int growth = text.length() - old.length();
        int changeEnd = text.length();
        while (changeEnd > prefix + Math.max(0, growth)
                && old.charAt(changeEnd - growth - 1) == text.charAt(changeEnd - 1)) {
            changeEnd--;
        }
        int first = lineOf(prefix);
        for (int i = 0; i < LOOKAHEAD && first > 0 && text.charAt(starts[first] - 1) != '\n'; i++) {
            first--;
        }
        first = Math.min(first, firstPause);
        splice(first + 1, wrapFrom(first, changeEnd, growth), growth);
    }

    /**
     * Wraps from a line on, collects the new starts in {@link #fresh}, and returns the first old line that stays.
     *
     * @param changeEnd the index in the new text at which the edit ends
     * @param growth how many characters longer the edit made the text
     */
    private int wrapFrom(int first, int changeEnd, int growth) {
        fresh.clear();
        int staleEnd = firstPause == NO_PAUSE ? changeEnd : Math.max(changeEnd, lastPause + growth);
        firstPause = NO_PAUSE;
        int lastNeeded = Math.max(first, topLine);
        int paragraphEnd = text.indexOf('\n', staleEnd);
        int limit = paragraphEnd < 0 ? text.length() : paragraphEnd + 1;
        int window = FIRST_WINDOW;
        for (int from = starts[first]; ; ) {
            int to = Math.min(limit, from + window);
            Carets carets = ruler.measure(text.substring(from, to), format, width);
            measured += to - from;
            boolean cannotGrow = window == TextLayout.MAX_LENGTH && carets.lineCount() <= LOOKAHEAD + 1;
            int settled = carets.lineCount() - (to == limit || cannotGrow ? 0 : LOOKAHEAD);
            for (int line = 1; line < settled; line++) {
                int lineStart = from + carets.lineStart(line);
                int old = lineStart > changeEnd ? Arrays.binarySearch(starts, 0, count, lineStart - growth) : -1;
                if (old >= 0 && lineStart > staleEnd) {
                    return old;
                }
                fresh.add(lineStart);
                if (lineStart <= Math.max(caret, changeEnd)) {
                    lastNeeded = Math.max(lastNeeded, first + fresh.size());
                } else if (first + fresh.size() > lastNeeded + linesAhead) {
                    firstPause = first + fresh.size();
                    lastPause = Math.max(staleEnd, lineStart);
                    return old >= 0 ? old + 1 : -old - 1;
                }
            }
            if (to == limit) {
                return count;
            }
            from += settled > 1 ? carets.lineStart(settled - 1) : 0;
            if (settled <= 1 && cannotGrow) {
                // One line fills the largest window, as only characters that take no room can. Break it here.
                from = to;
                fresh.add(from);
            }
            window = settled <= 1 || window < LARGE_WINDOW ? Math.min(2 * window, TextLayout.MAX_LENGTH) : window;
        }
    }

    /** Puts the fresh starts in place of a range of lines, and shifts those after it. */
    private void splice(int from, int to, int growth) {
        int tail = from + fresh.size();
        int newCount = tail + count - to;
        if (newCount > starts.length) {
            starts = Arrays.copyOf(starts, Math.max(newCount, 2 * starts.length));
        }
        System.arraycopy(starts, to, starts, tail, count - to);
        count = newCount;
        for (int line = from; line < count; line++) {
            starts[line] = line < tail ? fresh.get(line - from) : starts[line] + growth;
        }
    }
}

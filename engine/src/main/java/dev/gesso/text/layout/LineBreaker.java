package dev.gesso.text.layout;

import static dev.gesso.text.internal.unicode.UnicodeRules.GRAPHEME;
import static dev.gesso.text.internal.unicode.UnicodeRules.LINE_BREAK;

import dev.gesso.text.internal.unicode.LineBreakPairs;
import dev.gesso.text.internal.unicode.LineBreakPairs.Answer;
import dev.gesso.text.internal.unicode.Unicode;
import dev.gesso.text.layout.Lines.Ending;

/**
 * The third stage: decides what goes on each line, and what is dropped.
 *
 * <p>It finds a break from the advances of the unbroken paragraph. A cut can change glyphs, so the line is then
 * measured as it will be drawn, and shortened if it has grown too wide.
 */
final class LineBreaker {
    /** How far text may exceed a box and still fit, so that one of the preferred size fits despite rounding. */
    static final float SLACK = 1 / 128f;

    private static final char SOFT_HYPHEN = 0xAD;

    boolean truncated;

    private final Unicode unicode;
    private final Lines lines;
    private double maxWidth;
    private boolean brokeWord;

    /** By character: the advance of the grapheme that starts there. It is filled in for the items before {@link #spreadItems}. */
    private float[] advances = {};

    private int spreadItems;

    LineBreaker(Unicode unicode, Lines lines) {
        this.unicode = unicode;
        this.lines = lines;
    }

    /** Fills the lines for a box, whose measures are relative to the format's size. */
    void run(Source text, double width, double height, Overflow overflow) {
        maxWidth = withSlack(width);
        brokeWord = false;
        truncated = false;
        spreadItems = 0;
        lines.clear(text);
        boolean clips = overflow != Overflow.VISIBLE;
        for (int item = 0, paragraphStart = 0, start = 0; ; ) {
            Line line = lines.add(text, item, paragraphStart, start);
            if (start == paragraphStart) {
                lines.setLast(text, line, line.end, Ending.NONE);
            }
            if (start != paragraphStart || line.width > maxWidth) {
                if (text.format.wrap()) {
                    wrap(text, line);
                } else if (clips) {
                    clip(text, line, overflow);
                }
            }
            if (clips && lines.count() > 1 && lines.height() > withSlack(height)) {
                dropLast(text, overflow);
                return;
            }
            if (line.end == text.length) {
                return;
            }
            while (text.items.get(item).paragraphEnd == line.paragraphEnd && text.items.get(item).end <= line.end) {
                item++;
            }
            paragraphStart = line.end == line.paragraphEnd ? text.items.get(item).start : paragraphStart;
            start = Math.max(line.end, paragraphStart);
        }
    }

    /** Returns whether a text is one item that needs neither breaking nor cutting, and so no {@link #run}. */
    static boolean isOneLine(Source text, double width) {
        return text.isOneItem && text.items.get(0).width <= width + SLACK;
    }

    /** Returns the largest size of the format's range, in steps of 1 from its top, at which all fits unbroken. */
    float bestFit(Source text, float width, float height) {
        TextFormat format = text.format;
        int low = 0;
        int high = (int) Math.ceil(format.maxSize() - format.minSize());
        // The first try is the largest size, which is the answer for most labels.
        for (int step = 0; low < high; step = (low + high) >>> 1) {
            double scale = (double) (format.maxSize() - step) / format.size();
            if (fitsUnbroken(text, width / scale, height / scale)) {
                high = step;
            } else {
                low = step + 1;
            }
        }
        return Math.max(format.minSize(), format.maxSize() - low);
    }

    private boolean fitsUnbroken(Source text, double width, double height) {
        if (isOneLine(text, width)) {
            return text.items.get(0).height() <= withSlack(height);
        }
        run(text, width, height, Overflow.TRUNCATE);
        return !truncated && !brokeWord && lines.width() <= maxWidth && lines.height() <= withSlack(height);
    }

    private void wrap(Source text, Line line) {
        int limit = line.paragraphEnd;
        int fit = reach(text, line, maxWidth);
        while (true) {
            line.end = fit == limit ? limit : breakAtOrBefore(text, line, fit);
            int visibleEnd = fit == limit ? limit : trim(text, line, line.end);
            boolean hyphen = line.end < limit && text.chars[line.end - 1] == SOFT_HYPHEN;
            lines.setLast(text, line, visibleEnd, hyphen ? Ending.HYPHEN : Ending.NONE);
            if (line.width <= maxWidth || visibleEnd <= line.start || text.nextGrapheme(line.start) >= visibleEnd) {
                return;
            }
            fit = stepBack(text, line, visibleEnd);
        }
    }

    private int breakAtOrBefore(Source text, Line line, int fit) {
        int end = skipSpaces(text, line, fit);
        if (end == line.paragraphEnd) {
            return end;
        }
        for (; end > line.start; end--) {
            if (canBreakBefore(text, line, end)) {
                return end;
            }
        }
        brokeWord = true;
        return skipSpaces(text, line, Math.max(fit, text.nextGrapheme(line.start)));
    }

    private boolean canBreakBefore(Source text, Line line, int index) {
        Answer answer = LineBreakPairs.before(text.chars, line.paragraphStart, line.paragraphEnd, index);
        if (answer != Answer.ASK_ICU) {
            return answer == Answer.BREAK && text.isGraphemeStart(index);
        }
        byte[] boundaries = text.boundaries();
        // A paragraph's own start is marked with the rest, and so tells whether they are.
        if ((boundaries[line.paragraphStart] & LINE_BREAK) == 0) {
            unicode.rules().markLineBreaks(text.chars, line.paragraphStart, line.paragraphEnd, boundaries);
        }
        return boundaries[index] == (GRAPHEME | LINE_BREAK);
    }

    /** Cuts a line that is too wide. Losing only the spaces at its end does not count as truncation. */
    private void clip(Source text, Line line, Overflow overflow) {
        int visibleEnd = trim(text, line, line.end);
        if (visibleEnd < line.end) {
            lines.setLast(text, line, visibleEnd, Ending.NONE);
        }
        if (line.width > maxWidth) {
            shorten(text, line, overflow);
        }
    }

    private void dropLast(Source text, Overflow overflow) {
        // The empty line after a final line break is no loss.
        if (lines.last().start == text.length) {
            lines.hideLast();
            return;
        }
        lines.removeLast();
        truncated = true;
        if (overflow == Overflow.ELLIPSIS) {
            shorten(text, lines.last(), overflow);
        }
    }

    /** Makes the last line show as much of the rest of its paragraph as fits, with an ellipsis if one is wanted. */
    private void shorten(Source text, Line line, Overflow overflow) {
        Ending ending = overflow == Overflow.ELLIPSIS ? Ending.ELLIPSIS : Ending.NONE;
        truncated = true;
        line.end = line.paragraphEnd;
        int visibleEnd = reach(text, line, maxWidth);
        if (ending == Ending.ELLIPSIS) {
            double atEdge = lines.ellipsisWidth(text, line, visibleEnd);
            visibleEnd = reach(text, line, maxWidth - atEdge);
            // The cut may lie in a smaller span than the edge does.
            double atCut = lines.ellipsisWidth(text, line, visibleEnd);
            visibleEnd = atCut < atEdge ? reach(text, line, maxWidth - atCut) : visibleEnd;
        }
        visibleEnd = trim(text, line, visibleEnd);
        lines.setLast(text, line, visibleEnd, ending);
        while (line.width > maxWidth && visibleEnd > line.start) {
            visibleEnd = trim(text, line, stepBack(text, line, visibleEnd));
            lines.setLast(text, line, visibleEnd, ending);
        }
    }

    /** Returns the end of the graphemes from the start of a line that fit a width. */
    private int reach(Source text, Line line, double width) {
        double pen = 0;
        for (int i = line.start, index = line.firstItem; i < line.paragraphEnd; index++) {
            Item item = text.items.get(index);
            // Those of paragraphs that fit too, since an ellipsis may yet cut one.
            while (spreadItems <= index) {
                spread(text, text.items.get(spreadItems++));
            }
            if (item.kind == Item.Kind.TAB) {
                advances[i] = (float) Lines.tabAdvance(text, pen);
            }
            for (; i < item.end; i++) {
                pen += advances[i];
                if (pen > width) {
                    return i;
                }
            }
        }
        return line.paragraphEnd;
    }

    private void spread(Source text, Item item) {
        if (advances.length < text.length) {
            advances = new float[text.chars.length];
        }
        text.spread(item.firstGlyph, item.endGlyph, item.start, item.end, (float) item.scale, advances);
        if (item.kind == Item.Kind.SPRITE) {
            advances[item.start] = (float) item.width;
        }
    }

    /** Returns the start of the last grapheme that takes room before an index that the line has reached. */
    private int stepBack(Source text, Line line, int index) {
        int end = index;
        do {
            end = text.graphemeStart(end - 1);
        } while (end > line.start && advances[end] <= 0);
        return end;
    }

    private static int skipSpaces(Source text, Line line, int index) {
        int end = index;
        while (end < line.paragraphEnd && text.hangs(end)) {
            end++;
        }
        return end;
    }

    private static int trim(Source text, Line line, int index) {
        int end = index;
        while (end > line.start && text.hangs(end - 1)) {
            end--;
        }
        return end;
    }

    private static double withSlack(double length) {
        // The rounding error of a float grows with it.
        return length + Math.max(SLACK, Math.abs(length) * 0x1p-22);
    }
}

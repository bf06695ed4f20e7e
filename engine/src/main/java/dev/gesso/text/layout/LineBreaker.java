package dev.gesso.text.layout;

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

    private final Source source;
    private final Pool<Paragraph> paragraphs;
    private final Lines lines;
    private double maxWidth;
    private boolean brokeWord;
    boolean truncated;

    LineBreaker(Source source, Pool<Paragraph> paragraphs, Lines lines) {
        this.source = source;
        this.paragraphs = paragraphs;
        this.lines = lines;
    }

    /** Fills the lines for a box, whose measures are relative to the format's size. */
    void run(double width, double height, Overflow overflow) {
        maxWidth = withSlack(width);
        double maxHeight = withSlack(height);
        brokeWord = false;
        truncated = false;
        lines.clear();
        boolean clips = overflow != Overflow.VISIBLE;
        for (int p = 0; p < paragraphs.size(); p++) {
            Paragraph paragraph = paragraphs.get(p);
            int start = paragraph.start;
            do {
                Line line = lines.add(paragraph, start);
                if (source.format.wrap()) {
                    wrap(line);
                } else {
                    lines.setLast(line.end, Ending.NONE);
                    if (clips && line.width > maxWidth) {
                        clip(line, overflow);
                    }
                }
                if (clips && lines.count() > 1 && lines.height() > maxHeight) {
                    dropLast(overflow);
                    return;
                }
                start = line.end;
            } while (start < paragraph.end);
        }
    }

    /** Returns the largest size of the format's range, in steps of 1 from its top, at which all fits unbroken. */
    float bestFit(float width, float height) {
        TextFormat format = source.format;
        int low = 0;
        int high = (int) Math.ceil(format.maxSize() - format.minSize());
        // The first try is the largest size, which is the answer for most labels.
        for (int step = 0; low < high; step = (low + high) >>> 1) {
            double scale = (double) (format.maxSize() - step) / format.size();
            run(width / scale, height / scale, Overflow.TRUNCATE);
            if (!truncated && !brokeWord && lines.width() <= maxWidth && lines.height() <= withSlack(height / scale)) {
                high = step;
            } else {
                low = step + 1;
            }
        }
        return Math.max(format.minSize(), format.maxSize() - low);
    }

    private void wrap(Line line) {
        int limit = line.paragraph.end;
        int fit = reach(line, maxWidth);
        while (true) {
            line.end = fit == limit ? limit : breakAtOrBefore(line, fit);
            int visibleEnd = fit == limit ? limit : trim(line, line.end);
            boolean hyphen = line.end < limit && source.chars[line.end - 1] == SOFT_HYPHEN;
            lines.setLast(visibleEnd, hyphen ? Ending.HYPHEN : Ending.NONE);
            if (line.width <= maxWidth || visibleEnd <= line.start || source.nextGrapheme(line.start) >= visibleEnd) {
                return;
            }
            fit = stepBack(line, visibleEnd);
        }
    }

    private int breakAtOrBefore(Line line, int fit) {
        Paragraph paragraph = line.paragraph;
        int end = skipSpaces(line, fit);
        if (end == paragraph.end) {
            return end;
        }
        if (!paragraph.hasLineBreaks) {
            source.unicode().markLineBreaks(source.chars, paragraph.start, paragraph.end, source.boundaries);
            paragraph.hasLineBreaks = true;
        }
        for (; end > line.start; end--) {
            if (source.canBreakBefore(end)) {
                return end;
            }
        }
        brokeWord = true;
        return skipSpaces(line, Math.max(fit, source.nextGrapheme(line.start)));
    }

    /** Cuts a line that is too wide. Losing only the spaces at its end does not count as truncation. */
    private void clip(Line line, Overflow overflow) {
        lines.setLast(trim(line, line.end), Ending.NONE);
        if (line.width > maxWidth) {
            shorten(line, overflow);
        }
    }

    private void dropLast(Overflow overflow) {
        // The empty line after a final line break is no loss.
        if (lines.last().start == source.length) {
            lines.hideLast();
            return;
        }
        lines.removeLast();
        truncated = true;
        if (overflow == Overflow.ELLIPSIS) {
            shorten(lines.last(), overflow);
        }
    }

    /** Makes the last line show as much of the rest of its paragraph as fits, with an ellipsis if one is wanted. */
    private void shorten(Line line, Overflow overflow) {
        Ending ending = overflow == Overflow.ELLIPSIS ? Ending.ELLIPSIS : Ending.NONE;
        truncated = true;
        line.end = line.paragraph.end;
        int visibleEnd = trim(line, reach(line, maxWidth));
        lines.setLast(visibleEnd, ending);
        while (line.width > maxWidth && visibleEnd > line.start) {
            visibleEnd = trim(line, stepBack(line, visibleEnd));
            lines.setLast(visibleEnd, ending);
        }
    }

    /** Returns the end of the graphemes from the start of a line that fit a width. */
    private int reach(Line line, double width) {
        double pen = 0;
        for (int i = line.start; i < line.paragraph.end; i = source.nextGrapheme(i)) {
            pen += lines.advance(i, pen);
            if (pen > width) {
                return i;
            }
        }
        return line.paragraph.end;
    }

    /** Returns the start of the last grapheme before an index that takes room. */
    private int stepBack(Line line, int index) {
        int end = index;
        do {
            end = source.graphemeStart(end - 1);
        } while (end > line.start && lines.advance(end, 0) <= 0);
        return end;
    }

    private int skipSpaces(Line line, int index) {
        int end = index;
        while (end < line.paragraph.end && source.hangs(end)) {
            end++;
        }
        return end;
    }

    private int trim(Line line, int index) {
        int end = index;
        while (end > line.start && source.hangs(end - 1)) {
            end--;
        }
        return end;
    }

    private static double withSlack(double length) {
        return length + Math.max(SLACK, 2 * Math.ulp((float) length));
    }
}

package dev.gesso.control.internal.field;

import dev.gesso.control.internal.editor.InputRules;
import dev.gesso.text.layout.Carets;
import dev.gesso.text.layout.TextDirection;
import dev.gesso.text.layout.TextFormat;
import dev.gesso.text.layout.TextRect;
import org.jspecify.annotations.Nullable;

/**
 * The geometry of a field's text, before scrolling. Each line is laid out on its own when it is asked for. All are equally high,
 * so that nothing jumps when a character from a taller font is typed.
 */
final class FieldLines {
    /** What one line shows, which leaves out the spaces at a wrap. */
    static final class Line {
        private final int start;
        private final String text;
        private final TextFormat format;
        private @Nullable Carets carets;

        private Line(int start, String text, TextFormat format) {
            this.start = start;
            this.text = text;
            this.format = format;
        }

        int start() {
            return start;
        }

        int end() {
            return start + text.length();
        }

        String text() {
            return text;
        }

        /** Returns the format, which is unwrapped and in the direction of the line's paragraph. */
        TextFormat format() {
            return format;
        }

        boolean isRightToLeft() {
            return format.direction() == TextDirection.RIGHT_TO_LEFT;
        }
    }

    /** More lines than fit on a screen. */
    private static final int MOST_KEPT = 256;

    final WrappedLines wrapped;

    // The distance between lines, which is also their height, and the height of the font that is centred in each.
    float lineHeight;
    float glyphHeight;

    private final Ruler ruler;
    private String text = "";
    private TextFormat format = TextFormat.DEFAULT;

    // What follows from the format: for wrapping, and for a line of each direction.
    private TextFormat plain = TextFormat.DEFAULT;
    private TextFormat wrapping = TextFormat.DEFAULT;
    private TextFormat leftToRight = TextFormat.DEFAULT;
    private TextFormat rightToLeft = TextFormat.DEFAULT;

    /** The lines that were last asked for, by their index modulo its length, so that a redraw cuts and measures only new ones. */
    private @Nullable Line[] kept = new Line[1];

    private float width;
    private float ascent;
    private int cutStart;
    private int cutEnd;

    // The paragraph that was last asked about, as the lines in view mostly share one.
    private int paragraphStart;
    private int paragraphEnd = -1;
    private TextFormat paragraphFormat = TextFormat.DEFAULT;

    FieldLines(Ruler ruler) {
        this.ruler = ruler;
        wrapped = new WrappedLines(ruler);
    }

    void update(String newText, TextFormat newFormat, boolean multiLine, float newWidth) {
        if (lineHeight == 0 || !newFormat.equals(format)) {
            plain = Ruler.plainOf(newFormat);
            wrapping = plain.withWrap(true);
            leftToRight = plain.withDirection(TextDirection.LEFT_TO_RIGHT);
            rightToLeft = plain.withDirection(TextDirection.RIGHT_TO_LEFT);
            lineHeight = ruler.lineHeight(newFormat);
            Carets blank = ruler.blankLines(plain);
            ascent = -blank.baseline(0);
            glyphHeight = blank.caret(0).height();
        }
        format = newFormat;
        text = newText;
        width = newWidth;
        paragraphEnd = -1;
        cut(0, text.length());
        wrapped.update(text, multiLine ? wrapping : plain, width);
        if (kept.length < Math.min(wrapped.count(), MOST_KEPT)) {
            kept = new Line[Math.min(2 * wrapped.count(), MOST_KEPT)];
        }
    }

    /** Limits a single line to a range of its characters, until the next update. */
    void cut(int start, int end) {
        cutStart = start;
        cutEnd = end;
    }

    /** Returns how far a line's baseline is below its top. */
    float baseline() {
        return Math.round((lineHeight - glyphHeight) / 2 + ascent);
    }

    /**
     * Returns how far above a line's top its label's top must be, for the two baselines to meet. A label's ascent grows when a taller
     * font joins the line, and the label rounds it to whole pixels, so this does too.
     */
    float labelTop(float labelAscent, float pixelsPerUnit) {
        return Math.round(labelAscent * pixelsPerUnit) / pixelsPerUnit - baseline();
    }

    double height() {
        return (double) lineHeight * wrapped.count();
    }

    Line line(int index) {
        int start = Math.max(wrapped.start(index), cutStart);
        int end = Math.min(wrapped.end(index), cutEnd);
        while (wrapped.wraps(index) && end > start && Character.isWhitespace(text.charAt(end - 1))) {
            end--;
        }
        // A line passes this limit only with characters that take no room, such as thousands of accents on a letter.
        end = Math.min(end, start + 2 * InputRules.MAX_LINE_LENGTH);
        TextFormat lineFormat = formatAt(start);
        Line line = kept[index % kept.length];
        if (line == null
                || line.start != start
                || line.end() != end
                || !line.format.equals(lineFormat)
                || !text.startsWith(line.text, start)) {
            line = new Line(start, text.substring(start, end), lineFormat);
            kept[index % kept.length] = line;
        }
        return line;
    }

    boolean isRightToLeftAt(int index) {
        return formatAt(index).direction() == TextDirection.RIGHT_TO_LEFT;
    }

    /** Lays a line out from x = 0. */
    Carets measure(Line line) {
        if (line.carets == null) {
            line.carets = ruler.measure(line.text, line.format, 0);
        }
        return line.carets;
    }

    /** Returns where a line of some width starts. One that is too wide shows its beginning. */
    float left(Line line, float lineWidth) {
        float beginning = line.isRightToLeft() ? 1 : 0;
        return (width - lineWidth) * (lineWidth > width ? beginning : alignmentX(line.isRightToLeft()));
    }

    /** Returns the share of the spare width that lies left of a line. */
    float alignmentX(boolean readsLeftwards) {
        return format.hasAlignment() ? format.alignment().x() : readsLeftwards ? 1 : 0;
    }

    /** Returns the x of the caret that is nearest to an index on a line. */
    float xOf(Line line, int index) {
        Carets carets = measure(line);
        TextRect caret = carets.caret(Math.max(0, Math.min(index - line.start, line.text.length())));
        return caret.xMin() + left(line, carets.lineWidth(0));
    }

    /** Returns the index on a line whose caret is nearest to an x. */
    int indexAt(Line line, float x) {
        Carets carets = measure(line);
        return line.start + carets.indexAt(x - left(line, carets.lineWidth(0)), 0);
    }

    private TextFormat formatAt(int index) {
        if (index < paragraphStart || index > paragraphEnd) {
            paragraphStart = text.lastIndexOf('\n', index - 1) + 1;
            int next = text.indexOf('\n', index);
            paragraphEnd = next < 0 ? text.length() : next;
            TextDirection direction = plain.direction().resolve(text, paragraphStart, paragraphEnd);
            paragraphFormat = direction == TextDirection.RIGHT_TO_LEFT ? rightToLeft : leftToRight;
        }
        return paragraphFormat;
    }
}

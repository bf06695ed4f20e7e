package dev.gesso.control.internal.field;

import dev.gesso.control.internal.editor.InputRules;
import dev.gesso.text.layout.Carets;
import dev.gesso.text.layout.TextDirection;
import dev.gesso.text.layout.TextFormat;
import dev.gesso.text.layout.TextRect;

/**
 * The geometry of a field's text, before scrolling. Each line is laid out on its own when it is asked for. All are equally high,
 * so that nothing jumps when a character from a taller font is typed.
 */
final class FieldLines {
    /**
     * What one line shows, which leaves out the spaces at a wrap.
     *
     * @param format unwrapped, in the direction of the line's paragraph
     */
    record Line(int start, String text, TextFormat format) {
        boolean isRightToLeft() {
            return format.direction() == TextDirection.RIGHT_TO_LEFT;
        }

        int end() {
            return start + text.length();
        }
    }

    final WrappedLines wrapped;

    // The distance between lines, which is also their height, and the height of the font that is centred in each.
    float lineHeight;
    float glyphHeight;

    private final Ruler ruler;
    private String text = "";
    private TextFormat format = TextFormat.DEFAULT;
    private TextFormat plain = TextFormat.DEFAULT;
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
            lineHeight = ruler.lineHeight(newFormat);
            Carets blank = ruler.measure("\n", plain, 0);
            ascent = -blank.baseline(0);
            glyphHeight = blank.caret(0).height();
        }
        format = newFormat;
        text = newText;
        width = newWidth;
        paragraphEnd = -1;
        cut(0, text.length());
        wrapped.update(text, plain.withWrap(multiLine), width);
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
        return new Line(start, text.substring(start, end), formatAt(start));
    }

    boolean isRightToLeftAt(int index) {
        return formatAt(index).direction() == TextDirection.RIGHT_TO_LEFT;
    }

    /** Lays a line out from x = 0. */
    Carets measure(Line line) {
        return ruler.measure(line.text, line.format, 0);
    }

    /** Returns where a line of some width starts. One that is too wide shows its beginning. */
    float left(Line line, float lineWidth) {
        float beginning = line.isRightToLeft() ? 1 : 0;
        return (width - lineWidth) * (lineWidth > width ? beginning : alignmentX(line.isRightToLeft()));
    }

    /** Returns the share of the spare width that lies left of a line. */
    float alignmentX(boolean rightToLeft) {
        return format.hasAlignment() ? format.alignment().x() : rightToLeft ? 1 : 0;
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
            paragraphFormat = plain.withDirection(plain.direction().resolve(text, paragraphStart, paragraphEnd));
        }
        return paragraphFormat;
    }
}

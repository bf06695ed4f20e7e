package dev.gesso.control;

import dev.gesso.text.layout.Carets;
import dev.gesso.text.layout.Overflow;
import dev.gesso.text.layout.TextAnchor;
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

    private final Ruler ruler;
    private String text = "";
    private FieldStyle style = FieldStyle.DEFAULT;
    private TextFormat plain = TextFormat.DEFAULT;
    private float width;
    private float pitch;
    private float ascent;
    private float glyphHeight;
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

    static float pitchOf(Ruler ruler, TextFormat format) {
        Carets blank = ruler.measure("\n", plainOf(format), 0);
        return Math.max(1, Math.round(blank.baseline(0) - blank.baseline(1)));
    }

    void update(String newText, FieldStyle newStyle, boolean multiLine, float newWidth) {
        TextFormat format = newStyle.format();
        if (pitch == 0 || !format.equals(style.format())) {
            plain = plainOf(format);
            pitch = pitchOf(ruler, format);
            Carets blank = ruler.measure("\n", plain, 0);
            ascent = -blank.baseline(0);
            glyphHeight = blank.caret(0).height();
        }
        style = newStyle;
        text = newText;
        width = newWidth;
        paragraphEnd = -1;
        cut(0, text.length());
        wrapped.update(text, plain.withWrap(multiLine), width);
    }

    /** Leaves all but a range out of a single line, until the next update. */
    void cut(int start, int end) {
        cutStart = start;
        cutEnd = end;
    }

    /** Returns the distance between lines, which is also their height. */
    float pitch() {
        return pitch;
    }

    /** Returns the height of the font, which is centred in each line. */
    float glyphHeight() {
        return glyphHeight;
    }

    /** Returns how far a line's baseline is below its top. */
    float baseline() {
        return Math.round((pitch - glyphHeight) / 2 + ascent);
    }

    /**
     * Returns how far above a line's top to put that of a label with some ascent. A label rounds its baseline to a pixel from its
     * top, so this keeps the baseline still when a taller font joins the line.
     */
    float labelTop(float labelAscent, float pixelsPerUnit) {
        return Math.round(labelAscent * pixelsPerUnit) / pixelsPerUnit - baseline();
    }

    double height() {
        return (double) pitch * wrapped.count();
    }

    Line line(int index) {
        int start = Math.max(wrapped.start(index), cutStart);
        int end = Math.min(wrapped.end(index), cutEnd);
        while (wrapped.wraps(index) && end > start && Character.isWhitespace(text.charAt(end - 1))) {
            end--;
        }
        // Only what takes no room, such as thousands of accents on a letter, can be cut here.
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
        return (width - lineWidth) * (lineWidth > width ? beginning : style.alignmentX(line.isRightToLeft()));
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

    private static TextFormat plainOf(TextFormat format) {
        return format.withAlignment(TextAnchor.UPPER_LEFT)
                .withOverflow(Overflow.VISIBLE)
                .withBestFit(0, 0)
                .withWrap(false);
    }
}

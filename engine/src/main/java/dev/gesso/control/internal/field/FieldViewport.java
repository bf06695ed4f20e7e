package dev.gesso.control.internal.field;

import dev.gesso.control.internal.editor.ShownText;
import dev.gesso.control.internal.field.FieldLines.Line;
import dev.gesso.text.layout.TextFormat;

/**
 * Which part of a field's text is in view, and where on it the caret is. Points are in units from the top-left corner of the
 * text area, with y up. A single line scrolls sideways, and wrapped text up and down.
 */
final class FieldViewport {
    final FieldLines lines;

    private final LineWindow window;

    ShownText shown = ShownText.EMPTY;
    private boolean multiLine;
    private float width;
    private float height;

    /** The share of the spare height that lies below the text. */
    private float verticalAlignment;

    /** How far the text has scrolled down. A float would be too coarse for a million lines. */
    double scrolled;

    /** The index at a wrap ends one line and starts the next. A caret at this index shows on the upper line; -1 for none. */
    private int upperIndex = -1;

    FieldViewport(Ruler ruler) {
        lines = new FieldLines(ruler);
        window = new LineWindow(lines);
    }

    void update(ShownText text, TextFormat format, boolean wraps, float newWidth, float newHeight) {
        if (text.caret() != upperIndex || !text.text().equals(shown.text())) {
            upperIndex = -1;
        }
        shown = text;
        multiLine = wraps;
        width = Math.max(0, newWidth);
        height = Math.max(0, newHeight);
        verticalAlignment =
                format.hasAlignment() || multiLine ? format.alignment().y() : 0.5f;
        lines.wrapped.lookAt(text.caret(), (int) (scrolled / lines.lineHeight), linesPerPage());
        lines.update(text.text(), format, multiLine, width);
        if (!multiLine) {
            window.update(text.text(), width);
        }
        scroll(0, 0);
    }

    /** Returns how far a single line has been moved to the right. */
    float shift() {
        return multiLine ? 0 : window.shift;
    }

    /** Returns how far the text can scroll down. */
    double scrollRange() {
        return multiLine ? Math.max(0, lines.height() - height) : 0;
    }

    int linesPerPage() {
        return Math.max(1, (int) (height / lines.lineHeight));
    }

    /** Moves the text right and up, within its limits, and returns whether it moved. */
    boolean scroll(float x, double y) {
        double oldScrolled = scrolled;
        scrolled = Math.max(0, Math.min(scrolled + y, scrollRange()));
        return multiLine ? scrolled != oldScrolled : window.scroll(x);
    }

    /** Shows the beginning of a single line. */
    void rewind() {
        if (!multiLine) {
            window.rewind();
        }
    }

    void revealCaret() {
        if (!multiLine) {
            window.include(shown.caret());
        }
        float top = top(caretLine());
        float x = caretX();
        scroll(x < 0 ? -x : Math.min(0, width - x), top > 0 ? -top : Math.max(0, lines.lineHeight - top - height));
    }

    float top(int line) {
        return (float) (scrolled - spareAbove(lines.height()) - (double) line * lines.lineHeight);
    }

    /** Returns where the top would be if the text had so many lines, which places the placeholder. */
    float topOfLines(int count) {
        return (float) -spareAbove((double) count * lines.lineHeight);
    }

    /** Returns the line nearest to a height. */
    int lineAt(float y) {
        double line = (scrolled - spareAbove(lines.height()) - y) / lines.lineHeight;
        return (int) Math.max(0, Math.min(line, lines.wrapped.count() - 1));
    }

    int caretLine() {
        int line = lines.wrapped.lineOf(shown.caret());
        boolean atWrap = line > 0 && lines.wrapped.end(line - 1) == shown.caret();
        return atWrap && shown.caret() == upperIndex ? line - 1 : line;
    }

    /** Returns the caret's x. In wrapped text it stops at the edge, which spaces at the end of a paragraph may pass. */
    float caretX() {
        float x = lines.xOf(lines.line(caretLine()), shown.caret()) + shift();
        return multiLine ? Math.max(0, Math.min(x, width)) : x;
    }

    /** Returns the index nearest to an x on a line, and keeps a caret that is then put there on that line. */
    int aimAt(int line, float x) {
        return aimAtIndex(line, lines.indexAt(lines.line(line), x - shift()));
    }

    /** Does as {@link #aimAt} for the start or the end of the caret's line. */
    int aimAtLineEnd(boolean end) {
        int line = caretLine();
        return aimAtIndex(line, end ? lines.line(line).end() : lines.wrapped.start(line));
    }

    /** Returns an index in the grapheme that lies at an x on a line, or is nearest to it. */
    int characterAt(int index, float x) {
        Line line = lines.line(index);
        int nearest = lines.indexAt(line, x - shift());
        if (nearest == line.start()) {
            return nearest;
        }
        float caret = lines.xOf(line, nearest) + shift();
        boolean towardsPrevious = (x < caret) == (lines.xOf(line, nearest - 1) + shift() < caret);
        return towardsPrevious || nearest == line.end() ? nearest - 1 : nearest;
    }

    boolean isCaretRightToLeft() {
        return lines.isRightToLeftAt(lines.wrapped.start(caretLine()));
    }

    private int aimAtIndex(int line, int index) {
        upperIndex = index > lines.wrapped.start(line) ? index : -1;
        return index;
    }

    private double spareAbove(double textHeight) {
        double spare = height - textHeight;
        return Math.round((multiLine ? Math.max(0, spare) : spare) * (1 - verticalAlignment));
    }
}

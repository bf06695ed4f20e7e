package dev.gesso.control.internal.field;

import dev.gesso.control.internal.field.FieldLines.Line;
import dev.gesso.text.layout.Boundaries;

/**
 * Scrolls a field's single line, and cuts a long one down to a window round what is in view, so that a key lays out only that.
 * The cuts stay out of sight. A line that mixes directions is left whole, since its order on the screen depends on all of it.
 */
final class LineWindow {
    /** How many characters a new window has on either side of its centre, unless the view needs more. */
    private static final int REACH = 128;

    /** How far a cut stays from the view, in line heights. The letters beside one may be shaped wrongly. */
    private static final float MARGIN = 4;

    private final FieldLines lines;
    private final Boundaries boundaries = new Boundaries();

    private String text = "";
    private float viewWidth;
    private boolean mixed;

    // The window's range of indices. Its end may lie past the text's, which leaves room for typing.
    private int from;
    private int to = 2 * REACH;

    /** How far the window's text has been moved to the right. */
    float shift;

    LineWindow(FieldLines lines) {
        this.lines = lines;
    }

    /** Call this after each update of the lines, and then {@link #scroll}. */
    void update(String newText, float newViewWidth) {
        assert lines.wrapped.count() == 1 : "Only a single line has a window";
        text = newText;
        viewWidth = newViewWidth;
        mixed = mixesDirections();
        cut(from, to);
    }

    /** Moves the text to the right, within its limits, and returns whether it moved. */
    boolean scroll(float distance) {
        float oldShift = shift;
        int oldFrom = from;
        shift += distance;
        if (!coversView()) {
            Line line = lines.line(0);
            int pivot = lines.indexAt(line, viewWidth / 2 - shift);
            centreOn(pivot, lines.xOf(line, pivot) + shift);
        }
        Line line = lines.line(0);
        float passed = Math.max(0, Math.min(passed(line), excess(line)));
        shift = line.isRightToLeft() ? passed : 0 - passed;
        return shift != oldShift || from != oldFrom;
    }

    /** Shows the beginning. */
    void rewind() {
        include(0);
        shift = 0;
        scroll(0);
    }

    /** Moves the window to an index outside it, which then shows at the edge that it would have scrolled in from. */
    void include(int index) {
        Line line = lines.line(0);
        if (index < line.start() || index > line.end()) {
            centreOn(index, (index > line.end()) == line.isRightToLeft() ? 0 : viewWidth);
            scroll(0);
        }
    }

    /** Makes a new window round an index, and puts that at an x of the view. */
    private void centreOn(int pivot, float x) {
        int reach = mixed ? text.length() : REACH;
        do {
            cut(Math.max(0, pivot - reach), pivot + reach);
            shift = x - lines.xOf(lines.line(0), pivot);
            reach *= 2;
        } while (!coversView());
    }

    private void cut(int newFrom, int newTo) {
        from = boundaries.floor(text, Math.min(newFrom, text.length()));
        to = newTo;
        lines.cut(from, boundaries.floor(text, Math.min(to, text.length())));
    }

    private boolean coversView() {
        Line line = lines.line(0);
        float margin = mixed ? Float.POSITIVE_INFINITY : MARGIN * lines.lineHeight;
        return (from == 0 || Math.min(passed(line), excess(line)) >= margin)
                && (to >= text.length() || excess(line) - Math.max(0, passed(line)) >= margin);
    }

    /** Returns how much of the window has scrolled out of view, in reading order. */
    private float passed(Line line) {
        return line.isRightToLeft() ? shift : -shift;
    }

    /** Returns by how much the window is wider than the view. */
    private float excess(Line line) {
        return lines.measure(line).lineWidth(0) - viewWidth;
    }

    private boolean mixesDirections() {
        boolean rightToLeft = lines.isRightToLeftAt(0);
        for (int i = 0, codePoint; i < text.length(); i += Character.charCount(codePoint)) {
            codePoint = text.codePointAt(i);
            if (opposes(codePoint, rightToLeft)) {
                return true;
            }
        }
        return false;
    }

    private static boolean opposes(int codePoint, boolean rightToLeft) {
        return switch (Character.getDirectionality(codePoint)) {
            case Character.DIRECTIONALITY_LEFT_TO_RIGHT,
                    Character.DIRECTIONALITY_LEFT_TO_RIGHT_EMBEDDING,
                    Character.DIRECTIONALITY_LEFT_TO_RIGHT_OVERRIDE,
                    Character.DIRECTIONALITY_LEFT_TO_RIGHT_ISOLATE,
                    Character.DIRECTIONALITY_FIRST_STRONG_ISOLATE,
                    Character.DIRECTIONALITY_EUROPEAN_NUMBER -> rightToLeft;
            // The digits of an Arabic number run left to right, and several such numbers right to left.
            case Character.DIRECTIONALITY_ARABIC_NUMBER -> true;
            case Character.DIRECTIONALITY_RIGHT_TO_LEFT,
                    Character.DIRECTIONALITY_RIGHT_TO_LEFT_ARABIC,
                    Character.DIRECTIONALITY_RIGHT_TO_LEFT_EMBEDDING,
                    Character.DIRECTIONALITY_RIGHT_TO_LEFT_OVERRIDE,
                    Character.DIRECTIONALITY_RIGHT_TO_LEFT_ISOLATE -> !rightToLeft;
            default -> false;
        };
    }
}

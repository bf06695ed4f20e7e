package dev.gesso.control.internal.field;

import dev.gesso.text.Text;
import dev.gesso.text.layout.Carets;
import dev.gesso.text.layout.Overflow;
import dev.gesso.text.layout.TextAnchor;
import dev.gesso.text.layout.TextDirection;
import dev.gesso.text.layout.TextFormat;
import org.jspecify.annotations.Nullable;

/** The hint in an empty field. It shares the first line's baseline, so that typed text takes exactly its place. */
final class FieldPlaceholder extends Text {
    // What it was last measured from.
    private @Nullable CharSequence hint;
    private @Nullable TextFormat fieldFormat;
    private float wrapWidth;

    private int lineCount;
    private float ascent;

    FieldPlaceholder() {
        setRaycastTarget(false);
    }

    /** Takes a hint that is immutable. */
    void show(CharSequence newHint, Appearance style, boolean multiLine, FieldViewport viewport, float pixelsPerUnit) {
        float width = multiLine ? Math.max(0, node().width()) : 0;
        if (newHint != hint || !style.format().equals(fieldFormat) || multiLine != wraps() || width != wrapWidth) {
            hint = newHint;
            fieldFormat = style.format();
            wrapWidth = width;
            measure(
                    newHint,
                    alignedAtTop(fieldFormat, newHint, viewport.lines)
                            .withBestFit(0, 0)
                            .withWrap(multiLine));
        }
        setColor(style.placeholder());
        setEffects(style.effects());
        float top = viewport.topOfLines(multiLine ? Math.min(lineCount, viewport.linesPerPage()) : 1);
        // Room for the rounding of the lines' heights, so that the last one that fits the field is not cut.
        float slack = multiLine ? viewport.lines.lineHeight / 4 : 0;
        node().setOffsets(0, -slack, 0, top + viewport.lines.labelTop(ascent, pixelsPerUnit));
    }

    private void measure(CharSequence text, TextFormat format) {
        setText(text);
        setFormat(format.withOverflow(Overflow.ELLIPSIS));
        Carets whole = Ruler.of(ui()).measure(text, format.withOverflow(Overflow.VISIBLE), wrapWidth);
        lineCount = whole.lineCount();
        ascent = -whole.baseline(0);
    }

    private static TextFormat alignedAtTop(TextFormat format, CharSequence text, FieldLines lines) {
        TextDirection direction = format.direction().resolve(text, 0, text.length());
        float x = lines.alignmentX(direction == TextDirection.RIGHT_TO_LEFT);
        return format.withAlignment(
                x == 0 ? TextAnchor.UPPER_LEFT : x == 1 ? TextAnchor.UPPER_RIGHT : TextAnchor.UPPER_CENTER);
    }
}

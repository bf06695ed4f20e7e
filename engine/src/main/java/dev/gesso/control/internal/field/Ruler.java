package dev.gesso.control.internal.field;

import dev.gesso.guard.internal.Guards;
import dev.gesso.guard.internal.ThreadGuard;
import dev.gesso.scene.Ui;
import dev.gesso.text.layout.Carets;
import dev.gesso.text.layout.Overflow;
import dev.gesso.text.layout.TextAnchor;
import dev.gesso.text.layout.TextFormat;
import dev.gesso.text.layout.TextLayout;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Measures text for all the fields of a UI. It keeps its last result, since fields that stand together often ask the same. */
public final class Ruler {
    private final TextLayout layout = new TextLayout();
    private final ThreadGuard threads;
    private @Nullable Carets carets;
    private CharSequence text = "";
    private TextFormat format = TextFormat.DEFAULT;
    private float width;

    private @Nullable Carets blank;
    private TextFormat blankFormat = TextFormat.DEFAULT;

    private Ruler(Ui ui) {
        threads = ui.service(Guards.class, Guards::missing).threads();
    }

    public static Ruler of(Ui ui) {
        return ui.service(Ruler.class, Ruler::new);
    }

    /** Returns the distance between a field's lines, in whole units. */
    public float lineHeight(TextFormat fieldFormat) {
        Carets two = blankLines(plainOf(fieldFormat));
        return Math.max(1, Math.round(two.baseline(0) - two.baseline(1)));
    }

    /** Lays out two empty lines in a {@linkplain #plainOf plain} format. */
    Carets blankLines(TextFormat plain) {
        try (var held = threads.hold()) {
            if (blank == null || !plain.equals(blankFormat)) {
                blank = layout.carets("\n", plain, 0, 0);
                blankFormat = plain;
            }
            return blank;
        }
    }

    /** Returns a format without what a field does for itself: alignment, overflow, best fit and wrapping. */
    static TextFormat plainOf(TextFormat format) {
        return format.withAlignment(TextAnchor.UPPER_LEFT)
                .withOverflow(Overflow.VISIBLE)
                .withBestFit(0, 0)
                .withWrap(false);
    }

    /** The box has no height, so with an upper alignment the text hangs from y = 0. The text must be immutable. */
    @SuppressWarnings("UndefinedEquals") // It is a String or a StyledText.
    Carets measure(CharSequence newText, TextFormat newFormat, float newWidth) {
        try (var held = threads.hold()) {
            if (carets == null || newWidth != width || !Objects.equals(newText, text) || !newFormat.equals(format)) {
                carets = layout.carets(newText, newFormat, newWidth, 0);
                text = newText;
                format = newFormat;
                width = newWidth;
            }
            return carets;
        }
    }
}

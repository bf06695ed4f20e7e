package dev.gesso.control;

import dev.gesso.guard.internal.Guards;
import dev.gesso.scene.Ui;
import dev.gesso.text.layout.Carets;
import dev.gesso.text.layout.TextFormat;
import dev.gesso.text.layout.TextLayout;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Measures text for all the fields of a UI. It keeps its last result, since a line is asked about several times in a row. */
final class Ruler {
    private final TextLayout layout = new TextLayout();
    private @Nullable Carets carets;
    private CharSequence text = "";
    private TextFormat format = TextFormat.DEFAULT;
    private float width;

    static Ruler of(Ui ui) {
        return ui.service(Ruler.class, owner -> {
            Ruler ruler = new Ruler();
            owner.service(Guards.class, Guards::missing).threads().adopt(ruler.layout);
            return ruler;
        });
    }

    /** The box has no height, so with an upper alignment the text hangs from y = 0. The text must be immutable. */
    @SuppressWarnings("UndefinedEquals") // It is a String or a StyledText.
    Carets measure(CharSequence newText, TextFormat newFormat, float newWidth) {
        if (carets == null || newWidth != width || !Objects.equals(newText, text) || !newFormat.equals(format)) {
            carets = layout.carets(newText, newFormat, newWidth, 0);
            text = newText;
            format = newFormat;
            width = newWidth;
        }
        return carets;
    }
}

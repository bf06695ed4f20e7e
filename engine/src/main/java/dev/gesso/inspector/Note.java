package dev.gesso.inspector;

import dev.gesso.scene.Node;
import dev.gesso.text.Text;
import org.jspecify.annotations.Nullable;

/** The lines under the rect's fields: why an edit was refused, or else what drives the values that are locked. */
final class Note {
    private final Choices choices;
    private final Text text;
    private @Nullable NumberField blamed;
    private String warning = "";

    Note(Node node, Choices choices) {
        this.choices = choices;
        text = Looks.text(node, "", Looks.PARAGRAPH, Looks.MUTED);
    }

    void warn(NumberField field, String message) {
        blamed = field;
        warning = message;
        choices.change();
    }

    /** Ends the warning, after an edit that worked or when another node is selected. */
    void clearWarning() {
        blamed = null;
        choices.change();
    }

    boolean blames(NumberField field) {
        return field == blamed;
    }

    void show(CharSequence otherwise, int color) {
        text.setText(blamed == null ? otherwise : warning);
        text.setColor(blamed == null ? color : Looks.RED);
    }
}

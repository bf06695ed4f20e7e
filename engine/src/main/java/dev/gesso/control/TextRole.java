package dev.gesso.control;

import dev.gesso.text.layout.Overflow;
import dev.gesso.text.layout.TextAnchor;
import dev.gesso.text.layout.TextFormat;

/** What a themed text is for, which decides its format. */
enum TextRole {
    LABEL("Label", 1),
    HEADING("Heading", 1.45f),
    HINT("Hint", 0.87f),

    /** A control's one line of text, which ends in an ellipsis if it does not fit. */
    CAPTION("Label", 1);

    final String nodeName;
    private final float scale;

    TextRole(String nodeName, float scale) {
        this.nodeName = nodeName;
        this.scale = scale;
    }

    float size(Theme theme) {
        return Math.round(theme.font().size() * scale);
    }

    TextFormat format(Theme theme) {
        TextFormat format = TextFormat.DEFAULT
                .withFamily(theme.font().family())
                .withSize(size(theme))
                .withAlignment(TextAnchor.MIDDLE_LEFT)
                .withBold(this == HEADING);
        return this == CAPTION ? format.withWrap(false).withOverflow(Overflow.ELLIPSIS) : format;
    }
}

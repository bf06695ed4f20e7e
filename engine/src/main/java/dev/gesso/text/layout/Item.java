package dev.gesso.text.layout;

import dev.gesso.font.StyledFont;
import dev.gesso.font.internal.Face;
import dev.gesso.font.internal.FontMetrics;

/** Characters that are shaped together: they share a font, size, script and direction. */
@SuppressWarnings("NullAway.Init") // Pooled: the itemiser sets every field before handing one out.
final class Item {
    enum Kind {
        GLYPHS,
        TAB,
        SPRITE,
        /** A control character, which takes no room. */
        HIDDEN
    }

    Kind kind;
    int start;
    int end;
    int level;
    int script;
    float size;
    StyledFont font;

    /** The family's first font. It sets the least height of the line, and the underline. */
    FontMetrics primary;

    int firstGlyph;
    int endGlyph;

    Face face() {
        return Face.of(font.font());
    }

    boolean isRightToLeft() {
        return (level & 1) != 0;
    }
}

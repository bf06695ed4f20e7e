package dev.gesso.text;

import dev.gesso.internal.GlyphAtlas;
import dev.gesso.text.layout.TextLayout;
import org.jspecify.annotations.Nullable;

/** What all the labels of a UI share, so that each keeps little more than its characters. */
final class Typesetter {
    final TextLayout layout = new TextLayout();

    private @Nullable TextMesher mesher;

    TextMesher mesher(GlyphAtlas atlas) {
        TextMesher known = mesher;
        if (known == null) {
            known = new TextMesher(atlas);
            mesher = known;
        }
        return known;
    }
}

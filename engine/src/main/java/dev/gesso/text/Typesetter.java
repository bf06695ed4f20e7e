package dev.gesso.text;

import dev.gesso.guard.internal.Guards;
import dev.gesso.guard.internal.ThreadGuard;
import dev.gesso.internal.glyph.GlyphMeshes;
import dev.gesso.scene.Ui;
import dev.gesso.text.layout.PlacedText;
import dev.gesso.text.layout.TextLayout;
import org.jspecify.annotations.Nullable;

/** What all the labels of a UI share, so that each keeps little more than its characters. */
final class Typesetter {
    final TextLayout layout = new TextLayout();
    final Ink ink = new Ink();
    final GlyphMeshes meshes;
    final ThreadGuard threads;

    /** The text that is being drawn or culled. It is never handed to a user. */
    final PlacedText scratch = new PlacedText();

    private @Nullable TextMesher mesher;

    Typesetter(Ui ui) {
        threads = ui.service(Guards.class, Guards::missing).threads();
        threads.adopt(layout);
        meshes = ui.service(GlyphMeshes.class, without -> {
            throw new AssertionError("Adding a text to a node provides this");
        });
    }

    TextMesher mesher() {
        TextMesher known = mesher;
        if (known == null) {
            known = new TextMesher(meshes.atlas(), meshes.silhouettes());
            mesher = known;
        }
        return known;
    }
}

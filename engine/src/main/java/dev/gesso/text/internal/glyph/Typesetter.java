package dev.gesso.text.internal.glyph;

import dev.gesso.guard.internal.GuardBorrower;
import dev.gesso.guard.internal.Guards;
import dev.gesso.guard.internal.ThreadGuard;
import dev.gesso.internal.geometry.MeshBuffer;
import dev.gesso.internal.glyph.GlyphMeshes;
import dev.gesso.material.TextEffects;
import dev.gesso.mesh.VertexHelper;
import dev.gesso.scene.GlyphGraphic;
import dev.gesso.scene.Ui;
import dev.gesso.text.layout.PlacedText;
import dev.gesso.text.layout.TextLayout;
import org.jspecify.annotations.Nullable;

/** Measures and draws all the labels of a UI. It holds their caches, so that each label keeps little more than its characters. */
public final class Typesetter implements AutoCloseable {
    public final TextLayout layout = new SharedLayout();
    public final ThreadGuard threads;

    /** Where to lay out a text that is to be drawn or culled. It is never handed to a user. */
    public final PlacedText scratch = new PlacedText();

    private final Ink ink = new Ink();
    private final Warnings warnings = new Warnings();
    private final GlyphMeshes meshes;
    private final BackgroundGlyphs background;
    private @Nullable TextMesher mesher;

    public Typesetter(Ui ui) {
        threads = ui.service(Guards.class, Guards::missing).threads();
        meshes = ui.service(GlyphMeshes.class, without -> {
            throw new AssertionError("Adding a text to a node provides this");
        });
        background = new BackgroundGlyphs(ui, meshes.atlas());
    }

    /** Returns how far a text can paint outside a box, on any side, effects aside. */
    public float overhang(PlacedText text, float width, float height) {
        return ink.overhang(text, width, height);
    }

    /** Adds a text that was laid out in a graphic's rect to that graphic's mesh, in its colour. */
    public void draw(GlyphGraphic graphic, VertexHelper mesh, PlacedText text, TextEffects effects) {
        if (mesher == null) {
            mesher = new TextMesher(
                    new GlyphCache(meshes.atlas(), background, warnings),
                    meshes.atlas().newWriter(),
                    meshes.silhouettes(),
                    warnings);
        }
        float magnification = meshes.begin(graphic, mesh);
        mesher.begin(graphic.rectTransform(), text, Math.abs(magnification), magnification > 0, effects);
        mesher.add((MeshBuffer) mesh.storage(), text, graphic.color(), meshes.isMultiplied(graphic, mesh));
        meshes.end(graphic, mesh, effects, mesher.colored, mesher.paintedWithColor);
        if (mesher.isIncomplete()) {
            background.rebuildLater(graphic);
        }
        // Only now, since a problem handler may lay out another text.
        while (!warnings.waiting.isEmpty()) {
            meshes.warn(graphic, warnings.waiting.remove());
        }
    }

    /** Returns once no other thread is drawing for this UI. */
    @Override
    public void close() {
        background.close();
    }

    private final class SharedLayout extends TextLayout implements GuardBorrower {
        @Override
        public ThreadGuard borrowedGuard() {
            return threads;
        }
    }
}

package dev.gesso.scene;

import dev.gesso.internal.geometry.Silhouettes;
import dev.gesso.internal.glyph.GlyphAtlas;
import dev.gesso.internal.glyph.GlyphMeshes;
import dev.gesso.internal.paint.Paints;
import dev.gesso.material.TextEffects;
import dev.gesso.mesh.VertexHelper;
import org.jspecify.annotations.Nullable;

/**
 * The scene's half of a text: a graphic whose quads show glyphs, and whose mesh depends on its size in pixels. To draw text,
 * use or extend {@code dev.gesso.text.Text}.
 */
public abstract class GlyphGraphic extends MaskableGraphic {
    /** As of the last rebuild; see {@link Magnifications#measure}. */
    float magnification;

    private @Nullable TextEffects shownEffects;
    private boolean showsColorGlyphs;
    private boolean awaitsSilhouettes;
    private boolean paintedWithColor;

    // What the anchor was last written from. Its record is seldom in the cache to compare with.
    private float anchorX;
    private float anchorY;
    private float anchorMagnification;

    /** Only {@code Text} can fill in the other half, so extend that instead. */
    protected GlyphGraphic() {}

    /** Returns true, unless a subclass overrides {@code onPopulateMesh}: that sees, and adds, vertices in their final colours. */
    @Override
    protected final boolean isMultipliedByColor() {
        return !ComponentClasses.of(this).extendsMesh();
    }

    @Override
    final boolean isPaintedWithColor() {
        return paintedWithColor;
    }

    @Override
    final void attached() {
        meshes();
    }

    /** Comes after the mesh's modifiers. */
    final void finishMesh(VertexHelper mesh) {
        if (awaitsSilhouettes) {
            awaitsSilhouettes = false;
            meshes().silhouettes().addTo(RebuildSteps.bufferOf(mesh));
        }
    }

    private GlyphMeshes meshes() {
        return ui().service(GlyphMeshes.class, ui -> new Meshes(ui, new Silhouettes()));
    }

    @SuppressWarnings("ReferenceEquality")
    private void awaitSilhouettes(VertexHelper mesh) {
        awaitsSilhouettes = true;
        // The rebuild then takes the path for modifiers, even if there are none.
        noteMeshModifier();
        // A subclass may be filling a mesh of its own, which no modifier will see.
        if (mesh != ui().lentMesh) {
            finishMesh(mesh);
        }
    }

    private float beginGlyphs(VertexHelper mesh) {
        ui().geometry.widen(RebuildSteps.bufferOf(mesh), requireElement());
        magnification = Magnifications.measure(node());
        return magnification;
    }

    @SuppressWarnings("ReferenceEquality") // Equal effects are only written again.
    private void endGlyphs(TextEffects effects, boolean colorGlyphs) {
        Node rect = node();
        Paints paints = rect.ui.drawData.paints;
        if (effects != shownEffects || colorGlyphs != showsColorGlyphs) {
            paints.setText(requireElement(), effects, colorGlyphs);
            shownEffects = effects;
            showsColorGlyphs = colorGlyphs;
            anchorX = Float.NaN;
        }
        if (rect.xMin() != anchorX || rect.yMax() != anchorY || magnification != anchorMagnification) {
            anchorX = rect.xMin();
            anchorY = rect.yMax();
            anchorMagnification = magnification;
            paints.setTextAnchor(requireElement(), anchorX, anchorY, magnification > 0 ? 1 / magnification : 0);
        }
    }

    private record Meshes(Ui ui, Silhouettes silhouettes) implements GlyphMeshes {
        @Override
        public GlyphAtlas atlas() {
            return ui.drawData.glyphs;
        }

        @Override
        public float begin(Object graphic, VertexHelper mesh) {
            silhouettes.clear();
            return ((GlyphGraphic) graphic).beginGlyphs(mesh);
        }

        @Override
        @SuppressWarnings("ReferenceEquality")
        public boolean isMultiplied(Object graphic, VertexHelper mesh) {
            return mesh == ui.lentMesh && ((GlyphGraphic) graphic).leavesOutColor();
        }

        @Override
        public void end(
                Object graphic, VertexHelper mesh, TextEffects effects, boolean colorGlyphs, boolean paintedWithColor) {
            GlyphGraphic text = (GlyphGraphic) graphic;
            text.paintedWithColor = paintedWithColor;
            if (paintedWithColor) {
                text.noteMeshModifier();
            }
            text.endGlyphs(effects, colorGlyphs);
            if (!silhouettes.isEmpty()) {
                text.awaitSilhouettes(mesh);
            }
        }

        @Override
        public void warn(Object graphic, String what) {
            ui.problems.warn((GlyphGraphic) graphic, what);
        }
    }
}

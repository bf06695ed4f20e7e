package dev.gesso.scene;

import dev.gesso.internal.GlyphAtlas;
import dev.gesso.internal.Paints;
import dev.gesso.material.TextEffects;
import dev.gesso.mesh.VertexHelper;
import org.jspecify.annotations.Nullable;

/**
 * The scene's half of a text: a graphic whose quads show glyphs, and whose mesh depends on its size in pixels. To draw text,
 * use or extend {@code dev.gesso.text.Text}.
 */
@SuppressWarnings("InvalidBlockTag") // Javadoc allows @hidden on a method.
public abstract class GlyphGraphic extends MaskableGraphic {
    /** As of the last {@link #beginGlyphs}; see {@link Magnifications#measure}. */
    float magnification;

    private @Nullable TextEffects shownEffects;
    private boolean showsColorGlyphs;

    // What the anchor was last written from. Its record is seldom in the cache to compare with.
    private float anchorX;
    private float anchorY;
    private float anchorMagnification;

    protected GlyphGraphic() {}

    /**
     * Starts a mesh, and returns the atlas for its glyphs.
     *
     * @hidden
     */
    protected final GlyphAtlas beginGlyphs(VertexHelper mesh) {
        ui().geometry.widen(mesh, requireElement());
        magnification = Magnifications.measure(node());
        return ui().drawData.glyphs;
    }

    /**
     * Returns the pixels per unit that the mesh is built for: exact if it is aligned, and otherwise roughly.
     *
     * @hidden
     */
    protected final float pixelsPerUnit() {
        return Math.abs(magnification);
    }

    /**
     * Returns whether no node scales or turns the mesh, so that the shader snaps the rect's top-left corner to a pixel.
     *
     * @hidden
     */
    protected final boolean isPixelAligned() {
        return magnification > 0;
    }

    /**
     * Ends a mesh, and has the shader read its quads as glyphs.
     *
     * @hidden
     */
    @SuppressWarnings("ReferenceEquality") // Equal effects are only written again.
    protected final void endGlyphs(TextEffects effects, boolean colorGlyphs) {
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
            paints.setTextAnchor(requireElement(), anchorX, anchorY, isPixelAligned() ? 1 / magnification : 0);
        }
    }
}

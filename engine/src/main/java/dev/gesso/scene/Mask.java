package dev.gesso.scene;

import dev.gesso.internal.clip.Clips;

/**
 * Shows its node's descendants only where the node's graphic has alpha. Any graphic will do: a sprite, a filled image, a box
 * or your own mesh, with its modifiers and material but not its tint. Without an enabled graphic, nothing is masked.
 *
 * <p>Masks need no stencil, break no batch and nest to any depth. One is drawn to a texture when its graphic changes, and
 * costs nothing to move or turn. It culls nothing: for a scroll view, use a {@link RectMask2D}.
 */
public final class Mask extends UIBehaviour {
    final Clips.Sight sight = box -> ui().masks.canShow(node(), box);

    /** Whether it waits for {@link Masks} to redraw it. */
    boolean stale;

    private boolean showMaskGraphic = true;
    private boolean soft;
    private boolean inverted;

    /** Makes a hard mask that shows its graphic. */
    public Mask() {}

    /** Returns whether the graphic is drawn as well as masking. */
    public boolean showMaskGraphic() {
        return showMaskGraphic;
    }

    /** Sets whether the graphic is drawn as well as masking. It is by default. */
    public void setShowMaskGraphic(boolean show) {
        showMaskGraphic = show;
        changed();
    }

    /** Returns whether the graphic's alpha multiplies what is masked. */
    public boolean isSoft() {
        return soft;
    }

    /**
     * Sets whether the graphic's alpha multiplies what is masked. By default the mask is hard: any alpha above zero lets
     * everything through, so a translucent panel masks as an opaque one does. A smooth edge, where alpha falls to zero within a
     * few texels, stays smooth, and a box masks by its outline.
     */
    public void setSoft(boolean useAlpha) {
        soft = useAlpha;
        changed();
    }

    /** Returns whether what lies outside the graphic shows, instead of what lies inside; at first false. */
    public boolean isInverted() {
        return inverted;
    }

    /** Sets whether the graphic cuts a hole instead. */
    public void setInverted(boolean invert) {
        inverted = invert;
        changed();
    }

    @Override
    void attaching(Node owner) {
        requireOnly(owner, owner.component(Mask.class), "Mask");
    }

    @Override
    void attached() {
        Transforms.giveSpace(this);
        node().setHasMask(true);
        ui().masks.rescaled(node());
    }

    @Override
    void livenessChanged(boolean live) {
        changed();
    }

    @Override
    void detached() {
        ui().masks.clear(node());
        node().setHasMask(false);
    }

    /** Returns whether hits pass at a point of the node's plane: where anything shows. It runs the graphic's code. */
    boolean letsHitsThrough(float x, float y) {
        Graphic graphic = node().graphic;
        if (graphic == null || !graphic.isActiveAndEnabled()) {
            return true;
        }
        float alpha = graphic.isCulledByUser() ? 0 : graphic.alphaAt(x, y);
        if (inverted) {
            return soft ? alpha < 1 : alpha == 0;
        }
        return alpha > 0 && (!graphic.isRaycastTarget() || graphic.acceptsHit(x, y));
    }

    private void changed() {
        if (isAttached()) {
            ui().masks.changed(node());
        }
    }
}

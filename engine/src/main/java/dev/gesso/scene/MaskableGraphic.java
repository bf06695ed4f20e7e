package dev.gesso.scene;

/** A graphic that can opt out of the masks above it, and hear when it is culled. Any other graphic always obeys them. */
public abstract class MaskableGraphic extends Graphic {
    /** Makes a graphic that obeys masks. */
    protected MaskableGraphic() {}

    /** Returns whether masks apply to this graphic, as they do at first. */
    public final boolean isMaskable() {
        return obeysMasks();
    }

    /** Sets whether {@link Mask}s and {@link RectMask2D}s apply to this graphic. It makes no difference to its children. */
    public final void setMaskable(boolean maskable) {
        if (maskable != isMaskable()) {
            ownExtras().ignoresMasks = !maskable;
            if (isAttached()) {
                ui().drawData.elements.setIgnoresClips(element, !maskable);
                syncClipped();
                ui().graphicRegistry.placeChanged(this);
            }
        }
    }

    /** A {@link RectMask2D} has culled this graphic, or let it back. It runs during the update, before graphics rebuild. */
    protected void onCullingChanged(boolean culled) {}
}

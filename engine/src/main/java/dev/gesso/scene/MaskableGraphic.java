package dev.gesso.scene;

/** A graphic that can opt out of the masks above it, and hear when they cull it. Any other graphic always obeys them. */
public abstract class MaskableGraphic extends Graphic {
    protected MaskableGraphic() {}
}

package dev.gesso.scene;

/**
 * Fades a subtree on behalf of something above it, as a disabled control does to its children. A node can have any number, so it
 * stays free for a {@link CanvasGroup} of its owner's. If that group ignores its parent groups, it ignores the dimmers too.
 */
public final class Dimmer extends UIBehaviour {
    private final float alpha;

    /** Makes a dimmer whose alpha, clamped to the range from 0 to 1, multiplies each graphic's on and below its node. */
    public Dimmer(float alpha) {
        this.alpha = clampAlpha(this, alpha);
    }

    /** Returns the alpha that it multiplies by. */
    public float alpha() {
        return alpha;
    }

    @Override
    void presenceChanged() {
        Transforms.giveSpace(this);
    }

    @Override
    protected boolean affectsLayout() {
        return false;
    }
}

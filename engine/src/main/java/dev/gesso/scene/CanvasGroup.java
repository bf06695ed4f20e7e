package dev.gesso.scene;

import org.jspecify.annotations.Nullable;

/**
 * Fades a whole subtree. The alphas of nested groups multiply. A change rewrites one record, however large the subtree
 * is, and rebuilds nothing.
 */
public final class CanvasGroup extends UIBehaviour {
    private float alpha = 1;
    private boolean ignoreParentGroups;

    public CanvasGroup() {}

    public float alpha() {
        return alpha;
    }

    /** Sets the alpha that multiplies each graphic's on and below this node, clamped to the range from 0 to 1. */
    public void setAlpha(float newAlpha) {
        alpha = clampAlpha(newAlpha);
        apply();
    }

    public boolean ignoreParentGroups() {
        return ignoreParentGroups;
    }

    /** Sets whether the groups above this one are cut off from its subtree. */
    public void setIgnoreParentGroups(boolean ignore) {
        ignoreParentGroups = ignore;
        apply();
    }

    static @Nullable CanvasGroup enabledOn(Node node) {
        CanvasGroup group = node.component(CanvasGroup.class);
        return group != null && group.isEnabled() ? group : null;
    }

    /** Returns the product of the groups' alphas on and above a node. */
    static float alphaAt(Node node) {
        float product = 1;
        for (Node at = node; at != null; at = at.parent()) {
            CanvasGroup group = enabledOn(at);
            if (group != null) {
                product *= group.alpha;
                if (group.ignoreParentGroups) {
                    break;
                }
            }
        }
        return product;
    }

    @Override
    void attaching(Node owner) {
        requireOnly(owner, owner.component(CanvasGroup.class), "CanvasGroup");
    }

    @Override
    void attached() {
        apply();
    }

    @Override
    void switched() {
        apply();
        super.switched();
    }

    @Override
    void detached() {
        apply();
    }

    private void apply() {
        if (node != null && (node.flags & Node.DYING) == 0) {
            ui().transforms.giveSpace(node);
        }
    }
}

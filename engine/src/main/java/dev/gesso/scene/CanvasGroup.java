package dev.gesso.scene;

import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Fades a whole subtree, or switches off its input. The alphas of nested groups multiply. A new alpha rewrites one record, however
 * large the subtree is, and rebuilds nothing.
 */
public final class CanvasGroup extends UIBehaviour {
    private float alpha = 1;
    private boolean ignoreParentGroups;
    private boolean interactable = true;
    private boolean blocksRaycasts = true;

    /** Makes a group that changes nothing yet: it is opaque, interactable and takes hits. */
    public CanvasGroup() {}

    /** Returns this group's own alpha, from 0 to 1, without those of the groups above. */
    public float alpha() {
        return alpha;
    }

    /** Sets the alpha that multiplies each graphic's on and below this node, clamped to the range from 0 to 1. */
    public void setAlpha(float newAlpha) {
        alpha = clampAlpha(this, newAlpha);
        Transforms.giveSpace(this);
    }

    /** Returns whether the groups above have no effect from this node down; at first false. */
    public boolean ignoreParentGroups() {
        return ignoreParentGroups;
    }

    /** Sets whether the groups above this one are cut off from its subtree. */
    public void setIgnoreParentGroups(boolean ignore) {
        if (ignore != ignoreParentGroups) {
            ignoreParentGroups = ignore;
            Transforms.giveSpace(this);
            tellSubtree();
        }
    }

    /** Returns this group's own switch; {@link #interactableAt} counts those above too. */
    public boolean interactable() {
        return interactable;
    }

    /** Sets whether the controls on and below this node work. */
    public void setInteractable(boolean works) {
        if (works != interactable) {
            interactable = works;
            tellSubtree();
        }
    }

    /** Returns this group's own switch; {@link #blocksRaycastsAt} counts those above too. */
    public boolean blocksRaycasts() {
        return blocksRaycasts;
    }

    /** Sets whether the graphics on and below this node take hits. An alpha of 0 alone does not stop them. */
    public void setBlocksRaycasts(boolean blocks) {
        blocksRaycasts = blocks;
    }

    /** Returns whether every group that reaches a node is {@link #interactable()}. */
    public static boolean interactableAt(Node node) {
        return allAllow(node, CanvasGroup::interactable);
    }

    /** Returns whether every group that reaches a node {@link #blocksRaycasts()}. */
    public static boolean blocksRaycastsAt(Node node) {
        return allAllow(node, CanvasGroup::blocksRaycasts);
    }

    private static @Nullable CanvasGroup enabledOn(Node node) {
        // A node with a group has a space, which spares most nodes a search of their components.
        CanvasGroup group = node.hasSpace() ? node.component(CanvasGroup.class) : null;
        return group != null && group.isEnabled() ? group : null;
    }

    /** Returns the product of the alphas of the groups that reach a node, and of any dimming by a disabled control. */
    public static float alphaAt(Node node) {
        float product = 1;
        for (Node at = node; at != null; at = at.parent()) {
            CanvasGroup group = enabledOn(at);
            product *= group == null ? 1 : group.alpha;
            if (group != null && group.ignoreParentGroups) {
                break;
            }
            for (UIBehaviour component = at.firstComponent; component != null; component = component.next) {
                product *= component instanceof Dimmer dimmer && dimmer.isEnabled() ? dimmer.alpha() : 1;
            }
        }
        return product;
    }

    /** Returns whether the groups make a whole subtree transparent. */
    static boolean hidesAll(Node top) {
        if (alphaAt(top) > 0) {
            return false;
        }
        for (Node node = top; node != null; node = node.nextWithin(top, true)) {
            CanvasGroup group = enabledOn(node);
            if (group != null && group.ignoreParentGroups && group.alpha > 0) {
                return false;
            }
        }
        return true;
    }

    @Override
    void attaching(Node owner) {
        requireOnly(owner, owner.component(CanvasGroup.class), "CanvasGroup");
    }

    private static boolean allAllow(Node node, Predicate<CanvasGroup> allows) {
        for (Node at = node; at != null; at = at.parent()) {
            CanvasGroup group = enabledOn(at);
            if (group != null && (!allows.test(group) || group.ignoreParentGroups)) {
                return allows.test(group);
            }
        }
        return true;
    }

    @Override
    void presenceChanged() {
        Transforms.giveSpace(this);
        if (!interactable || ignoreParentGroups) {
            tellSubtree();
        }
    }

    private void tellSubtree() {
        if (node != null && !node.isDying()) {
            ui().events.broadcast(node, Events.CANVAS_GROUP);
        }
    }
}

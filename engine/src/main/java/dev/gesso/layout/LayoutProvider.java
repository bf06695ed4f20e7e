package dev.gesso.layout;

import dev.gesso.scene.Node;

/**
 * A component that says how large its node should be. A negative answer is no opinion. For each size, the enabled provider of the
 * highest priority that has an opinion wins; among equals, the largest size, but the smallest maximum.
 *
 * <p>Answers are cached, so call {@link Node#markLayoutDirty()} when one changes. A height may depend on the node's width; see
 * {@link #heightFollowsWidth}.
 */
public interface LayoutProvider {
    /** The answer that leaves a size to the node's other providers. */
    float NO_OPINION = -1;

    /** The node is never made smaller than this. */
    default float minSize(Axis axis) {
        return NO_OPINION;
    }

    /** The node gets this much before any sibling gets more than it prefers. */
    default float preferredSize(Axis axis) {
        return NO_OPINION;
    }

    /** The node's weight when the room beyond all preferred sizes is shared out. */
    default float flexibleSize(Axis axis) {
        return NO_OPINION;
    }

    /** Limits the preferred size, and flexible growth. */
    default float maxSize(Axis axis) {
        return NO_OPINION;
    }

    /** Returns whether a height may follow from the node's width. By default one may, so they are asked for after each new width. */
    default boolean heightFollowsWidth() {
        return true;
    }

    /** Returns this provider's rank among its node's: by default 0, and 1 for a {@link LayoutElement}. */
    default int layoutPriority() {
        return 0;
    }
}

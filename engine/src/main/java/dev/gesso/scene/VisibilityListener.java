package dev.gesso.scene;

/**
 * A component that hears when its node is hidden or shown by {@link Node#setVisible}. Other components are not told, which is why
 * hiding a screen does not visit them.
 */
public interface VisibilityListener {
    /**
     * {@link Node#isVisibleInHierarchy()} has changed, by a switch on or above the node or by a new parent. Like the callbacks of
     * {@link UIBehaviour}, this runs at once, parents first, and only while the component is enabled on an active node. If an
     * earlier listener switches the node back, this hears twice and sees no change.
     */
    void onVisibilityChanged();
}

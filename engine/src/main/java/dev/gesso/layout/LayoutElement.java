package dev.gesso.layout;

import static dev.gesso.check.internal.Checks.requireFinite;

import dev.gesso.scene.UIBehaviour;
import java.util.Arrays;

/**
 * Sets a node's layout sizes by hand, ahead of what its image, text or group would say. Every size starts as
 * {@link #NO_OPINION}.
 *
 * <pre>{@code
 * icon.add(new LayoutElement().setPreferredSize(32, 32));
 * label.add(new LayoutElement().setFlexibleSize(Axis.HORIZONTAL, 1));
 * }</pre>
 */
public final class LayoutElement extends UIBehaviour implements LayoutProvider {
    private static final int MIN = 0;
    private static final int PREFERRED = 2;
    private static final int FLEXIBLE = 4;
    private static final int MAX = 6;

    private final float[] sizes = new float[8];
    private int priority = 1;
    private boolean ignoreLayout;

    /** Makes an element with no opinions. */
    public LayoutElement() {
        Arrays.fill(sizes, NO_OPINION);
    }

    @Override
    public float minSize(Axis axis) {
        return sizes[MIN + axis.index()];
    }

    /** Sets the size below which the node is never squeezed, in UI units. A negative one is no opinion. */
    public LayoutElement setMinSize(Axis axis, float size) {
        return set(MIN + axis.index(), size);
    }

    /** Sets the minimum along both axes. */
    public LayoutElement setMinSize(float width, float height) {
        return setMinSize(Axis.HORIZONTAL, width).setMinSize(Axis.VERTICAL, height);
    }

    @Override
    public float preferredSize(Axis axis) {
        return sizes[PREFERRED + axis.index()];
    }

    /** Sets the size that the node gets if there is room, in UI units. A flexible node grows past it. */
    public LayoutElement setPreferredSize(Axis axis, float size) {
        return set(PREFERRED + axis.index(), size);
    }

    /** Sets the preferred size along both axes. */
    public LayoutElement setPreferredSize(float width, float height) {
        return setPreferredSize(Axis.HORIZONTAL, width).setPreferredSize(Axis.VERTICAL, height);
    }

    @Override
    public float flexibleSize(Axis axis) {
        return sizes[FLEXIBLE + axis.index()];
    }

    /** Sets the node's weight in sharing spare room. At 0 it gets none, unless its group forces children to expand. */
    public LayoutElement setFlexibleSize(Axis axis, float weight) {
        return set(FLEXIBLE + axis.index(), weight);
    }

    /** Sets the flexible weight along both axes. */
    public LayoutElement setFlexibleSize(float horizontal, float vertical) {
        return setFlexibleSize(Axis.HORIZONTAL, horizontal).setFlexibleSize(Axis.VERTICAL, vertical);
    }

    @Override
    public float maxSize(Axis axis) {
        return sizes[MAX + axis.index()];
    }

    /** Sets the limit to the preferred size and to flexible growth, in UI units. A negative one is no opinion. */
    public LayoutElement setMaxSize(Axis axis, float size) {
        return set(MAX + axis.index(), size);
    }

    /** Sets the maximum along both axes. */
    public LayoutElement setMaxSize(float width, float height) {
        return setMaxSize(Axis.HORIZONTAL, width).setMaxSize(Axis.VERTICAL, height);
    }

    @Override
    public boolean heightFollowsWidth() {
        return false;
    }

    @Override
    public int layoutPriority() {
        return priority;
    }

    /** Sets the priority. The default is 1, which beats the 0 of graphics and groups. */
    public LayoutElement setLayoutPriority(int newPriority) {
        priority = newPriority;
        return changed();
    }

    /** Returns whether the parent's group leaves this node alone. */
    public boolean ignoreLayout() {
        return ignoreLayout;
    }

    /** Sets whether the parent's group leaves this node alone. It counts even while this component is disabled. */
    public LayoutElement setIgnoreLayout(boolean ignore) {
        ignoreLayout = ignore;
        return changed();
    }

    @Override
    protected void onDestroy() {
        changed();
    }

    @Override
    protected void onDidApplyAnimationProperties() {
        changed();
    }

    private LayoutElement set(int index, float value) {
        if (requireFinite(this, "size", value) == sizes[index]) {
            return this;
        }
        sizes[index] = value;
        return changed();
    }

    private LayoutElement changed() {
        if (hasNode()) {
            node().markLayoutDirty();
        }
        return this;
    }
}

package dev.gesso.scene;

import dev.gesso.guard.internal.ThreadGuard;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * A component: something added to a {@link Node}, which hears what happens to it.
 *
 * <p>Callbacks run at once, parents before children, and may change the tree. Apart from {@link #onDestroy} they reach a
 * component only while it is enabled on an active node. An exception from one goes to the UI's {@link Problem} handler
 * and stops nothing else. Overrides need not call {@code super} for this class or for {@link Graphic}.
 */
public abstract class UIBehaviour {

    private static final int ENABLED = 1;

    /** Between {@link #onEnable} and {@link #onDisable}. */
    static final int LIVE = 1 << 1;

    private static final int DYING = 1 << 2;
    private static final int DESTROYED = 1 << 3;

    /** Its node has so many components that {@link ComponentLists} keeps an index of them. */
    private static final int IN_LONG_LIST = 1 << 4;

    // What its class implements and overrides; see ComponentClasses.
    static final int MODIFIES_MESH = 1 << 5;
    static final int MODIFIES_MATERIAL = 1 << 6;
    static final int HEARS_LIFE = 1 << 7;
    static final int HEARS_RESIZE = 1 << 8;
    static final int HEARS_LAYOUT = 1 << 9;
    static final int HEARS_CHILDREN = 1 << 10;

    private static final int IN_FIRST_QUEUE = 1 << 11;

    /** The top two bits are lent to {@link GraphicState}, whose own flags are full. Another field would add 8 bytes to an image. */
    private static final int COLORING_SHIFT = 14;

    @Nullable Node node;

    /** Survives removal, so that a loop over the components can go on from one that has just destroyed itself. */
    @Nullable UIBehaviour next;

    private char flags = ENABLED;

    /** Makes a component that is enabled, and does nothing until {@link Node#add} gives it a node. */
    protected UIBehaviour() {}

    /**
     * Returns the node that this component was added to.
     *
     * @throws IllegalStateException before it has been added
     */
    public final Node node() {
        Node owner = node;
        if (owner == null) {
            throw notAdded();
        }
        return owner;
    }

    /** Returns the {@link #node()}, as the rect that it is. */
    public final RectTransform rectTransform() {
        return node();
    }

    /** Returns the UI of the {@link #node()}. */
    public final Ui ui() {
        return node().ui;
    }

    /** Returns the component that was added to the node after this one, for a walk that allocates nothing. */
    public final @Nullable UIBehaviour nextComponent() {
        return next;
    }

    /** Returns this component's own switch, whatever its node's is. */
    public final boolean isEnabled() {
        return has(ENABLED);
    }

    /** Sets this component's own switch. On an active node, a change runs {@link #onEnable} or {@link #onDisable}. */
    public final void setEnabled(boolean enabled) {
        if (enabled != isEnabled()) {
            try (var held = holdUi()) {
                set(ENABLED, enabled);
                if (isAttached()) {
                    switched();
                }
            }
        }
    }

    /** Returns whether this component is enabled and on a node that is active in the hierarchy. */
    public final boolean isActiveAndEnabled() {
        return has(LIVE);
    }

    /** Disables this component and takes it off its node for good. Doing so again does nothing. */
    public final void destroy() {
        try (var held = ui().threads.hold()) {
            Events events = ui().events;
            if (!has(DYING)) {
                set(DYING, true);
                events.run(this, Events.LIVENESS);
                events.run(this, Events.DESTROY);
                events.run(this, Events.DETACH);
            }
        }
    }

    /** Returns whether this component has been added to a node, even if it has been destroyed since. */
    public final boolean hasNode() {
        return node != null;
    }

    /** Returns whether this component has been destroyed, by itself or with its node. */
    public final boolean isDestroyed() {
        return has(DESTROYED);
    }

    /** The component has become enabled on an active node. */
    protected void onEnable() {}

    /** The component has been disabled or destroyed, or its node has become inactive. */
    protected void onDisable() {}

    /** The component or its node is being destroyed. It has been disabled already. */
    protected void onDestroy() {}

    /** The node's rect has a new size or pivot. */
    protected void onRectTransformDimensionsChange() {}

    /** The node, or an ancestor, is about to get another parent. */
    protected void onBeforeTransformParentChanged() {}

    /** The node, or an ancestor, has another parent. */
    protected void onTransformParentChanged() {}

    /** A canvas on or above the node was added, removed, switched or set to sort differently, or is now another. */
    protected void onCanvasHierarchyChanged() {}

    /** What {@link CanvasGroup#interactableAt} says of the node may have changed, other than by a new parent. */
    protected void onCanvasGroupChanged() {}

    /** A child of the node was added, removed, reordered, activated or deactivated. */
    protected void onTransformChildrenChanged() {}

    /** The size that the node asks for may have changed; see {@link Node#markLayoutDirty()}. */
    protected void onLayoutDirty() {}

    /** A child was resized, or the size that it asks for may have changed. */
    protected void onChildLayoutDirty(Node child) {}

    /** A child's scale was set. */
    protected void onChildScaleChanged(Node child) {}

    /** See {@link Node#didApplyAnimationProperties()}. */
    protected void onDidApplyAnimationProperties() {}

    /**
     * Returns whether enabling or disabling this component may change how its node is laid out, so that it must {@linkplain
     * Node#markLayoutDirty() mark the layout dirty}. The default is true, which is always safe.
     */
    protected boolean affectsLayout() {
        return true;
    }

    final boolean hasAll(int wanted) {
        return (flags & wanted) == wanted;
    }

    final boolean isInLongList() {
        return has(IN_LONG_LIST);
    }

    final void setInLongList(boolean in) {
        set(IN_LONG_LIST, in);
    }

    final boolean modifiesMesh() {
        return has(MODIFIES_MESH);
    }

    final boolean modifiesMaterial() {
        return has(MODIFIES_MATERIAL);
    }

    /** Notes whether this component is in a queue, and returns whether that is a change. */
    @SuppressWarnings("EnumOrdinal")
    final boolean setIn(ComponentQueue.Kind queue, boolean in) {
        int flag = IN_FIRST_QUEUE << queue.ordinal();
        boolean changed = in != has(flag);
        set(flag, in);
        return changed;
    }

    // The engine's own part of each event is apart from the callbacks, so that no override can leave it out.

    /** Claims what the component needs from a node that it is about to join. May refuse by throwing. */
    void attaching(Node owner) {}

    /** The component has joined its node, and has not been enabled yet. */
    void attached() {
        presenceChanged();
    }

    void detached() {
        presenceChanged();
    }

    /** By default, this follows {@link #attached}, {@link #detached} and {@link #switched} alike. */
    void presenceChanged() {}

    /** The component's own switch was flipped. */
    void switched() {
        presenceChanged();
        ui().events.run(this, Events.LIVENESS);
    }

    void livenessChanged(boolean live) {}

    /** Something above the node changed: activation, parents or canvases. Runs on inactive components too. */
    void surroundingsChanged() {}

    /** What the component drew from may be stale: it was reparented or animated. */
    void invalidate() {}

    final void attach(Node owner) {
        if (node != null) {
            throw new IllegalStateException(this + " is on a node already; a component is added once");
        }
        owner.ui.hierarchy.requireUsable(owner);
        attaching(owner);
        node = owner;
        set(ComponentClasses.of(this).flags(), true);
        if (has(HEARS_RESIZE)) {
            owner.noteResizeListener();
        }
        if (has(HEARS_LAYOUT | HEARS_CHILDREN)) {
            owner.noteLayoutListener();
        }
        owner.ui.events.lists.append(owner, this);
        attached();
        if (isEnabled()) {
            owner.ui.events.run(this, Events.LIVENESS);
        } else if (this != owner.graphic && affectsLayout()) {
            // A layout element can take its node out of a group even while it is disabled.
            owner.markLayoutDirty();
        }
    }

    /** Holds the UI's thread guard, if this component has a UI yet. */
    final @Nullable ThreadGuard holdUi() {
        return node == null ? null : node.ui.threads.hold();
    }

    /** Runs one of the three callbacks about this component's life, unless it is caught in a loop. */
    private void callBack(BiConsumer<UIBehaviour, UIBehaviour> callback) {
        if (has(HEARS_LIFE)) {
            ui().problems.loops.call(this, this, callback);
        }
    }

    final void syncLiveness() {
        Node owner = node();
        boolean live = has(ENABLED) && !has(DYING) && owner.isActiveInHierarchy();
        if (live == isActiveAndEnabled()) {
            return;
        }
        set(LIVE, live);
        livenessChanged(live);
        try {
            callBack(live ? (self, subject) -> self.onEnable() : (self, subject) -> self.onDisable());
        } finally {
            // Last, because dirty callbacks are user code and may switch this component again.
            if (this != owner.graphic && !owner.isDying() && affectsLayout()) {
                owner.markLayoutDirty();
            }
            if (owner.graphic != null) {
                owner.graphic.componentSwitched(this);
            }
        }
    }

    final void syncDestruction() {
        if (!isDestroyed()) {
            set(DYING | DESTROYED, true);
            callBack((self, subject) -> self.onDestroy());
        }
    }

    final void detach() {
        if (ui().events.lists.remove(node(), this)) {
            detached();
        }
    }

    /** Returns whether this component is on a node, and neither is being destroyed. */
    final boolean isAttached() {
        return node != null && !has(DYING) && !node.isDying();
    }

    static float clampAlpha(UIBehaviour owner, float alpha) {
        if (alpha >= 0 && alpha <= 1) {
            return alpha;
        }
        if (Float.isNaN(alpha)) {
            throw new IllegalArgumentException("The alpha of " + owner + " cannot be NaN");
        }
        return alpha < 0 ? 0 : 1;
    }

    /** Refuses a second component of a kind that a node can have once. */
    final void requireOnly(Node owner, @Nullable UIBehaviour existing, String kind) {
        if (existing != null) {
            throw new IllegalStateException("A node has at most one " + kind + ", and there is " + existing
                    + " already; put this one on a child of " + owner.path());
        }
    }

    /** Returns the class and the node's path, such as {@code Image on /Canvas/icon}. */
    @Override
    public String toString() {
        String type = getClass().isAnonymousClass()
                ? getClass().getName()
                : getClass().getSimpleName();
        return node == null ? type : type + " on " + node.path();
    }

    private IllegalStateException notAdded() {
        return new IllegalStateException(this + " is not on a node yet; call node.add(component) first");
    }

    private boolean has(int anyOf) {
        return (flags & anyOf) != 0;
    }

    final int coloring() {
        return flags >>> COLORING_SHIFT;
    }

    final void setColoring(int coloring) {
        flags = (char) ((flags & ((1 << COLORING_SHIFT) - 1)) | (coloring << COLORING_SHIFT));
    }

    private void set(int flag, boolean on) {
        flags = (char) (on ? flags | flag : flags & ~flag);
    }
}

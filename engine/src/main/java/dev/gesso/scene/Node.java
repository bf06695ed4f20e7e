package dev.gesso.scene;

import dev.gesso.internal.order.Section;
import dev.gesso.scene.internal.camera.View;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One rectangle in a UI's tree. It has ordered children, which are drawn after it and over each other in that order, and
 * components, which give it looks and behaviour. It is its own {@link RectTransform}.
 *
 * <pre>{@code
 * Node panel = canvas.node().createChild("panel").setSize(320, 200);
 * panel.add(new Image()).setColor(0x202838FF);
 * }</pre>
 */
public final class Node extends RectTransform {
    /** The most levels below the root. */
    public static final int MAX_DEPTH = 4096;

    static final int NONE = -1;

    private static final int ACTIVE_SELF = 1;
    private static final int HAS_RECT_MASK = 1 << 1;
    private static final int HAS_MASK = 1 << 2;

    // These come down from the ancestors. Clips count only if they reach this far.
    private static final int ACTIVE_IN_HIERARCHY = 1 << 3;
    private static final int UNDER_DISABLED_CANVAS = 1 << 4;
    private static final int UNDER_RECT_MASK = 1 << 5;
    private static final int UNDER_MASK = 1 << 6;
    private static final int UNDER_NESTED_CLIPS = 1 << 7;
    private static final int UNDER_CLIPS = UNDER_RECT_MASK | UNDER_MASK | UNDER_NESTED_CLIPS;

    // These go up, and are never cleared. They let a change of scale skip subtrees with no mask or no text.
    private static final int HAS_MASK_WITHIN = 1 << 8;
    private static final int HAS_GLYPHS_WITHIN = 1 << 9;

    // These are explained in Visibility. The second comes down, and the last goes up and is never cleared.
    private static final int HIDDEN_SELF = 1 << 10;
    private static final int BLANKED = 1 << 11;
    private static final int HAS_SECTION = 1 << 12;
    private static final int HAS_WATCHER_WITHIN = 1 << 13;

    /** Repeats whether the graphic is active and enabled, so that a search of the draw order need not touch it. */
    private static final int HAS_LIVE_GRAPHIC = 1 << 14;

    final Ui ui;
    char depth;

    /** For the parent's {@link SiblingIndex}. */
    char siblingGroup;

    @Nullable Children children;

    @Nullable Node previousSibling;

    @Nullable Node nextSibling;

    @Nullable UIBehaviour firstComponent;

    @Nullable Graphic graphic;

    /** The nearest canvas at or above this node. */
    @Nullable Canvas canvas;

    /** The graphic's element, repeated here so that moving the node need not touch the graphic. */
    int element = NONE;

    /** The space that this node gives its subtree. */
    int space = NONE;

    private String name;
    private char flags;

    Node(Ui ui) {
        this.ui = ui;
        name = "";
        flags = ACTIVE_SELF | ACTIVE_IN_HIERARCHY;
    }

    Node(Node parent, String name) {
        super(parent);
        this.ui = parent.ui;
        this.name = Objects.requireNonNull(name, "name");
        flags = ACTIVE_SELF;
    }

    /** Returns the UI that this node belongs to for life. */
    public Ui ui() {
        return ui;
    }

    /** Returns the name, which need not be unique. */
    public String name() {
        return name;
    }

    /** Sets the name that paths, {@link #find} and error messages go by. */
    public Node setName(String newName) {
        name = Objects.requireNonNull(newName, "name");
        return this;
    }

    /** Returns the names from the root down to this node, such as {@code /Canvas/panel/icon}. */
    public String path() {
        ArrayDeque<String> names = new ArrayDeque<>();
        for (Node node = this; !node.isRoot(); node = node.parent) {
            names.addFirst(node.name);
        }
        return "/" + String.join("/", names);
    }

    // The tree

    /** Adds a new node as the last child. */
    public Node createChild(String childName) {
        return ui.hierarchy.create(this, childName);
    }

    /** Returns the parent, or null for the root and for a destroyed node. */
    public @Nullable Node parent() {
        return isRoot() || isDestroyed() ? null : parent;
    }

    /** Makes this node the last child of another. It keeps its anchors and offsets, so it moves to the new parent. */
    public Node setParent(Node newParent) {
        ui.hierarchy.reparent(this, newParent);
        return this;
    }

    /**
     * Makes this node the last child of another.
     *
     * @param worldPositionStays whether to change its offsets, rotation and scale so that it stays where it is on the screen, as for
     *     something that is picked up to be dragged. On its way into or out of a canvas in the world, only its pivot stays
     */
    public Node setParent(Node newParent, boolean worldPositionStays) {
        if (worldPositionStays) {
            ui.transforms.screen.reparentInPlace(this, newParent);
            return this;
        }
        return setParent(newParent);
    }

    /** Returns the number of ancestors. */
    public int depth() {
        return depth;
    }

    /** Returns whether this node is the other, or lies anywhere below it. */
    public boolean isChildOf(Node ancestor) {
        Node node = this;
        while (node.depth > ancestor.depth) {
            node = node.parent;
        }
        return node == ancestor;
    }

    /** Returns the number of children, active or not. */
    public int childCount() {
        return children == null ? 0 : children.count;
    }

    /** Returns a child. This takes constant time at either end and next to the last index asked for. */
    public Node child(int index) {
        Objects.checkIndex(index, childCount());
        return Objects.requireNonNull(children).get(index);
    }

    /** Returns the child that is drawn first, or null if there is none. */
    public @Nullable Node firstChild() {
        return children == null ? null : children.first;
    }

    /** Returns the parent's next child, or null after the last, for a walk that allocates nothing. */
    public @Nullable Node nextSibling() {
        return nextSibling;
    }

    /** Returns the descendant at a path of names such as {@code panel/icon}, taking the first match at each level. */
    public @Nullable Node find(String relativePath) {
        int slash = relativePath.indexOf('/');
        String childName = slash < 0 ? relativePath : relativePath.substring(0, slash);
        for (Node child = firstChild(); child != null; child = child.nextSibling) {
            if (child.name.equals(childName)) {
                return slash < 0 ? child : child.find(relativePath.substring(slash + 1));
            }
        }
        return null;
    }

    /** Returns this node's place among its parent's children, from 0. */
    public int siblingIndex() {
        return !isAlive() || isRoot() ? 0 : siblings().indexOf(this);
    }

    /** Moves this node among its siblings. The last is drawn on top. */
    public Node setSiblingIndex(int index) {
        ui.hierarchy.reorder(this, index);
        return this;
    }

    /** Moves this node behind its siblings. */
    public Node setAsFirstSibling() {
        return setSiblingIndex(0);
    }

    /** Moves this node in front of its siblings. */
    public Node setAsLastSibling() {
        return setSiblingIndex(isRoot() ? 0 : parent.childCount() - 1);
    }

    // Activation, visibility and destruction

    /** Returns this node's own switch, whatever its ancestors' are. */
    public boolean isActiveSelf() {
        return has(ACTIVE_SELF);
    }

    /** Returns whether this node and all its ancestors are active. */
    public boolean isActiveInHierarchy() {
        return has(ACTIVE_IN_HIERARCHY);
    }

    /** Switches the subtree on or off. Its components hear of it before this returns. */
    public Node setActive(boolean active) {
        ui.hierarchy.setActive(this, active);
        return this;
    }

    /** Returns this node's own {@linkplain #setVisible visibility}, whatever its ancestors' is; at first true. */
    public boolean isVisibleSelf() {
        return !has(HIDDEN_SELF);
    }

    /** Returns whether this node and all its ancestors are {@linkplain #setVisible visible}, active or not. */
    public boolean isVisibleInHierarchy() {
        Node node = this;
        while (node.isVisibleSelf() && !node.isRoot()) {
            node = node.parent;
        }
        return node.isVisibleSelf();
    }

    /**
     * Shows or hides the subtree, in a time that does not grow with its size. What is hidden is not drawn, takes no hits, loses the
     * selection and is skipped by navigation. Unlike what is {@linkplain #setActive inactive}, it keeps its meshes and its place in
     * a layout, and its components go on running. Only {@link VisibilityListener}s hear of it.
     */
    public Node setVisible(boolean visible) {
        if (isAlive() && visible != isVisibleSelf()) {
            ui.visibility.set(this, visible);
        }
        return this;
    }

    /** Destroys this node, its descendants and their components at once. Doing so again does nothing. */
    public void destroy() {
        if (isRoot()) {
            throw new IllegalStateException("The root cannot be destroyed; close the Ui instead");
        }
        ui.hierarchy.destroy(this);
    }

    /** Returns whether this node has been destroyed, by itself or with an ancestor. */
    public boolean isDestroyed() {
        return isDead();
    }

    // Components

    /**
     * Adds a new component after the others, enables it if it and this node are active, and returns it.
     *
     * @throws IllegalStateException if it is a second {@link Graphic}, {@link Canvas} or {@link CanvasGroup}
     */
    public <T extends UIBehaviour> T add(T component) {
        try (var held = ui.threads.hold()) {
            if (component instanceof VisibilityListener) {
                noteWatcherWithin();
            }
            component.attach(this);
        }
        return component;
    }

    /** Returns the first component of a class or interface, enabled or not. */
    public <T> @Nullable T component(Class<T> type) {
        for (UIBehaviour component = firstComponent; component != null; component = component.next) {
            if (type.isInstance(component)) {
                return type.cast(component);
            }
        }
        return null;
    }

    /** Returns a new list of the components of a class or interface, in the order they were added. */
    public <T> List<T> components(Class<T> type) {
        List<T> found = new ArrayList<>();
        for (UIBehaviour component = firstComponent; component != null; component = component.next) {
            if (type.isInstance(component)) {
                found.add(type.cast(component));
            }
        }
        return found;
    }

    /** Returns the first component of a class or interface on this node or the nearest ancestor that has one. */
    public <T> @Nullable T componentInParent(Class<T> type) {
        for (Node node = this; node != null; node = node.parent()) {
            T component = node.component(type);
            if (component != null) {
                return component;
            }
        }
        return null;
    }

    /** Returns the component that was added first; see {@link UIBehaviour#nextComponent()}. */
    public @Nullable UIBehaviour firstComponent() {
        return firstComponent;
    }

    /** Tells the components that lay out this node, on it and on its parent, that the size it asks for may have changed. */
    public void markLayoutDirty() {
        if (hearsLayout() && !isDying()) {
            ui.events.send(this, Events.LAYOUT_DIRTY);
        }
        if (parentHearsLayout()) {
            ui.events.tellParent(this, UIBehaviour::onChildLayoutDirty);
        }
    }

    /** Returns this node's one graphic, enabled or not, or null if it has none. */
    public @Nullable Graphic graphic() {
        return graphic;
    }

    /** Returns the nearest canvas on or above this node, enabled or not. */
    public @Nullable Canvas canvas() {
        return canvas;
    }

    /**
     * Tells this node's components that an animation system has written their fields directly. A graphic then rebuilds
     * everything.
     */
    public void didApplyAnimationProperties() {
        ui.events.send(this, Events.ANIMATED);
    }

    @Override
    public String toString() {
        return path();
    }

    /** Returns the node of an owner, which is a node or a component. */
    static Node of(Object owner) {
        return owner instanceof UIBehaviour component ? component.node() : (Node) owner;
    }

    void dirtyGraphicForResize() {
        if (graphic != null) {
            graphic.resized();
        }
    }

    void graphicMoved() {
        if (has(UNDER_RECT_MASK) && element != NONE) {
            ui.culling.graphicMoved(element);
        }
    }

    /** Derives the depth, the canvas and the flags that come down the tree, from a parent that is up to date. */
    void inherit() {
        Canvas own = ownCanvas();
        boolean root = isRoot();
        int clipsBefore = flags & UNDER_CLIPS;
        depth = (char) (root ? 0 : parent.depth + 1);
        setCanvas(own == null ? parent.canvas : own);
        set(ACTIVE_IN_HIERARCHY, isActiveSelf() && !isDying() && (root || parent.isActiveInHierarchy()));
        set(UNDER_DISABLED_CANVAS, parent.has(UNDER_DISABLED_CANVAS) || (own != null && !own.isEnabled()));
        set(UNDER_CLIPS, false);
        set(root || endsClips() ? 0 : parent.clipsOfChildren(), true);
        int changed = clipsBefore ^ (flags & UNDER_CLIPS);
        if (changed != 0 && graphic != null) {
            if ((changed & UNDER_RECT_MASK) != 0) {
                graphic.syncClipped();
            }
            writeClips();
        }
        inheritBlanking();
        if (has(HAS_SECTION)) {
            ui.drawnTree.syncSection(this);
        }
    }

    /** Derives whether this node is blanked, and returns whether that has changed. */
    boolean inheritBlanking() {
        boolean blanked = (flags & (HIDDEN_SELF | HAS_SECTION)) == HIDDEN_SELF || (parent.isBlanked() && !isRoot());
        if (blanked == isBlanked()) {
            return false;
        }
        set(BLANKED, blanked);
        if (element != NONE) {
            ui.drawData.order.setHidden(element, blanked);
            ui.graphicRegistry.placeChanged(element);
        }
        return true;
    }

    /** Returns whether the graphic belongs in the draw order. */
    boolean draws() {
        return has(HAS_LIVE_GRAPHIC) && isInOrder();
    }

    boolean hasLiveGraphic() {
        return has(HAS_LIVE_GRAPHIC);
    }

    void setHasLiveGraphic(boolean live) {
        set(HAS_LIVE_GRAPHIC, live);
    }

    boolean isBlanked() {
        return has(BLANKED);
    }

    void setVisibleSelf(boolean visible) {
        set(HIDDEN_SELF, !visible);
    }

    @Nullable Section section() {
        return has(HAS_SECTION) ? Objects.requireNonNull(children).section : null;
    }

    void setSection(Section section) {
        Objects.requireNonNull(children).section = section;
        set(HAS_SECTION, true);
    }

    boolean hasWatcherWithin() {
        return has(HAS_WATCHER_WITHIN);
    }

    void noteWatcherWithin() {
        for (Node node = this; !node.hasWatcherWithin(); node = node.parent) {
            node.set(HAS_WATCHER_WITHIN, true);
            if (!node.isRoot()) {
                node.siblings().checkWatchers(node);
            }
        }
    }

    void inheritThroughout() {
        for (Node node = this; node != null; node = node.nextWithin(this, true)) {
            node.inherit();
        }
    }

    private int clipsOfChildren() {
        int own = (hasRectMask() ? UNDER_RECT_MASK : 0) | (hasMask() ? UNDER_MASK : 0);
        return (flags & UNDER_CLIPS) | own | (own != 0 && has(UNDER_CLIPS) ? UNDER_NESTED_CLIPS : 0);
    }

    void setActiveSelf(boolean active) {
        set(ACTIVE_SELF, active);
    }

    void startDying() {
        die(false);
        set(ACTIVE_IN_HIERARCHY, false);
        if (has(HAS_SECTION)) {
            ui.drawnTree.syncSection(this);
        }
    }

    void setCanvas(@Nullable Canvas nearest) {
        if (graphic != null && nearest != canvas) {
            graphic.noteCanvasChange();
        }
        canvas = nearest;
    }

    boolean isRoot() {
        return parent == this;
    }

    /** Returns whether an enabled {@link RectMask2D} is on this node. */
    boolean hasRectMask() {
        return has(HAS_RECT_MASK);
    }

    void setHasRectMask(boolean clips) {
        setClip(HAS_RECT_MASK, clips);
    }

    /** Returns whether a {@link Mask} is on this node, enabled or not. */
    boolean hasMask() {
        return has(HAS_MASK);
    }

    void setHasMask(boolean masks) {
        setClip(HAS_MASK, masks);
        noteMaskWithin();
    }

    private void setClip(int flag, boolean on) {
        if (on != has(flag)) {
            set(flag, on);
            if (!isDying()) {
                inheritThroughout();
            }
        }
    }

    /** Has the graphic drawn by a shader with code for just the kinds of clip that are above it. */
    void writeClips() {
        ui.drawData.order.setClips(element, has(UNDER_CLIPS), has(UNDER_MASK), has(UNDER_NESTED_CLIPS));
    }

    boolean isUnderRectMask() {
        return has(UNDER_RECT_MASK);
    }

    boolean hasMaskWithin() {
        return has(HAS_MASK_WITHIN);
    }

    void noteMaskWithin() {
        for (Node node = this; !node.hasMaskWithin(); node = node.parent) {
            node.set(HAS_MASK_WITHIN, true);
        }
    }

    boolean hasGlyphsWithin() {
        return has(HAS_GLYPHS_WITHIN);
    }

    void noteGlyphsWithin() {
        set(HAS_GLYPHS_WITHIN, true);
    }

    boolean hasSpace() {
        return space != NONE;
    }

    /** Returns whether this is a top outside whose rect nothing can be seen. */
    boolean isOverlayTop() {
        return followsScreen() && view() == null;
    }

    /** Returns the view through which a top is seen. */
    @Nullable View view() {
        Canvas own = ownCanvas();
        return own == null ? null : own.view;
    }

    Children siblings() {
        return Objects.requireNonNull(parent.children);
    }

    @Nullable Canvas ownCanvas() {
        return canvas != null && canvas.node == this ? canvas : null;
    }

    /** Returns whether the clips above this node are kept from it, by a canvas here that is sorted on its own. */
    boolean endsClips() {
        Canvas own = ownCanvas();
        return own != null && (own.overrideSorting() || parent.canvas == null);
    }

    /** Returns whether an enabled graphic here is drawn: the node is active and visible, under a canvas, and under no disabled one. */
    public boolean isShown() {
        return isInOrder() && isVisibleInHierarchy();
    }

    /** Returns whether an enabled graphic here has a place in the draw order, which it keeps while it is hidden. */
    boolean isInOrder() {
        return has(ACTIVE_IN_HIERARCHY) && !has(UNDER_DISABLED_CANVAS) && canvas != null;
    }

    /** Does as {@link #nextWithin}, but skips subtrees that are out of the order, blanked, or sorted on their own. */
    @Nullable Node nextInLayer(Node top, boolean descend) {
        Node next = nextWithin(top, descend);
        while (next != null && (!next.isInOrder() || next.isBlanked() || next.endsClips())) {
            next = next.nextWithin(top, false);
        }
        return next;
    }

    /**
     * Steps through the subtree of {@code top}, parents first, without recursion, and returns null after its last node.
     *
     * @param descend false to skip what lies below this node
     */
    public @Nullable Node nextWithin(Node top, boolean descend) {
        if (descend && children != null && children.first != null) {
            return children.first;
        }
        Node node = this;
        while (node != top && node.nextSibling == null && !node.isRoot()) {
            node = node.parent;
        }
        return node == top ? null : node.nextSibling;
    }

    private boolean has(int anyOf) {
        return (flags & anyOf) != 0;
    }

    private void set(int flag, boolean on) {
        flags = (char) (on ? flags | flag : flags & ~flag);
    }
}

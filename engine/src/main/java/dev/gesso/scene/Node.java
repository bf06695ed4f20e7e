package dev.gesso.scene;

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

    static final int ACTIVE_SELF = 1 << 3;
    static final int ACTIVE_IN_HIERARCHY = 1 << 4;
    static final int UNDER_DISABLED_CANVAS = 1 << 5;

    /** Some ancestor's {@link RectMask2D} reaches this node. */
    static final int CLIPPED = 1 << 6;

    static final int HAS_RECT_MASK = 1 << 7;
    static final int HAS_MASK = 1 << 8;

    /** This node or a descendant has, or once had, a {@link Mask}. */
    static final int HAS_MASK_WITHIN = 1 << 9;

    /** This node or a descendant has, or once had, a {@link GlyphGraphic} that was built. */
    static final int HAS_GLYPHS_WITHIN = 1 << 14;

    static final int AWAITS_MAGNIFICATION = 1 << 15;

    /** This node has a root canvas in world space, so its ancestors do not move it. */
    static final int IN_WORLD = 1 << 16;

    // What the ancestors' clips that reach this node are: some of any kind, one that is a Mask, more than one.
    static final int UNDER_CLIP = 1 << 17;
    static final int UNDER_MASK = 1 << 18;
    static final int UNDER_NESTED_CLIPS = 1 << 19;

    static final int HEARS_LAYOUT = 1 << 27;

    final Ui ui;
    int depth;

    @Nullable
    Children children;

    @Nullable
    Node previousSibling;

    @Nullable
    Node nextSibling;

    @Nullable
    UIBehaviour firstComponent;

    @Nullable
    Graphic graphic;

    /** The nearest canvas at or above this node. */
    @Nullable
    Canvas canvas;

    /** The graphic's element, repeated here so that moving the node need not touch the graphic. */
    int element = NONE;

    /** The space that this node gives its subtree. */
    int space = NONE;

    private String name;

    Node(Ui ui) {
        this.ui = ui;
        name = "";
        flags |= ACTIVE_SELF | ACTIVE_IN_HIERARCHY;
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

    // Activation and destruction

    /** Returns this node's own switch, whatever its ancestors' are. */
    public boolean isActiveSelf() {
        return (flags & ACTIVE_SELF) != 0;
    }

    /** Returns whether this node and all its ancestors are active. */
    public boolean isActiveInHierarchy() {
        return (flags & ACTIVE_IN_HIERARCHY) != 0;
    }

    /** Switches the subtree on or off. Its components hear of it before this returns. */
    public Node setActive(boolean active) {
        ui.hierarchy.setActive(this, active);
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
        return (flags & DESTROYED) != 0;
    }

    // Components

    /**
     * Adds a new component after the others, enables it if it and this node are active, and returns it.
     *
     * @throws IllegalStateException if it is a second {@link Graphic}, {@link Canvas} or {@link CanvasGroup}
     */
    public <T extends UIBehaviour> T add(T component) {
        try (var held = ui.threads.hold()) {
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
        if ((flags & (HEARS_LAYOUT | PARENT_HEARS_LAYOUT)) != 0) {
            ui.events.sendLayoutDirty(this);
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

    void dirtyGraphicForResize() {
        if (graphic != null) {
            graphic.resized();
        }
    }

    void setCanvas(@Nullable Canvas nearest) {
        if (graphic != null && nearest != canvas) {
            graphic.flags |= Graphic.CANVAS_CHANGED;
        }
        canvas = nearest;
    }

    boolean isRoot() {
        return parent == this;
    }

    /** Returns whether an enabled {@link RectMask2D} is on this node. */
    boolean hasRectMask() {
        return (flags & HAS_RECT_MASK) != 0;
    }

    /** Returns whether the chain of transforms ends here: this is the root, or a root canvas's node. */
    boolean isTop() {
        return (flags & (FOLLOWS_SCREEN | IN_WORLD)) != 0;
    }

    /** Returns whether this is a top outside whose rect nothing can be seen. */
    boolean isOverlayTop() {
        return (flags & FOLLOWS_SCREEN) != 0 && view() == null;
    }

    /** Returns the view through which a top is seen. */
    @Nullable
    View view() {
        Canvas own = ownCanvas();
        return own == null ? null : own.view;
    }

    Children siblings() {
        return Objects.requireNonNull(parent.children);
    }

    @Nullable
    Canvas ownCanvas() {
        return canvas != null && canvas.node == this ? canvas : null;
    }

    /** Returns whether the clips above this node are kept from it, by a canvas here that is sorted on its own. */
    boolean endsClips() {
        Canvas own = ownCanvas();
        return own != null && (own.overrideSorting() || parent.canvas == null);
    }

    /** Returns whether an enabled graphic here is drawn: the node is active, under a canvas, and under no disabled one. */
    public boolean isShown() {
        return (flags & (ACTIVE_IN_HIERARCHY | UNDER_DISABLED_CANVAS)) == ACTIVE_IN_HIERARCHY && canvas != null;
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
}

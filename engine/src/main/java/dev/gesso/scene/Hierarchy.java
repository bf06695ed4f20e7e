package dev.gesso.scene;

import java.util.Objects;

/**
 * Carries out changes to the tree's structure. Each first brings the nodes' own state into line, with no user code
 * running, and only then tells the components.
 */
final class Hierarchy {
    private static final int CLIP_FLAGS = Node.CLIPPED | Node.UNDER_CLIP | Node.UNDER_MASK | Node.UNDER_NESTED_CLIPS;

    private final Ui ui;

    Hierarchy(Ui ui) {
        this.ui = ui;
    }

    Node create(Node parent, String name) {
        try (var held = ui.threads.hold()) {
            requireUsable(parent);
            requireDepth(parent, parent.depth + 1);
            Node node = new Node(parent, name);
            link(node);
            inherit(node);
            ui.transforms.joined(node);
            ui.events.sendChildrenChanged(parent);
            return node;
        }
    }

    void reparent(Node node, Node newParent) {
        try (var held = ui.threads.hold()) {
            if (!node.isAlive() || !canReparent(node, newParent)) {
                return;
            }
            ui.events.broadcast(node, Events.BEFORE_PARENT);
            if ((node.flags & Node.DYING) != 0 || !canReparent(node, newParent)) {
                return;
            }
            Node oldParent = node.parent;
            Canvas oldCanvas = oldParent.canvas;
            unlink(node);
            node.parent = newParent;
            link(node);
            inheritThroughout(node);
            ui.placement.replace(node);
            ui.transforms.joined(node);
            ui.clipping.rescaled(node);
            node.reshaped(false);
            ui.events.broadcast(node, Events.SURROUNDINGS);
            if (oldCanvas != newParent.canvas) {
                ui.events.broadcast(node, Events.CANVAS_HIERARCHY);
            }
            ui.events.broadcast(node, Events.PARENT);
            ui.events.sendChildrenChanged(oldParent);
            ui.events.sendChildrenChanged(newParent);
        }
    }

    void reorder(Node node, int index) {
        try (var held = ui.threads.hold()) {
            if (!node.isAlive()) {
                return;
            }
            if (node.isRoot()) {
                Objects.checkIndex(index, 1);
                return;
            }
            if (node.siblings().move(node, index)) {
                ui.placement.replace(node);
                ui.events.sendChildrenChanged(node.parent);
            }
        }
    }

    void setActive(Node node, boolean active) {
        try (var held = ui.threads.hold()) {
            if (node.isAlive() && active != node.isActiveSelf()) {
                node.flags ^= Node.ACTIVE_SELF;
                if (!node.isRoot()) {
                    node.siblings().activeChanged(node);
                }
                inheritThroughout(node);
                ui.events.broadcast(node, Events.SURROUNDINGS);
                ui.events.sendChildrenChanged(node.parent);
            }
        }
    }

    /** Follows a canvas on a node being added, removed, switched or set to sort differently. */
    void canvasChanged(Node node) {
        try (var held = ui.threads.hold()) {
            if ((node.flags & Node.DYING) == 0) {
                inheritThroughout(node);
                ui.placement.replace(node);
                ui.events.broadcast(node, Events.SURROUNDINGS);
                ui.events.broadcast(node, Events.CANVAS_HIERARCHY);
            }
        }
    }

    /** Follows a {@link RectMask2D} or {@link Mask} on a node coming or going. */
    void clipChanged(Node node) {
        if ((node.flags & Node.DYING) == 0) {
            inheritThroughout(node);
        }
    }

    void destroy(Node top) {
        try (var held = ui.threads.hold()) {
            if ((top.flags & Node.DYING) != 0) {
                return;
            }
            if (top.element != Node.NONE) {
                ui.drawData.prefetch(top.element);
            }
            if (!top.isRoot()) {
                unlink(top);
            }
            // From here on the subtree refuses every change, so callbacks cannot disturb the walks below.
            for (Node node = top; node != null; node = node.nextWithin(top, true)) {
                node.flags = (node.flags | Node.DYING) & ~Node.ACTIVE_IN_HIERARCHY;
            }
            ui.events.broadcast(top, Events.LIVENESS);
            ui.events.broadcast(top, Events.DESTROY);
            ui.events.broadcast(top, Events.DETACH);
            for (Node node = top; node != null; node = node.nextWithin(top, true)) {
                ui.transforms.destroyed(node);
                node.flags |= Node.DESTROYED;
            }
            ui.events.sendChildrenChanged(top.parent);
        }
    }

    /** Follows a node's getting a component that wants to hear of layout. */
    void listenToLayout(Node node) {
        node.flags |= Node.HEARS_LAYOUT;
        for (Node child = node.firstChild(); child != null; child = child.nextSibling) {
            child.flags |= Node.PARENT_HEARS_LAYOUT;
        }
    }

    void requireUsable(Node node) {
        if (!node.isAlive()) {
            throw new IllegalStateException("The node " + node.path() + " is being destroyed");
        }
    }

    /** Returns false if there is nothing to do, and throws if it cannot be done. */
    private boolean canReparent(Node node, Node newParent) {
        if (newParent.ui != ui) {
            throw new IllegalArgumentException(node.path() + " cannot move to " + newParent.path() + " of another Ui");
        }
        requireUsable(newParent);
        if (newParent.isChildOf(node)) {
            throw new IllegalArgumentException(node.path() + " cannot move into itself, to " + newParent.path());
        }
        if (newParent.depth >= node.depth) {
            for (Node below = node; below != null; below = below.nextWithin(node, true)) {
                requireDepth(node, newParent.depth + 1 + below.depth - node.depth);
            }
        }
        return newParent != node.parent;
    }

    private static void requireDepth(Node subject, int depth) {
        if (depth > Node.MAX_DEPTH) {
            throw new IllegalStateException("A tree is at most " + Node.MAX_DEPTH + " levels deep, which '"
                    + subject.name() + "' would exceed");
        }
    }

    private static void link(Node node) {
        Node parent = node.parent;
        if (parent.children == null) {
            parent.children = new Children();
            parent.flags |= Node.HAS_CHILDREN;
        }
        parent.children.append(node);
        node.flags |= (parent.flags & Node.HEARS_LAYOUT) != 0 ? Node.PARENT_HEARS_LAYOUT : 0;
    }

    private void unlink(Node node) {
        ui.transforms.leaving(node);
        node.siblings().remove(node);
    }

    private void inheritThroughout(Node top) {
        for (Node node = top; node != null; node = node.nextWithin(top, true)) {
            inherit(node);
        }
    }

    /** Derives what a node takes from its parent. */
    private void inherit(Node node) {
        Node parent = node.parent;
        Canvas own = node.ownCanvas();
        int inherited = Node.ACTIVE_IN_HIERARCHY;
        if (!node.isRoot()) {
            inherited = parent.flags & (Node.ACTIVE_IN_HIERARCHY | Node.UNDER_DISABLED_CANVAS);
            node.depth = parent.depth + 1;
            node.setCanvas(own == null ? parent.canvas : own);
            if ((parent.flags & (Node.UNDER_CLIP | Node.HAS_RECT_MASK | Node.HAS_MASK)) != 0 && !node.endsClips()) {
                inherited |= clipFlagsBelow(parent.flags);
            }
        }
        if (!node.isActiveSelf()) {
            inherited &= ~Node.ACTIVE_IN_HIERARCHY;
        }
        if (own != null && !own.isEnabled()) {
            inherited |= Node.UNDER_DISABLED_CANVAS;
        }
        int before = node.flags;
        node.flags = (before & ~(Node.ACTIVE_IN_HIERARCHY | Node.UNDER_DISABLED_CANVAS | CLIP_FLAGS)) | inherited;
        if (((before ^ node.flags) & Node.CLIPPED) != 0) {
            ui.culling.follow(node);
        }
        if (((before ^ node.flags) & CLIP_FLAGS) != 0 && node.graphic != null) {
            ui.placement.followClips(node.graphic);
        }
    }

    /** Takes the flags of a node that has a clip or is under one. */
    private static int clipFlagsBelow(int flags) {
        boolean nests = (flags & Node.UNDER_CLIP) != 0 && (flags & (Node.HAS_RECT_MASK | Node.HAS_MASK)) != 0;
        return (flags & CLIP_FLAGS)
                | Node.UNDER_CLIP
                | ((flags & Node.HAS_RECT_MASK) != 0 ? Node.CLIPPED : 0)
                | ((flags & Node.HAS_MASK) != 0 ? Node.UNDER_MASK : 0)
                | (nests ? Node.UNDER_NESTED_CLIPS : 0);
    }
}

package dev.gesso.scene;

import java.util.Objects;

/**
 * Carries out changes to the tree's structure. Each first brings the nodes' own state into line, with no user code
 * running, and only then tells the components.
 */
record Hierarchy(Ui ui) {

    Node create(Node parent, String name) {
        try (var held = ui.threads.hold()) {
            requireUsable(parent);
            requireDepth(parent, parent.depth + 1);
            Node node = new Node(parent, name);
            link(node);
            node.inherit();
            ui.transforms.joined(node);
            childrenChanged(parent);
            return node;
        }
    }

    void reparent(Node node, Node newParent) {
        try (var held = ui.threads.hold()) {
            if (!node.isAlive() || !canReparent(node, newParent)) {
                return;
            }
            ui.events.broadcast(node, Events.BEFORE_PARENT);
            if (node.isDying() || !canReparent(node, newParent)) {
                return;
            }
            Node oldParent = node.parent;
            Canvas oldCanvas = oldParent.canvas;
            // A listener that this enables sees the new state from the start, and a canvas follows its surroundings.
            boolean tellsWatchers = node.hasWatcherWithin()
                    && node.isActiveInHierarchy()
                    && node.isVisibleSelf()
                    && oldParent.isVisibleInHierarchy() != newParent.isVisibleInHierarchy();
            unlink(node);
            node.parent = newParent;
            link(node);
            if (node.hasWatcherWithin()) {
                newParent.noteWatcherWithin();
            }
            node.inheritThroughout();
            ui.drawnTree.moved(node);
            ui.transforms.joined(node);
            ui.masks.rescaled(node);
            node.reshaped(false);
            ui.events.broadcast(node, Events.SURROUNDINGS);
            if (oldCanvas != newParent.canvas) {
                ui.events.broadcast(node, Events.CANVAS_HIERARCHY);
            }
            ui.events.broadcast(node, Events.PARENT);
            if (tellsWatchers && !node.isDying()) {
                ui.visibility.tellWatchers(node);
            }
            childrenChanged(oldParent);
            childrenChanged(newParent);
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
                ui.drawnTree.moved(node);
                childrenChanged(node.parent);
            }
        }
    }

    void setActive(Node node, boolean active) {
        try (var held = ui.threads.hold()) {
            if (node.isAlive() && active != node.isActiveSelf()) {
                node.setActiveSelf(active);
                if (!node.isRoot()) {
                    node.siblings().activeChanged(node);
                }
                node.inheritThroughout();
                ui.events.broadcast(node, Events.SURROUNDINGS);
                childrenChanged(node.parent);
            }
        }
    }

    /** Follows a canvas on a node being added, removed, switched or set to sort differently. */
    void canvasChanged(Node node) {
        try (var held = ui.threads.hold()) {
            if (!node.isDying()) {
                node.inheritThroughout();
                ui.drawnTree.moved(node);
                ui.events.broadcast(node, Events.SURROUNDINGS);
                ui.events.broadcast(node, Events.CANVAS_HIERARCHY);
            }
        }
    }

    void destroy(Node top) {
        try (var held = ui.threads.hold()) {
            if (top.isDying()) {
                return;
            }
            if (!top.isRoot()) {
                unlink(top);
            }
            // From here on the subtree refuses every change, so callbacks cannot disturb the walks below.
            for (Node node = top; node != null; node = node.nextWithin(top, true)) {
                node.startDying();
            }
            ui.canvases.displaceWithin(top);
            ui.events.broadcast(top, Events.LIVENESS);
            ui.events.broadcast(top, Events.DESTROY);
            ui.events.broadcast(top, Events.DETACH);
            for (Node node = top; node != null; node = node.nextWithin(top, true)) {
                ui.transforms.destroyed(node);
                node.die(true);
            }
            childrenChanged(top.parent);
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

    private void childrenChanged(Node parent) {
        ui.observers.childrenChanged(parent);
        if (parent.hearsLayout()) {
            ui.events.send(parent, Events.CHILDREN);
        }
    }

    private static void link(Node node) {
        Node parent = node.parent;
        if (parent.children == null) {
            parent.children = new Children();
        }
        parent.children.append(node);
        node.linked();
    }

    private void unlink(Node node) {
        ui.transforms.leaving(node);
        node.dependOn(0);
        node.siblings().remove(node);
    }
}

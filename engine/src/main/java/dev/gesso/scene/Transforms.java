package dev.gesso.scene;

import dev.gesso.internal.table.Bases;
import dev.gesso.internal.table.Elements;
import dev.gesso.internal.table.Spaces;
import dev.gesso.internal.table.ViewRecords;
import dev.gesso.internal.util.IdMap;
import dev.gesso.internal.util.Lists;
import dev.gesso.internal.util.OutOfLine;
import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix4x3f;

/**
 * Keeps the GPU's transforms equal to the tree's, and passes size changes down.
 *
 * <p>Some nodes own a <em>space</em>: a matrix and an alpha that the vertex shader applies to everything below them.
 * Every element, and every other space, is stored relative to the nearest space above it. So a change to a node rewrites
 * only the records between it and the next spaces down, its <em>load</em>.
 *
 * <p>A node gets a space when its load passes {@link #MAX_LOAD}, and keeps it. That bounds the cost of any setter by a
 * constant, small enough to pay at once: there is no transform phase and no cached matrix. Root canvases, masks,
 * canvas groups, dimmers, watched nodes and nodes that leave the plane get a space too, as an element's record has no room for what they do.
 */
final class Transforms {
    private static final int MAX_LOAD = 32;

    // What a turn seldom needs.
    private static final OutOfLine<Node> POSED = new OutOfLine<>(node -> node.ui.transforms.posed(node));
    private static final OutOfLine<Node> FOLLOW_STEP = new OutOfLine<>(Transforms::followStep);

    /** For a caller that needs a matrix for a moment. */
    final Matrix4x3f result = new Matrix4x3f();

    final ScreenMapping screen = new ScreenMapping();

    /** The node of each space, until it is destroyed. */
    final IdMap<Node> owners = new IdMap<>();

    private final Bases bases;
    private final Spaces spaces;
    private final Events events;
    private final ElementPlacer placer;
    private final Matrix4x3f step = new Matrix4x3f();
    private final Matrix4x3f product = new Matrix4x3f();

    /** Callbacks may resize other nodes, so each walk lists its own on this stack before any is told. */
    private final List<Node> resizedNodes = new ArrayList<>();

    /** The nodes that have moved while moves are postponed, and how many calls are postponing them. */
    private final List<Node> postponed = new ArrayList<>();

    private int postponers;

    Transforms(Elements elements, Spaces spaces, Events events) {
        placer = new ElementPlacer(elements, this::writeSpace);
        bases = elements.bases;
        this.spaces = spaces;
        this.events = events;
    }

    /** Follows any change to a node's place in its parent. */
    void posed(Node node) {
        followStep(node);
        if (!node.hasSpace() && (!node.pose.staysInPlane() || node.isTop())) {
            giveSpace(node);
        } else {
            placer.writeSubtree(node, true);
        }
    }

    /** Follows a change to a node's position alone. */
    void moved(Node node) {
        if (node.isTop()) {
            posed(node);
        } else if (node.hasSpace()) {
            writeSpace(node);
        } else if (postponers == 0 || node.isLeafInParentSpace()) {
            placer.writeSubtree(node, false);
        } else if (!node.isMovePostponed() && (node.parent.hasSpace() || !node.parent.isMovePostponed())) {
            try (var held = node.ui.threads.hold()) {
                node.setMovePostponed(true);
                postponed.add(node);
            }
        }
    }

    /** Until {@link #resumeMoves}, only lists what moves. Layout moves a node, then its children, once for each axis. */
    void postponeMoves() {
        postponers++;
    }

    void resumeMoves() {
        if (--postponers == 0) {
            writePostponedMoves();
        }
    }

    /** Brings the tables up to date for a reader that cannot wait. */
    void writePostponedMoves() {
        for (int i = 0; i < postponed.size(); i++) {
            Node node = postponed.get(i);
            if (node.isMovePostponed() && !node.isDying()) {
                placer.writeSubtree(highestPostponed(node), false);
            }
        }
        postponed.clear();
    }

    /** Follows a change to a node's rotation or scale alone. */
    void turned(Node node) {
        Pose pose = node.pose;
        if (node.isLeafInParentSpace() && node.element != Node.NONE && pose.staysInPlane()) {
            bases.turn(node.element, pose.m00(), pose.m01(), pose.m10(), pose.m11(), pose.scaleZ);
            node.graphicMoved();
            if (node.hasGlyphsWithin()) {
                FOLLOW_STEP.run(node);
            }
        } else {
            POSED.run(node);
        }
    }

    /** Layout reaches children before their parents too, and a parent's walk covers those in its space. */
    private static Node highestPostponed(Node node) {
        Node highest = node;
        for (Node above = node.parent; !above.hasSpace(); above = above.parent) {
            highest = above.isMovePostponed() ? above : highest;
        }
        return highest;
    }

    private static void followStep(Node node) {
        if (node.hasGlyphsWithin() && node.pose.takeStep()) {
            node.ui.magnifications.changed(node);
        }
    }

    /** Follows a change to a node's size along some axes, or none, which may move and resize its children. */
    void resized(Node node, int axes) {
        if (affectsChildren(node, axes)) {
            resizedWithChildren(node, false);
        } else if (axes != 0) {
            events.sendResized(node);
        }
    }

    /** Follows a change to a node's pivot, which moves all its children, and perhaps to its size. */
    void repivoted(Node node) {
        if (node.graphic != null) {
            node.graphic.syncClipped();
        }
        for (Node child = node.firstChild(); child != null; child = child.nextSibling) {
            child.dependOn(child.dependentAxes());
        }
        resizedWithChildren(node, true);
    }

    /** Accounts for a node that has just been linked to its parent. */
    void joined(Node node) {
        addLoad(node.parent, weight(node));
    }

    /** Accounts for a node that is about to be unlinked from its parent. */
    void leaving(Node node) {
        addLoad(node.parent, -weight(node));
    }

    void destroyed(Node node) {
        if (node.hasSpace()) {
            node.ui.culling.spaceDestroyed(node.space);
            owners.put(node.space, null);
            spaces.free(node.space);
        }
    }

    /** Tells raycasting and culling of a change to the transform, parent or clip of a node's space. */
    void spaceChanged(Node node) {
        node.ui.graphicRegistry.spaceChanged(node);
        node.ui.culling.spaceChanged(node.space);
    }

    /** Makes sure that a node owns a space, and that the space is up to date. */
    void giveSpace(Node node) {
        if (!node.hasSpace()) {
            allocateSpace(node);
        } else {
            node.ui.threads.check();
            writeSpace(node);
        }
    }

    private void allocateSpace(Node node) {
        try (var held = node.ui.threads.hold()) {
            int load = weight(node) - 1;
            node.space = spaces.allocate();
            owners.put(node.space, node);
            writeSpace(node);
            writeElement(node);
            for (Node child = node.firstChild(); child != null; child = child.nextSibling) {
                placer.writeSubtree(child, true);
            }
            if (!node.isRoot()) {
                addLoad(node.parent, -load);
            }
        }
    }

    /** Does so for a component that works through its node's space, unless it has no node or that is being destroyed. */
    static void giveSpace(UIBehaviour component) {
        Node node = component.node;
        if (node != null && !node.isDying()) {
            node.ui.transforms.giveSpace(node);
        }
    }

    void writeElement(Node node) {
        placer.writeElement(node);
    }

    Matrix4x3f localToWorld(Node node, Matrix4x3f dest) {
        return localToTop(node, dest).localMatrix(step).mul(dest, dest);
    }

    /** Finds the matrix from a node's space to that of the top above it, and returns that top. */
    Node localToTop(Node node, Matrix4x3f dest) {
        node.ui.threads.check();
        dest.identity();
        Node at = node;
        for (; !at.isTop(); at = at.parent) {
            at.localMatrix(step).mul(dest, dest);
        }
        return at;
    }

    private void writeSpace(Node node) {
        boolean top = node.isTop();
        node.localMatrix(product);
        Node above = node.parent;
        for (; !above.hasSpace(); above = above.parent) {
            if (!top) {
                above.localMatrix(step).mul(product, product);
            }
        }
        Canvas root = top ? node.ownCanvas() : null;
        if (top) {
            spaces.setRootTransform(
                    node.space, product, root == null || root.view == null ? ViewRecords.NONE : root.view.block);
        } else {
            spaces.setTransform(node.space, product, above.space);
        }
        spaces.setFlags(node.space, node.endsClips(), root != null && root.isPixelPerfect());
        if (node.isInWorld()) {
            node.ui.canvases.order.distancesChanged();
        }
        spaceChanged(node);
        node.graphicMoved();

        CanvasGroup group = null;
        float dimmed = 1;
        for (UIBehaviour component = node.firstComponent; component != null; component = component.next) {
            if (component instanceof CanvasGroup found && found.isEnabled()) {
                group = found;
            } else if (component instanceof Dimmer dimmer && dimmer.isEnabled()) {
                dimmed *= dimmer.alpha();
            } else if (component instanceof TransformWatcher watcher) {
                watcher.spaceWritten();
            }
        }
        float alpha = group == null ? 1 : group.alpha();
        if (group != null && group.ignoreParentGroups()) {
            spaces.setAlpha(node.space, alpha, Spaces.NONE);
        } else {
            spaces.setAlpha(node.space, alpha * dimmed, node.isRoot() ? Spaces.NONE : above.space);
        }
    }

    private void resizedWithChildren(Node top, boolean repivoted) {
        try (var held = top.ui.threads.hold()) {
            int start = resizedNodes.size();
            resizedNodes.add(top);
            postponeMoves();
            try {
                Node node = top.nextWithin(top, true);
                while (node != null) {
                    int axes = node.resolveSize();
                    if (repivoted || node.dependsOnParentSize()) {
                        moved(node);
                    }
                    if (axes != 0 && (node.firstComponent != null || node.parentHearsLayout())) {
                        resizedNodes.add(node);
                    }
                    node = node.nextWithin(top, affectsChildren(node, axes));
                }
            } finally {
                resumeMoves();
            }
            for (int i = start, end = resizedNodes.size(); i < end; i++) {
                events.sendResized(resizedNodes.get(i));
            }
            Lists.truncate(resizedNodes, start);
        }
    }

    private static boolean affectsChildren(Node node, int axes) {
        return node.children != null && node.children.dependOn(axes);
    }

    /** Returns how much a node adds to its parent's load. */
    private static int weight(Node node) {
        return node.hasSpace() || node.children == null ? 1 : 1 + node.children.load;
    }

    private void addLoad(Node from, int change) {
        // The space goes to the lowest node with half the load. If the overloaded one got it, a chain that grows
        // downwards would end with a space on every level.
        Node halfLoaded = null;
        boolean overloaded = false;
        for (Node node = from; !node.hasSpace() && node.children != null; node = node.parent) {
            int load = node.children.load += change;
            if (halfLoaded == null && load > MAX_LOAD / 2) {
                halfLoaded = node;
            }
            overloaded |= load > MAX_LOAD;
        }
        if (overloaded && halfLoaded != null) {
            giveSpace(halfLoaded);
        }
    }
}

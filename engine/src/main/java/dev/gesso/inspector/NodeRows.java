package dev.gesso.inspector;

import dev.gesso.scene.Node;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The application's tree as a list of rows. It is listed again only after a change that shows in it. */
final class NodeRows {
    /** A new inspector opens the tree level by level, as far as stays within so many rows. */
    private static final int FIRST_ROWS = 16;

    /** Each row's node, which may have been destroyed since the last {@link #relist}. */
    final List<Node> nodes = new ArrayList<>();

    private final Node root;
    private final Node excluded;
    private final Set<Node> expanded = new HashSet<>();
    private boolean stale = true;

    NodeRows(Node excluded) {
        this.excluded = excluded;
        root = excluded.ui().root();
        ArrayDeque<Node> parents = new ArrayDeque<>(List.of(root));
        int shown = 0;
        while (!parents.isEmpty()) {
            Node parent = parents.remove();
            if (parent != excluded && shown + parent.childCount() <= FIRST_ROWS && parent.childCount() > 0) {
                shown += parent.childCount();
                expanded.add(parent);
                for (Node child = parent.firstChild(); child != null; child = child.nextSibling()) {
                    parents.add(child);
                }
            }
        }
    }

    boolean isExpanded(Node node) {
        return expanded.contains(node);
    }

    void setExpanded(Node node, boolean expand) {
        stale |= expand ? expanded.add(node) : expanded.remove(node);
    }

    /** Expands or collapses a node and all below it. */
    void setExpandedThroughout(Node top, boolean expand) {
        for (Node node = top; node != null; node = node.nextWithin(top, true)) {
            if (node.childCount() > 0) {
                setExpanded(node, expand);
            }
        }
    }

    void expandAncestors(Node node) {
        for (Node parent = node.parent(); parent != null; parent = parent.parent()) {
            setExpanded(parent, true);
        }
    }

    void childrenChanged(Node parent) {
        stale = stale || parent == root || expanded.contains(parent);
    }

    /** Brings the rows up to date, and returns whether they may have changed. */
    boolean relist() {
        if (!stale) {
            return false;
        }
        stale = false;
        expanded.removeIf(Node::isDestroyed);
        nodes.clear();
        Node node = root.firstChild();
        while (node != null) {
            if (node != excluded) {
                nodes.add(node);
            }
            node = node.nextWithin(root, node.childCount() > 0 && expanded.contains(node));
        }
        return true;
    }
}

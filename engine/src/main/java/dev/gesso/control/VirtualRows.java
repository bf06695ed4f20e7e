package dev.gesso.control;

import dev.gesso.event.EventSystem;
import dev.gesso.scene.AnchorPreset;
import dev.gesso.scene.Node;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Deals a virtual view's rows out to its items. Those in use are siblings in the order of their items, so drawing and Tab follow
 * that. A row that is selected, or that a pointer is on or holds, keeps its item.
 */
final class VirtualRows {
    private final VirtualView view;
    private final RowAdapter adapter;

    /** By rising index. */
    private List<VirtualRow> used = new ArrayList<>();

    private List<VirtualRow> next = new ArrayList<>();

    /** Just out of use, and still active. */
    private final ArrayDeque<VirtualRow> loose = new ArrayDeque<>();

    private final List<VirtualRow> spare = new ArrayList<>();

    VirtualRows(VirtualView view, RowAdapter adapter) {
        this.view = view;
        this.adapter = Objects.requireNonNull(adapter, "adapter");
    }

    int size() {
        return used.size();
    }

    VirtualRow get(int i) {
        return used.get(i);
    }

    /** Returns the row that shows an item, if one does. */
    @Nullable
    VirtualRow ofItem(int index) {
        int i = firstFrom(index);
        return i < used.size() && used.get(i).index == index && !used.get(i).isDestroyed() ? used.get(i) : null;
    }

    /** Returns the place of the first row whose item is at or after an index. */
    int firstFrom(int index) {
        int i = 0;
        while (i < used.size() && used.get(i).index < index) {
            i++;
        }
        return i;
    }

    /** Returns whether navigation can select something in the rows of a range of items, whose end is exclusive. */
    boolean haveControls(int first, int end) {
        for (int i = firstFrom(first); i < used.size() && used.get(i).index < end; i++) {
            if (!used.get(i).controls().isEmpty()) {
                return true;
            }
        }
        return false;
    }

    /** Returns the row that a node is or lies in. */
    @Nullable
    VirtualRow around(@Nullable Node descendant) {
        Node node = descendant;
        while (node != null && node.parent() != view.content()) {
            node = node.parent();
        }
        return node == null ? null : node.component(VirtualRow.class);
    }

    /** Renumbers the rows after an edit, and switches off those whose items have gone. */
    void splice(int index, int removed, int inserted) {
        int firstGone = spare.size();
        for (int i = used.size() - 1; i >= 0 && used.get(i).index >= index; i--) {
            VirtualRow row = used.get(i);
            if (row.index < index + removed) {
                row.index = VirtualRow.NO_ITEM;
                spare.add(used.remove(i));
            } else {
                row.index += inserted - removed;
                // It may show its number, or a stripe.
                row.needsBinding |= inserted != removed;
            }
        }
        for (int i = spare.size() - 1; i >= firstGone; i--) {
            switchOff(spare.get(i));
        }
    }

    /** Gives a row to each item of two ranges, whose ends are exclusive, and takes the rest out of use. */
    void cover(int first, int end, int otherFirst, int otherEnd) {
        int kept = 0;
        for (int i = 0; i < used.size(); i++) {
            VirtualRow row = used.get(i);
            boolean wanted =
                    (row.index >= first && row.index < end) || (row.index >= otherFirst && row.index < otherEnd);
            if (!row.isDestroyed() && (wanted || isHeld(row))) {
                used.set(kept++, row);
            } else if (!row.isDestroyed()) {
                loose.add(row);
            }
        }
        int taken = 0;
        try {
            for (int index = Math.min(first, otherFirst); index < Math.max(end, otherEnd); index++) {
                if (index >= Math.min(end, otherEnd)) {
                    index = Math.max(index, Math.max(first, otherFirst));
                }
                while (taken < kept && used.get(taken).index <= index) {
                    next.add(used.get(taken++));
                }
                if (next.isEmpty() || next.get(next.size() - 1).index != index) {
                    assign(index);
                }
            }
        } finally {
            while (taken < kept) {
                next.add(used.get(taken++));
            }
            List<VirtualRow> old = used;
            used = next;
            next = old;
            next.clear();
            while (!loose.isEmpty()) {
                spare.add(loose.element());
                switchOff(loose.remove());
            }
        }
    }

    private void assign(int index) {
        VirtualRow row = loose.isEmpty() ? takeSpare() : loose.remove();
        row.index = index;
        row.needsBinding = true;
        row.needsPlacing = true;
        Node node = row.node();
        Node previous = next.isEmpty() ? null : next.get(next.size() - 1).node();
        if (previous == null) {
            node.setAsFirstSibling();
        } else if (previous.nextSibling() != node) {
            int place = previous.siblingIndex();
            node.setSiblingIndex(node.siblingIndex() < place ? place : place + 1);
        }
        next.add(row);
        node.setActive(true);
    }

    private VirtualRow takeSpare() {
        for (int i = spare.size() - 1; i >= 0; i--) {
            if (spare.get(i).isDestroyed()) {
                spare.remove(i);
            } else if (!isHeld(spare.get(i))) {
                return spare.remove(i);
            }
        }
        Node content = view.content();
        int before = content.childCount();
        IntConsumer binder = adapter.createRow(content);
        if (content.childCount() != before + 1) {
            throw new IllegalStateException("A RowAdapter must add one child to the content for each row, but added "
                    + (content.childCount() - before));
        }
        Objects.requireNonNull(binder, "The RowAdapter returned no binder");
        return content.child(before)
                .setAnchorsKeepingRect(AnchorPreset.TOP_LEFT)
                .add(new VirtualRow(view, binder));
    }

    private static boolean isHeld(VirtualRow row) {
        EventSystem events = EventSystem.of(row.ui());
        Node selected = events.selected();
        return events.isHeld(row.node())
                || events.isHovered(row.node())
                || (selected != null && selected.isChildOf(row.node()));
    }

    private static void switchOff(VirtualRow row) {
        row.index = VirtualRow.NO_ITEM;
        if (!row.isDestroyed()) {
            row.node().setActive(false);
        }
    }
}

package dev.gesso.control.internal.virtual;

import dev.gesso.event.EventSystem;
import dev.gesso.scene.AnchorPreset;
import dev.gesso.scene.Node;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Makes a virtual view's rows, and assigns them to items. Those in use are siblings in the order of their items, so drawing and Tab follow
 * that. A row that is selected, or that a pointer is on or holds, keeps its item.
 */
final class RowPool {
    private final Recycler recycler;
    private final Function<Node, IntConsumer> adapter;
    private final EventSystem events;

    /** The rows that have items, by rising index. */
    private final List<Row> used = new ArrayList<>();

    /** Rows that {@link #cover} has just freed. They are still active, so they are the cheapest to reuse. */
    private final ArrayDeque<Row> loose = new ArrayDeque<>();

    /** Rows that are switched off. */
    private final List<Row> spare = new ArrayList<>();

    RowPool(Recycler recycler, Function<Node, IntConsumer> adapter) {
        this.recycler = recycler;
        this.adapter = adapter;
        events = EventSystem.of(recycler.content.ui());
    }

    int size() {
        return used.size();
    }

    Row get(int i) {
        return used.get(i);
    }

    /** Returns the row that shows an item, if one does. */
    @Nullable Row ofItem(int index) {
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

    /** Returns the row that a node is or lies in. */
    @Nullable Row around(@Nullable Node descendant) {
        Node node = descendant;
        while (node != null && node.parent() != recycler.content) {
            node = node.parent();
        }
        return node == null ? null : node.component(Row.class);
    }

    /** Renumbers the rows after an edit, and switches off those whose items have gone. */
    void splice(int index, int removed, int inserted) {
        int firstGone = spare.size();
        for (int i = used.size() - 1; i >= 0 && used.get(i).index >= index; i--) {
            Row row = used.get(i);
            if (row.index < index + removed) {
                row.index = Recycler.NO_ITEM;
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
        for (int i = used.size() - 1; i >= 0; i--) {
            Row row = used.get(i);
            boolean wanted =
                    (row.index >= first && row.index < end) || (row.index >= otherFirst && row.index < otherEnd);
            if (row.isDestroyed()) {
                used.remove(i);
            } else if (!wanted && !isHeld(row)) {
                loose.addFirst(used.remove(i));
            }
        }
        try {
            fill(first, end);
            fill(otherFirst, otherEnd);
        } finally {
            while (!loose.isEmpty()) {
                spare.add(loose.element());
                switchOff(loose.remove());
            }
        }
    }

    private void fill(int first, int end) {
        for (int index = first, place = firstFrom(first); index < end; index++, place++) {
            if (place == used.size() || used.get(place).index != index) {
                assign(index, place);
            }
        }
    }

    private void assign(int index, int place) {
        assert place == 0 || used.get(place - 1).index < index : "Rows are in the order of their items";
        Row row = loose.isEmpty() ? takeSpare() : loose.remove();
        row.index = index;
        row.needsBinding = true;
        row.needsPlacing = true;
        Node node = row.node();
        Node previous = place == 0 ? null : used.get(place - 1).node();
        if (previous == null) {
            node.setAsFirstSibling();
        } else if (previous.nextSibling() != node) {
            int before = previous.siblingIndex();
            node.setSiblingIndex(node.siblingIndex() < before ? before : before + 1);
        }
        used.add(place, row);
        node.setActive(true);
    }

    private Row takeSpare() {
        for (int i = spare.size() - 1; i >= 0; i--) {
            if (spare.get(i).isDestroyed()) {
                spare.remove(i);
            } else if (!isHeld(spare.get(i))) {
                return spare.remove(i);
            }
        }
        Node content = recycler.content;
        int before = content.childCount();
        IntConsumer binder = adapter.apply(content);
        if (content.childCount() != before + 1) {
            throw new IllegalStateException("A RowAdapter must add one child to the content for each row, but added "
                    + (content.childCount() - before));
        }
        Objects.requireNonNull(binder, "The RowAdapter returned no binder");
        return content.child(before)
                .setAnchorsKeepingRect(AnchorPreset.TOP_LEFT)
                .add(new Row(recycler, binder));
    }

    private boolean isHeld(Row row) {
        Node selected = events.selected();
        return events.isHeld(row.node())
                || events.isHovered(row.node())
                || (selected != null && selected.isChildOf(row.node()));
    }

    private static void switchOff(Row row) {
        row.index = Recycler.NO_ITEM;
        if (!row.isDestroyed()) {
            row.node().setActive(false);
        }
    }
}

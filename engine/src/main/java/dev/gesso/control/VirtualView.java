package dev.gesso.control;

import static dev.gesso.check.internal.Checks.requireNotNegative;

import dev.gesso.control.internal.virtual.Lines;
import dev.gesso.control.internal.virtual.Recycler;
import dev.gesso.event.KeyEvent;
import dev.gesso.layout.Padding;
import dev.gesso.scene.Node;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What {@link VirtualList} and {@link VirtualGrid} share: any number of items, which scroll vertically and are shown by about as
 * many rows as fit the view. Tell it of each change to the items straight after making it; rows follow in the next update.
 *
 * <p>What is in view stays still when items come, go or change size above it. A row keeps its item for as long as it is selected,
 * hovered, pressed or dragged, however far the view scrolls.
 */
public abstract class VirtualView extends ScrollView {
    final Recycler recycler = (Recycler) scroller;
    final Lines lines = recycler.lines;

    VirtualView(Node content, RowAdapter adapter, Lines.Shape shape) {
        super(view -> new Recycler(
                view,
                content,
                shape,
                Objects.requireNonNull(adapter, "adapter")::createRow,
                Selectable::isNavigableAt));
    }

    // The items

    /** Returns how many items there are, at first 0. */
    public final int itemCount() {
        return lines.itemCount();
    }

    /** Says that all the items are new, and how many there are. The view stays at the same index. */
    public final void setItemCount(int newCount) {
        recycler.splice(0, itemCount(), newCount);
    }

    /** Says that some items are new, the first of them at an index. */
    public final void itemsInserted(int index, int inserted) {
        Objects.checkFromToIndex(0, index, itemCount());
        recycler.splice(index, 0, inserted);
    }

    /** Says that some items have gone, the first of them from an index. */
    public final void itemsRemoved(int index, int removed) {
        Objects.checkFromIndexSize(index, removed, itemCount());
        recycler.splice(index, removed, 0);
    }

    /** Says that some items are the same ones, but look different. */
    public final void itemsChanged(int index, int changed) {
        recycler.rebind(index, changed);
    }

    /** Returns the item that a row, or a node in it, shows now; or -1. */
    public final int indexOf(@Nullable Node descendant) {
        return recycler.indexOf(descendant);
    }

    /** Returns the item of the nearest row at or above a node, in whatever view; or -1. Listeners on a row ask this. */
    public static int itemAt(Node node) {
        return Recycler.itemAt(node);
    }

    /** Returns the row that shows an item, or null if it has none. */
    public final @Nullable Node rowOf(int index) {
        return recycler.rowOf(index);
    }

    /** Returns the first item that is at least partly in view, or -1 if there are none. */
    public final int firstVisibleIndex() {
        return recycler.firstVisibleIndex();
    }

    /** Returns the last item that is at least partly in view, or -1 if there are none. */
    public final int lastVisibleIndex() {
        return recycler.lastVisibleIndex();
    }

    /** Scrolls as little as brings an item into view. */
    public final void scrollTo(int index) {
        recycler.scrollTo(index, Recycler.NEAREST);
    }

    /** Scrolls an item to the view's top for 0, its middle for 0.5, or its bottom for 1, as far as the ends allow. */
    public final void scrollTo(int index, float alignment) {
        if (!(alignment >= 0 && alignment <= 1)) {
            throw new IllegalArgumentException("An alignment must be from 0 to 1, not " + alignment);
        }
        recycler.scrollTo(index, alignment);
    }

    /** Scrolls an item into view, and selects a control in its row, in the next update. */
    public final void selectItem(int index) {
        recycler.select(index);
    }

    // Spacing

    /** Returns the room round all the items together. */
    public final Padding padding() {
        return recycler.padding();
    }

    /** Sets the room round all the items together. */
    public final void setPadding(Padding newPadding) {
        recycler.setPadding(Objects.requireNonNull(newPadding, "padding"));
    }

    /** Returns the gap between neighbours. */
    public final float spacing() {
        return lines.spacing();
    }

    /** Sets the gap between neighbours. */
    public final void setSpacing(float gap) {
        recycler.reshape(lines.shape(), requireNotNegative(this, "spacing", gap));
    }

    // Input

    @Override
    public void onReveal(Node descendant) {
        recycler.reveal(descendant);
    }

    /** Page Up, Page Down, Home and End move the selection. */
    @Override
    public boolean onKey(KeyEvent event) {
        return recycler.focus.index() == Recycler.NO_ITEM ? super.onKey(event) : recycler.focus.onKey(event);
    }
}

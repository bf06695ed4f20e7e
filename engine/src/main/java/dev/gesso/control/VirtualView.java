package dev.gesso.control;

import static dev.gesso.check.internal.Checks.requireNotNegative;
import static dev.gesso.control.VirtualRow.NO_ITEM;

import dev.gesso.control.internal.part.Parts;
import dev.gesso.event.EventSystem;
import dev.gesso.event.Key;
import dev.gesso.event.KeyEvent;
import dev.gesso.event.MoveDirection;
import dev.gesso.layout.Axis;
import dev.gesso.layout.Padding;
import dev.gesso.scene.AnchorPreset;
import dev.gesso.scene.Node;
import java.util.Objects;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * What {@link VirtualList} and {@link VirtualGrid} share: any number of items, which scroll vertically and are shown by about as
 * many rows as fit the view. Tell it of each change to the items straight after making it; rows follow in the next update.
 *
 * <p>What is in view stays still when items come, go or change size above it. A row keeps its item for as long as it is selected,
 * hovered, pressed or dragged, however far the view scrolls.
 */
public abstract class VirtualView extends ScrollView {
    private static final int FEW_ITEMS = 32;

    final VirtualRows rows;

    private final VirtualFocus focus;
    private final VirtualWindow window;
    private final Vector3f scale = new Vector3f();
    private final Quaternionf rotation = new Quaternionf();
    private Padding padding = Padding.NONE;
    private float spacing;
    private int count;
    private float width;

    /** An item in view, which edits leave where it is on the screen. */
    private int anchor;

    private int target = NO_ITEM;

    /** NaN to move as little as possible. */
    private float targetAlignment;

    VirtualView(Node content, RowAdapter adapter) {
        super(content);
        x.enabled = false;
        rows = new VirtualRows(this, adapter);
        window = new VirtualWindow(this, rows);
        focus = new VirtualFocus(this, rows, EventSystem.of(content.ui()));
        content.setSize(0, 0).snapTo(AnchorPreset.TOP_LEFT);
    }

    // The items

    /** Returns how many items there are, at first 0. */
    public final int itemCount() {
        return count;
    }

    /** Says that all the items are new, and how many there are. The view stays at the same index. */
    public final void setItemCount(int newCount) {
        splice(0, count, newCount);
    }

    /** Says that some items are new, the first of them at an index. */
    public final void itemsInserted(int index, int inserted) {
        Objects.checkFromToIndex(0, index, count);
        splice(index, 0, inserted);
    }

    /** Says that some items have gone, the first of them from an index. */
    public final void itemsRemoved(int index, int removed) {
        Objects.checkFromIndexSize(index, removed, count);
        splice(index, removed, 0);
    }

    /** Says that some items are the same ones, but look different. */
    public final void itemsChanged(int index, int changed) {
        try (var held = Parts.holdUi(this)) {
            Objects.checkFromIndexSize(index, changed, count);
            double before = beginEdit();
            remeasure(index, changed);
            for (int i = rows.firstFrom(index); i < rows.size() && rows.get(i).index < index + changed; i++) {
                rows.get(i).needsBinding = true;
            }
            endEdit(before);
        }
    }

    /** Returns the item that a row, or a node in it, shows now; or -1. */
    public final int indexOf(@Nullable Node descendant) {
        VirtualRow row = rows.around(descendant);
        return row == null ? NO_ITEM : row.index;
    }

    /** Returns the item of the nearest row at or above a node, in whatever view; or -1. Listeners on a row ask this. */
    public static int itemAt(Node node) {
        VirtualRow row = node.componentInParent(VirtualRow.class);
        return row == null ? NO_ITEM : row.index;
    }

    /** Returns the row that shows an item, or null if it has none. */
    public final @Nullable Node rowOf(int index) {
        VirtualRow row = rows.ofItem(index);
        return row == null ? null : row.node();
    }

    /** Returns the first item that is at least partly in view, or -1 if there are none. */
    public final int firstVisibleIndex() {
        return count == 0 ? NO_ITEM : firstOf(topLine());
    }

    /** Returns the last item that is at least partly in view, or -1 if there are none. */
    public final int lastVisibleIndex() {
        return count == 0 ? NO_ITEM : firstOf(bottomLine() + 1L) - 1;
    }

    /** Scrolls as little as brings an item into view. */
    public final void scrollTo(int index) {
        aimAt(index, Float.NaN);
    }

    /** Scrolls an item to the view's top for 0, its middle for 0.5, or its bottom for 1, as far as the ends allow. */
    public final void scrollTo(int index, float alignment) {
        if (!(alignment >= 0 && alignment <= 1)) {
            throw new IllegalArgumentException("An alignment must be from 0 to 1, not " + alignment);
        }
        aimAt(index, alignment);
    }

    /** Scrolls an item into view, and selects a control in its row, in the next update. */
    public final void selectItem(int index) {
        if (Objects.checkIndex(index, count) != target) {
            scrollTo(index);
        }
        focus.request(index);
    }

    // Spacing

    /** See {@link #setPadding}. */
    public final Padding padding() {
        return padding;
    }

    /** Sets the room round all the items together. */
    public final void setPadding(Padding newPadding) {
        padding = Objects.requireNonNull(newPadding, "padding");
        width = Float.NaN;
        setEdited();
    }

    /** See {@link #setSpacing}. */
    public final float spacing() {
        return spacing;
    }

    /** Sets the gap between neighbours. */
    public final void setSpacing(float gap) {
        try (var held = Parts.holdUi(this)) {
            requireNotNegative(this, "spacing", gap);
            double before = beginEdit();
            spacing = gap;
            resize(0, count, count);
            endReshape(before);
        }
    }

    // Input

    @Override
    public void onReveal(Node descendant) {
        int index = indexOf(descendant);
        if (index != NO_ITEM) {
            scrollTo(index);
            // Another move may come before the next update, and needs this item's neighbours.
            if (window.isCurrent()) {
                window.deal(focus.index());
            }
        }
    }

    /** Page Up, Page Down, Home and End move the selection. */
    @Override
    public boolean onKey(KeyEvent event) {
        int from = focus.index();
        if (from == NO_ITEM) {
            return super.onKey(event);
        }
        if (event.key() == Key.TAB) {
            reachNextControl(from, event.has(KeyEvent.SHIFT) ? -1 : 1);
        }
        int to = from;
        if (pageSign(event) != 0) {
            int line = from / columns();
            int reached = lineNear(middleOf(line) + pageSign(event) * PAGE * y.view());
            int lines = reached == line ? pageSign(event) : reached - line;
            to = (int) Math.max(from % columns(), Math.min(count - 1, from + (long) lines * columns()));
        } else if (event.modifiers() == 0 && (event.key() == Key.HOME || event.key() == Key.END)) {
            to = event.key() == Key.HOME ? 0 : count - 1;
        }
        if (to != from) {
            selectItem(to);
        }
        return to != from;
    }

    /** Before a move from the selection, gives rows to what it may go to in the views round it, however far off that is. */
    static void prepareMove(Node selected, MoveDirection direction) {
        for (Node at = selected; at != null && !direction.isHorizontal(); at = at.parent()) {
            VirtualRow row = at.component(VirtualRow.class);
            if (row != null && row.index != NO_ITEM) {
                row.view.reachNextControl(row.index, -direction.y());
            }
        }
    }

    private void reachNextControl(int item, int sign) {
        if (isActiveAndEnabled() && hasContentInView() && !window.isDealing()) {
            window.reachNextControl(item, sign);
        }
    }

    // The shape, in lines of items. Offsets leave out the padding, and each line's length includes one gap.

    abstract int columns();

    abstract float itemWidth();

    /** Returns where a line starts, or for their count where the last ends. */
    abstract double lineStart(int line);

    /** Returns the line at an offset, which need not exist. */
    abstract long lineAt(double offset);

    /** Takes the width that the items have together. */
    abstract void fit(float innerWidth);

    /** Returns where the last line would end at another width, or less if that is not known. */
    abstract double endAt(float innerWidth);

    /** Follows some items being replaced by others, before the count has changed. */
    void resize(int index, int removed, int inserted) {}

    /** Follows a change to some items. */
    void remeasure(int index, int changed) {}

    /** Reads the heights of rows that have been bound and placed. */
    void measureRows() {}

    /** Follows a change in the size that a row asks for. */
    void rowChanged() {}

    /** Has the rows dealt and placed again. */
    final void invalidateRows() {
        window.invalidate();
        setDirty();
    }

    // Edits

    /** Returns where the anchor is, to be given to {@link #endEdit}. */
    final double beginEdit() {
        if (window.isDealing()) {
            throw new IllegalStateException(
                    "The items of " + this + " cannot change while it makes or binds rows; use onScrolled");
        }
        if (count > 0 && (anchor / columns() < topLine() || anchor / columns() > bottomLine())) {
            anchor = firstVisibleIndex();
        }
        return lineStart(anchor / columns());
    }

    final void endEdit(double anchorWas) {
        y.shift(lineStart(anchor / columns()) - anchorWas);
        if (y.view() > 0) {
            y.resize(y.view(), length());
        }
        window.invalidate();
        setEdited();
    }

    /** Ends an edit that may have changed the size of every item. */
    final void endReshape(double anchorWas) {
        fit(innerWidth());
        for (int i = 0; i < rows.size(); i++) {
            rows.get(i).needsMeasuring = true;
        }
        endEdit(anchorWas);
    }

    /** Returns what an index becomes in an edit. That of a removed item goes to what takes its place. */
    static int follow(int item, int index, int removed, int inserted, int newCount) {
        int moved = item >= index + removed ? item - removed + inserted : Math.min(item, index + inserted);
        return Math.min(moved, newCount - 1);
    }

    @Override
    final void measure() {
        if (viewport().width() != width) {
            width = viewport().width();
            endReshape(beginEdit());
        }
        y.resize(viewport().height(), length());
    }

    @Override
    final double sizeInViewport(Axis axis) {
        if (axis == Axis.HORIZONTAL) {
            return 0;
        }
        return count == 0 || viewport().width() == width
                ? length()
                : padding.total(axis) + endAt(innerWidth()) - spacing;
    }

    @Override
    final boolean hasLittleContent() {
        return count <= FEW_ITEMS;
    }

    @Override
    final void reclaimContent() {
        Node content = content().setAnchors(AnchorPreset.TOP_LEFT).setPivot(0, 1);
        if (!content.localScale(scale).equals(1, 1, 1) || content.localRotation(rotation).w != 1) {
            content.setLocalScale(1).setRotationZ(0);
        }
    }

    /**
     * A share of a range that is still being measured may lie on either side of the view. So the view covers the same part of the
     * way that is left as the thumb has, and both reach the end together.
     */
    @Override
    final void followThumb(Axis axis, double from, double to) {
        if (axis == Axis.HORIZONTAL || !hasEstimatedSize() || to == 0 || to == 1 || y.range() == 0) {
            super.followThumb(axis, from, to);
        } else if (to > from) {
            setPosition(y.position() + (y.range() - y.position()) * (to - from) / (1 - from));
        } else {
            setPosition(y.position() * to / from);
            // A place inside a row that proves shorter than its estimate could lie below where the view has come from.
            if (anchor / columns() > bottomLine() && rowOf(firstVisibleIndex()) == null) {
                setPosition(padding.top() + lineStart(topLine()));
            }
        }
    }

    @Override
    final void show() {
        if (target != NO_ITEM) {
            seekTarget();
        }
        window.moveTo(toWholePixels(y.position()));
        window.deal(focus.index());
        measureRows();
    }

    @Override
    final void settled() {
        super.settled();
        if (count > 0 && anchor / columns() != topLine()) {
            anchor = firstVisibleIndex();
        }
        focus.fulfil();
    }

    @Override
    final void dropTarget() {
        target = NO_ITEM;
    }

    private void splice(int index, int removed, int inserted) {
        try (var held = Parts.holdUi(this)) {
            if (inserted < 0 || inserted > Integer.MAX_VALUE - (count - removed)) {
                throw new IllegalArgumentException(
                        "%s cannot add %d items to %d".formatted(this, inserted, count - removed));
            }
            double before = beginEdit();
            resize(index, removed, inserted);
            int newCount = count - removed + inserted;
            anchor = count == 0 ? 0 : Math.max(0, follow(anchor, index, removed, inserted, newCount));
            target = follow(target, index, removed, inserted, newCount);
            count = newCount;
            endEdit(before);
            focus.splice(index, removed, inserted, newCount);
            rows.splice(index, removed, inserted);
        }
    }

    private void aimAt(int index, float alignment) {
        try (var held = Parts.holdUi(this)) {
            target = Objects.checkIndex(index, count);
            targetAlignment = alignment;
            y.dropGoal();
            setDirty();
        }
    }

    private void seekTarget() {
        int line = target / columns();
        double start = padding.top() + lineStart(line);
        double end = padding.top() + lineStart(line + 1) - spacing;
        // The padding shows along with the first line and the last.
        double from = line == 0 ? Math.min(start, revealMargin()) : start;
        double to = line == lineCount() - 1 ? Math.max(end, length() - revealMargin()) : end;
        if (Float.isNaN(targetAlignment)) {
            y.reveal(from, to, revealMargin());
        } else {
            y.jumpTo(start - targetAlignment * (y.view() - (end - start)));
        }
        anchor = target;
    }

    private float innerWidth() {
        return Math.max(0, viewport().width() - padding.left() - padding.right());
    }

    private double length() {
        return padding.top() + (count == 0 ? 0 : lineStart(lineCount()) - spacing) + padding.bottom();
    }

    final int lineCount() {
        return count == 0 ? 0 : (count - 1) / columns() + 1;
    }

    /** Returns a line's first item, within the range from 0 to the count. */
    final int firstOf(long line) {
        return (int) Math.max(0, Math.min(count, line * columns()));
    }

    private double middleOf(int line) {
        return (lineStart(line) + lineStart(line + 1)) / 2;
    }

    private int lineNear(double offset) {
        return (int) Math.max(0, Math.min(lineCount() - 1, lineAt(offset)));
    }

    final int topLine() {
        return lineNear(toWholePixels(y.position()) - padding.top() + spacing);
    }

    final int bottomLine() {
        double bottom = toWholePixels(y.position()) + y.view() - padding.top();
        return Math.max(topLine(), lineNear(bottom - 1e-4));
    }
}

package dev.gesso.control.internal.virtual;

import dev.gesso.control.internal.part.Parts;
import dev.gesso.control.internal.scroll.Scroller;
import dev.gesso.event.MoveDirection;
import dev.gesso.layout.Axis;
import dev.gesso.layout.Padding;
import dev.gesso.scene.AnchorPreset;
import dev.gesso.scene.Node;
import dev.gesso.scene.UIBehaviour;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.function.Predicate;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * Scrolls items of which only those near the view have rows. An edit of the items changes their {@link Lines} at once, and shifts
 * the position so that what is in view stays still. The rows follow when the view next settles.
 */
public final class Recycler extends Scroller {
    public static final int NO_ITEM = -1;

    /** The alignment that scrolls as little as possible. */
    public static final float NEAREST = Float.NaN;

    private static final int FEW_ITEMS = 32;

    public final Lines lines;
    public final RowFocus focus;

    final RowPool rows;
    final RowWindow window;

    private final RowMeasurer measurer;
    private final Vector3f scale = new Vector3f();
    private final Quaternionf rotation = new Quaternionf();
    private Padding padding = Padding.NONE;

    /** The width of the viewport that the lines were last fitted to. */
    private float fittedWidth;

    /** An item in view, which edits leave where it is on the screen. */
    private int anchor;

    private int target = NO_ITEM;
    private float targetAlignment;

    /**
     * Takes over the content's rect.
     *
     * @param createRow adds a child to the content, and returns what binds that row to an item
     * @param isControl says whether navigation can select a node
     */
    public Recycler(
            UIBehaviour owner,
            Node content,
            Lines.Shape shape,
            Function<Node, IntConsumer> createRow,
            Predicate<Node> isControl) {
        super(owner, content);
        x.enabled = false;
        lines = new Lines(owner, shape);
        rows = new RowPool(this, createRow);
        window = new RowWindow(this);
        measurer = new RowMeasurer(this);
        focus = new RowFocus(this, isControl);
        content.setSize(0, 0).snapTo(AnchorPreset.TOP_LEFT);
    }

    /** Returns the item of the nearest row at or above a node, in whatever view. */
    public static int itemAt(Node node) {
        Row row = node.componentInParent(Row.class);
        return row == null ? NO_ITEM : row.index;
    }

    /** Before the selection moves, gives a row to the next control that way in each view round it, however far off that is. */
    public static void prepareMove(Node selected, MoveDirection direction) {
        for (Node at = selected; at != null && !direction.isHorizontal(); at = at.parent()) {
            Row row = at.component(Row.class);
            if (row != null && row.index != NO_ITEM) {
                row.recycler.focus.bindNextControl(row.index, -direction.y());
            }
        }
    }

    /** Returns the item that one of this view's rows, or a node in it, shows. */
    public int indexOf(@Nullable Node descendant) {
        Row row = rows.around(descendant);
        return row == null ? NO_ITEM : row.index;
    }

    public @Nullable Node rowOf(int index) {
        Row row = rows.ofItem(index);
        return row == null ? null : row.node();
    }

    public int firstVisibleIndex() {
        return lines.itemCount() == 0 ? NO_ITEM : lines.firstItemOf(window.topLine());
    }

    public int lastVisibleIndex() {
        return lines.itemCount() == 0 ? NO_ITEM : lines.firstItemOf(window.bottomLine() + 1L) - 1;
    }

    /** Makes an item the target, to go to the view's top for an alignment of 0, to its bottom for 1, or to the {@link #NEAREST}. */
    public void scrollTo(int index, float alignment) {
        try (var held = Parts.holdUi(owner)) {
            target = Objects.checkIndex(index, lines.itemCount());
            targetAlignment = alignment;
            y.dropGoal();
            setDirty();
        }
    }

    /** Scrolls to an item, with the alignment that it has if it is the target already, and selects a control in its row. */
    public void select(int index) {
        if (Objects.checkIndex(index, lines.itemCount()) != target) {
            scrollTo(index, NEAREST);
        }
        focus.request(index);
    }

    /** Scrolls to the item whose row holds a node that has been selected. */
    public void reveal(Node descendant) {
        int index = indexOf(descendant);
        if (index != NO_ITEM) {
            scrollTo(index, NEAREST);
            // Another move may come before the next update, and needs this item's neighbours.
            if (window.isCurrent()) {
                window.update(focus.index());
            }
        }
    }

    // Edits

    public Padding padding() {
        return padding;
    }

    public void setPadding(Padding newPadding) {
        padding = newPadding;
        fittedWidth = Float.NaN;
        setEdited();
    }

    public void reshape(Lines.Shape shape, float spacing) {
        try (var held = Parts.holdUi(owner)) {
            double anchorWas = beginEdit();
            lines.setShape(shape, spacing);
            endReshape(anchorWas);
        }
    }

    /** Replaces some items by others. */
    public void splice(int index, int removed, int inserted) {
        try (var held = Parts.holdUi(owner)) {
            int count = lines.itemCount();
            if (inserted < 0 || inserted > Integer.MAX_VALUE - (count - removed)) {
                throw new IllegalArgumentException(
                        "%s cannot add %d items to %d".formatted(owner, inserted, count - removed));
            }
            double anchorWas = beginEdit();
            lines.splice(index, removed, inserted);
            anchor = count == 0 ? 0 : Math.max(0, afterSplice(anchor, index, removed, inserted));
            target = afterSplice(target, index, removed, inserted);
            endEdit(anchorWas);
            focus.splice(index, removed, inserted);
            rows.splice(index, removed, inserted);
        }
    }

    /** Has some items bound again, and asks again for their heights if those are given. */
    public void rebind(int index, int changed) {
        try (var held = Parts.holdUi(owner)) {
            Objects.checkFromIndexSize(index, changed, lines.itemCount());
            double anchorWas = beginEdit();
            if (lines.shape().heightOf() != null) {
                lines.splice(index, changed, changed);
            }
            for (int i = rows.firstFrom(index); i < rows.size() && rows.get(i).index < index + changed; i++) {
                rows.get(i).needsBinding = true;
            }
            endEdit(anchorWas);
        }
    }

    /** Returns an item's index after a splice that the lines have had. For a removed item, it is that of what takes its place. */
    int afterSplice(int item, int index, int removed, int inserted) {
        int moved = item >= index + removed ? item - removed + inserted : Math.min(item, index + inserted);
        return Math.min(moved, lines.itemCount() - 1);
    }

    /** Returns where the anchor is, to be given to {@link #endEdit}. */
    double beginEdit() {
        if (window.isUpdating()) {
            throw new IllegalStateException(
                    "The items of " + owner + " cannot change while it makes or binds rows; use onScrolled");
        }
        int line = lines.lineOf(anchor);
        if (lines.itemCount() > 0 && (line < window.topLine() || line > window.bottomLine())) {
            anchor = firstVisibleIndex();
        }
        return lines.start(lines.lineOf(anchor));
    }

    /** Shifts the position as far as the edit has moved the anchor. */
    void endEdit(double anchorWas) {
        y.shift(lines.start(lines.lineOf(anchor)) - anchorWas);
        if (y.view() > 0) {
            y.resize(y.view(), length());
        }
        window.invalidate();
        setEdited();
    }

    /** Ends an edit that may have changed the size of every item. */
    private void endReshape(double anchorWas) {
        lines.fit(innerWidth());
        for (int i = 0; i < rows.size(); i++) {
            rows.get(i).needsMeasuring = true;
        }
        endEdit(anchorWas);
    }

    // The content, for the scroller

    @Override
    public boolean hasEstimatedSize() {
        return lines.shape().measured();
    }

    /**
     * While rows are still being measured, the range keeps changing, and a share of it could lie on the wrong side of the view. So
     * the move is relative: if the thumb goes half of its way to the end, so does the view, and both get there together.
     */
    @Override
    public void followThumb(Axis axis, double from, double to) {
        if (axis == Axis.HORIZONTAL || !hasEstimatedSize() || to == 0 || to == 1 || y.range() == 0) {
            super.followThumb(axis, from, to);
        } else if (to > from) {
            goTo(axis, y.position() + (y.range() - y.position()) * (to - from) / (1 - from), false);
        } else {
            goTo(axis, y.position() * to / from, false);
            // Go to an unmeasured row's top: if it proves short, a place inside it could lie below the old view.
            if (lines.lineOf(anchor) > window.bottomLine() && rowOf(firstVisibleIndex()) == null) {
                goTo(axis, padding.top() + lines.start(window.topLine()), false);
            }
        }
    }

    @Override
    protected void measure(boolean edited) {
        // The content's transform is the view's, whatever the program has done to it.
        if (edited) {
            content.setAnchors(AnchorPreset.TOP_LEFT).setPivot(0, 1);
            if (!content.localScale(scale).equals(1, 1, 1) || content.localRotation(rotation).w != 1) {
                content.setLocalScale(1).setRotationZ(0);
            }
        }
        if (viewport.width() != fittedWidth) {
            fittedWidth = viewport.width();
            endReshape(beginEdit());
        }
        y.resize(viewport.height(), length());
    }

    @Override
    protected double sizeInViewport(Axis axis) {
        if (axis == Axis.HORIZONTAL) {
            return 0;
        }
        return lines.itemCount() == 0 || viewport.width() == fittedWidth
                ? length()
                : padding.total(axis) + measurer.endAt(innerWidth()) - lines.spacing();
    }

    @Override
    protected boolean hasLittleContent() {
        return lines.itemCount() <= FEW_ITEMS;
    }

    @Override
    protected void show() {
        if (target != NO_ITEM) {
            seekTarget();
        }
        window.moveTo(toWholePixels(y.position()));
        window.update(focus.index());
        measurer.measureRows();
    }

    @Override
    protected void settled() {
        super.settled();
        if (lines.itemCount() > 0 && lines.lineOf(anchor) != window.topLine()) {
            anchor = firstVisibleIndex();
        }
        focus.selectRequested();
    }

    @Override
    protected void dropTarget() {
        target = NO_ITEM;
    }

    private void seekTarget() {
        int line = lines.lineOf(target);
        double start = padding.top() + lines.start(line);
        double end = padding.top() + lines.start(line + 1) - lines.spacing();
        if (Float.isNaN(targetAlignment)) {
            // The padding shows along with the first line and the last.
            double from = line == 0 ? Math.min(start, revealMargin) : start;
            double to = line == lines.count() - 1 ? Math.max(end, length() - revealMargin) : end;
            y.reveal(from, to, revealMargin);
        } else {
            y.jumpTo(start - targetAlignment * (y.view() - (end - start)));
        }
        anchor = target;
    }

    private float innerWidth() {
        return Math.max(0, viewport.width() - padding.left() - padding.right());
    }

    private double length() {
        double items = lines.itemCount() == 0 ? 0 : lines.start(lines.count()) - lines.spacing();
        return padding.top() + items + padding.bottom();
    }
}

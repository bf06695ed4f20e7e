package dev.gesso.layout;

import static dev.gesso.check.internal.Checks.requireFinite;

import dev.gesso.scene.Node;
import java.util.Objects;

/** Puts its node's children in cells of one size. The block of cells in use is aligned as a whole. */
public final class GridLayoutGroup extends WrappingLayoutGroup {
    /** A cell that is this much too large for a line still fits. */
    private static final float SLACK = 0.001f;

    /** Where the first child goes. */
    public enum Corner {
        UPPER_LEFT,
        UPPER_RIGHT,
        LOWER_LEFT,
        LOWER_RIGHT
    }

    /** What decides how many columns and rows there are. */
    public enum Constraint {
        /** As many cells to a line as fit. */
        FLEXIBLE,
        /** So many columns, and as many rows as that takes. */
        FIXED_COLUMN_COUNT,
        /** So many rows, and as many columns as that takes. */
        FIXED_ROW_COUNT
    }

    private float cellWidth = 100;
    private float cellHeight = 100;
    private Corner startCorner = Corner.UPPER_LEFT;
    private Axis startAxis = Axis.HORIZONTAL;
    private Constraint constraint = Constraint.FLEXIBLE;
    private int constraintCount = 2;

    // How the cells were last laid out. While that holds, only the children that have changed move.
    private final Cells along = new Cells();
    private final Cells across = new Cells();
    private int arrangedPerLine;
    private int arrangedCount;

    /** Makes a grid that fills rows from the upper left, with as many cells to a row as fit. */
    public GridLayoutGroup() {}

    /** Returns every child's size along an axis, in UI units. */
    public float cellSize(Axis axis) {
        return axis.pick(cellWidth, cellHeight);
    }

    /** Sets every child's size, whatever it asks for; at first 100 by 100 units. */
    public void setCellSize(float width, float height) {
        requireFinite(this, "cell size", width);
        cellHeight = requireFinite(this, "cell size", height);
        cellWidth = width;
        setDirty();
    }

    /** Returns the corner where the first child goes. */
    public Corner startCorner() {
        return startCorner;
    }

    /** Sets where the first child goes, at first the upper left. */
    public void setStartCorner(Corner corner) {
        startCorner = Objects.requireNonNull(corner, "corner");
        setDirty();
    }

    /** Returns the axis along which cells are filled first, which is horizontal for rows. */
    public Axis startAxis() {
        return startAxis;
    }

    /** Sets whether rows are filled one after another, as at first, or columns. */
    public void setStartAxis(Axis axis) {
        startAxis = Objects.requireNonNull(axis, "axis");
        setDirty();
    }

    /** Returns what decides the columns and rows, at first {@link Constraint#FLEXIBLE}. */
    public Constraint constraint() {
        return constraint;
    }

    /** Returns the number of columns or rows under a fixed constraint, at first 2. */
    public int constraintCount() {
        return constraintCount;
    }

    /** Sets the constraint, and the number of columns or rows that a fixed one has, given enough children. */
    public void setConstraint(Constraint kind, int count) {
        if (count < 1) {
            throw new IllegalArgumentException("The constraint count of " + this + " must be 1 or more, not " + count);
        }
        constraint = Objects.requireNonNull(kind, "kind");
        constraintCount = count;
        setDirty();
    }

    @Override
    protected void measureChild(Node child, Axis axis, LayoutSizes result) {
        result.set(0, 0, 0, 0);
    }

    @Override
    protected void measure(Axis axis, LayoutSizes result) {
        if (constraint != Constraint.FLEXIBLE) {
            float size = padding().total(axis) + extent(axis, fixedCells(axis));
            result.set(size, size, NO_OPINION, size);
            return;
        }
        int cells = axis == Axis.HORIZONTAL
                ? (int) Math.ceil(Math.sqrt(childCount()))
                : linesFor(cellsThatFit(Axis.HORIZONTAL));
        float padding = padding().total(axis);
        result.set(padding + cellSize(axis), padding + extent(axis, cells), NO_OPINION, LayoutSizes.UNBOUNDED);
    }

    @Override
    protected void arrange(Axis axis) {
        if (axis == Axis.HORIZONTAL) {
            arrangeWidths();
        } else {
            placeCells();
        }
    }

    /** Positions wait for the height, but children need their widths to measure theirs. */
    private void arrangeWidths() {
        IndexRange changed = children.changed(Axis.HORIZONTAL);
        for (int i = changed.from; i < Math.min(changed.to, childCount()); i++) {
            child(i).resize(Axis.HORIZONTAL, cellWidth);
        }
        // A new width may change the number of lines, though no child has changed.
        children.changed(Axis.VERTICAL).add(changed);
        children.changed(Axis.VERTICAL).add(childCount());
        requestMeasure(Axis.VERTICAL);
    }

    private void placeCells() {
        int count = childCount();
        boolean inRows = startAxis == Axis.HORIZONTAL;
        Axis lineAxis = inRows ? Axis.VERTICAL : Axis.HORIZONTAL;
        boolean fixedLines = isFixed(lineAxis);
        int perLine = Math.max(1, constraint == Constraint.FLEXIBLE ? cellsThatFit(startAxis) : fixedCells(startAxis));
        int lines = fixedLines
                ? Math.min(constraintCount, count)
                : Math.min(linesFor(perLine), constraint == Constraint.FLEXIBLE ? cellsThatFit(lineAxis) : count);
        boolean shiftedAlong = along.set(startAxis, Math.min(perLine, count));
        boolean shiftedAcross = across.set(lineAxis, lines);
        IndexRange changed = children.changed(Axis.VERTICAL);
        if (shiftedAlong || shiftedAcross || perLine != arrangedPerLine || (fixedLines && count != arrangedCount)) {
            arrangedPerLine = perLine;
            arrangedCount = count;
            changed.addAll();
        }
        for (int i = changed.from; i < Math.min(changed.to, count); i++) {
            // The last children take a line each if that is the only way to reach a fixed number of lines.
            int line = fixedLines ? Math.max(i / perLine, lines - (count - i)) : i / perLine;
            float inLine = along.startOf(line == i / perLine ? i % perLine : 0);
            float ofLine = across.startOf(line);
            child(i).place(inRows ? inLine : ofLine, inRows ? ofLine : inLine, cellWidth, cellHeight);
        }
    }

    private boolean isFixed(Axis axis) {
        return constraint == (axis == Axis.HORIZONTAL ? Constraint.FIXED_COLUMN_COUNT : Constraint.FIXED_ROW_COUNT);
    }

    private int fixedCells(Axis axis) {
        return isFixed(axis) ? constraintCount : linesFor(constraintCount);
    }

    private int linesFor(int perLine) {
        return childCount() == 0 ? 0 : (childCount() - 1) / perLine + 1;
    }

    private int cellsThatFit(Axis axis) {
        float pitch = cellSize(axis) + spacing(axis);
        return pitch <= 0 ? Integer.MAX_VALUE : Math.max(1, (int) ((innerSize(axis) + spacing(axis) + SLACK) / pitch));
    }

    private float extent(Axis axis, int cells) {
        return cells * (cellSize(axis) + spacing(axis)) - spacing(axis);
    }

    /** Where the cells start along one axis, from the left or the top edge. */
    private final class Cells {
        private float start;
        private float pitch;
        private boolean mirrored;

        /** The cell that lies at the start. */
        private int first;

        /** Lays out so many cells, and returns whether that moved any. */
        boolean set(Axis axis, int cells) {
            mirrored = axis == Axis.HORIZONTAL
                    ? startCorner == Corner.UPPER_RIGHT || startCorner == Corner.LOWER_RIGHT
                    : startCorner == Corner.LOWER_LEFT || startCorner == Corner.LOWER_RIGHT;
            pitch = cellSize(axis) + spacing(axis);
            float oldStart = start;
            int oldFirst = first;
            start = alignedStart(axis, extent(axis, cells));
            first = mirrored ? cells - 1 : 0;
            return start != oldStart || first != oldFirst;
        }

        float startOf(int cell) {
            return start + (mirrored ? first - cell : cell) * pitch;
        }
    }
}

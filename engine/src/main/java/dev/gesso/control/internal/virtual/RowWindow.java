package dev.gesso.control.internal.virtual;

import static dev.gesso.control.internal.virtual.Recycler.NO_ITEM;

import dev.gesso.control.internal.area.Areas;
import dev.gesso.layout.Padding;
import dev.gesso.scene.Node;
import org.joml.Vector2f;

/** Chooses the lines that have rows, which are those in view and those round the selection, and places and binds their rows. */
final class RowWindow {
    /** So many lines on each side of the selection have rows, for navigation to find. */
    private static final int NEIGHBOURS = 2;

    /** How far the view may get from the origin, while floats still place rows to a thousandth of a unit. */
    private static final double MAX_DRIFT = 8192;

    private final Recycler recycler;
    private final Lines lines;
    private final RowPool rows;
    private final Vector2f pivot = new Vector2f();

    /** The scroll position that the content node's own coordinates are measured from. */
    private double origin;

    /** The scale whose whole pixels the rows were placed on. */
    private float pixelsPerUnit;

    private int firstLine;
    private int endLine;
    private int knownSelection = NO_ITEM;
    private boolean rowsStale;
    private boolean placesStale;
    private boolean updating;

    RowWindow(Recycler recycler) {
        this.recycler = recycler;
        lines = recycler.lines;
        rows = recycler.rows;
    }

    /** Returns the first line that is at least partly in view. There must be a line. */
    int topLine() {
        return lines.lineAt(recycler.toWholePixels(recycler.y.position())
                - recycler.padding().top()
                + lines.spacing());
    }

    /** Returns the last line that is at least partly in view. There must be a line. */
    int bottomLine() {
        double bottom = recycler.toWholePixels(recycler.y.position()) + recycler.y.view();
        return Math.max(topLine(), lines.lineAt(bottom - recycler.padding().top() - 1e-4));
    }

    /** Returns whether the program's code for making and binding rows may be running. */
    boolean isUpdating() {
        return updating;
    }

    /** Returns whether the rows have caught up with every edit. */
    boolean isCurrent() {
        return !rowsStale && !updating;
    }

    /** Has the rows matched to items and placed again, when the view next settles. */
    void invalidate() {
        rowsStale = true;
        placesStale = true;
        recycler.setDirty();
    }

    /** Moves the content to a position. Rows stay as they are in it, unless the origin has to follow. */
    void moveTo(double position) {
        if (Math.abs(position - origin) > MAX_DRIFT) {
            origin = Math.rint(position);
            placesStale = true;
        }
        float scale = Areas.pixelsPerUnit(recycler.viewport);
        placesStale |= scale != pixelsPerUnit;
        pixelsPerUnit = scale;
        recycler.content.setAnchoredPosition(0, (float) (position - origin));
    }

    /** Has rows show what is in view, and what is round a selected item. */
    void update(int selection) {
        rowsStale |= slide() || selection != knownSelection;
        if (!rowsStale && !placesStale) {
            return;
        }
        knownSelection = selection;
        updating = true;
        try {
            long line = lines.lineOf(selection);
            rows.cover(
                    lines.firstItemOf(firstLine),
                    lines.firstItemOf(endLine),
                    selection == NO_ITEM ? 0 : lines.firstItemOf(line - NEIGHBOURS),
                    selection == NO_ITEM ? 0 : lines.firstItemOf(line + NEIGHBOURS + 1));
            rowsStale = false;
            refreshRows();
        } finally {
            updating = false;
        }
    }

    /**
     * Moves the range of lines that have rows as little as covers the view, and returns whether it changed. The range shrinks only
     * when it is over twice as long as needed, so that steady scrolling switches no row on or off.
     */
    private boolean slide() {
        int count = lines.count();
        int top = count == 0 ? 0 : topLine();
        int needed = count == 0 ? 0 : bottomLine() + 1 - top;
        int had = endLine - firstLine;
        int size = Math.min(count, had > 2L * needed + 8 ? needed : Math.max(had, needed));
        int first = Math.max(top + needed - size, Math.min(firstLine, Math.min(top, count - size)));
        boolean moved = first != firstLine || size != had;
        firstLine = first;
        endLine = first + size;
        return moved;
    }

    private void refreshRows() {
        boolean placeAll = placesStale;
        placesStale = false;
        for (int i = 0; i < rows.size(); i++) {
            Row row = rows.get(i);
            if ((placeAll || row.needsPlacing) && !row.isDestroyed()) {
                place(row);
            }
            if (row.needsBinding && !row.isDestroyed()) {
                row.bind();
            }
        }
    }

    private void place(Row row) {
        row.needsPlacing = false;
        Padding padding = recycler.padding();
        int line = lines.lineOf(row.index);
        int column = row.index % lines.columns();
        double start = lines.start(line);
        float height = (float) (lines.start(line + 1) - start - lines.spacing());
        float width = lines.itemWidth();
        float left = (float) recycler.toWholePixels(padding.left() + column * (width + lines.spacing()));
        float top = (float) (origin - padding.top() - start);
        Node node = row.node();
        node.pivot(pivot);
        node.setAnchoredPosition(left + pivot.x * width, top - (1 - pivot.y) * height)
                .setSizeDelta(width, height);
    }
}

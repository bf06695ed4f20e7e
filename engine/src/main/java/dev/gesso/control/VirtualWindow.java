package dev.gesso.control;

import static dev.gesso.control.VirtualRow.NO_ITEM;

import dev.gesso.control.internal.placement.Placement;
import dev.gesso.layout.Padding;
import dev.gesso.scene.Node;
import org.joml.Vector2f;

/** Chooses which of a virtual view's lines have rows, and puts those in their places. */
final class VirtualWindow {
    /** The lines on each side of the selection that have rows, for navigation to find. See also {@link #reachNextControl}. */
    private static final int NEIGHBOURS = 2;

    /** How far the view may get from the origin, while floats still place rows to a thousandth of a unit. */
    private static final double MAX_DRIFT = 8192;

    private final VirtualView view;
    private final VirtualRows rows;
    private final Vector2f pivot = new Vector2f();

    /** The position that the content node's own coordinates are measured from. */
    private double origin;

    /** The scale whose whole pixels the rows were placed on. */
    private float pixelsPerUnit;

    private int firstLine;
    private int endLine;
    private int dealtSelection = NO_ITEM;
    private boolean rowsStale;
    private boolean placesStale;
    private boolean dealing;

    VirtualWindow(VirtualView view, VirtualRows rows) {
        this.view = view;
        this.rows = rows;
    }

    /** Returns whether the adapter may be running. */
    boolean isDealing() {
        return dealing;
    }

    /** Returns whether the rows have caught up with every edit. */
    boolean isCurrent() {
        return !rowsStale && !dealing;
    }

    void invalidate() {
        rowsStale = true;
        placesStale = true;
    }

    /** Moves the content to a position. Rows stay as they are in it, unless the origin has to follow. */
    void moveTo(double position) {
        if (Math.abs(position - origin) > MAX_DRIFT) {
            origin = Math.rint(position);
            placesStale = true;
        }
        float scale = Placement.pixelsPerUnit(view.viewport());
        placesStale |= scale != pixelsPerUnit;
        pixelsPerUnit = scale;
        view.content().setAnchoredPosition(0, (float) (position - origin));
    }

    /** Has rows show what is in view, and what is round a selected item. */
    void deal(int selection) {
        rowsStale |= slide() || selection != dealtSelection;
        if (!rowsStale && !placesStale) {
            return;
        }
        dealtSelection = selection;
        dealing = true;
        try {
            long line = selection / view.columns();
            int first = view.firstOf(firstLine);
            int end = view.firstOf(endLine);
            rows.cover(
                    first,
                    end,
                    selection == NO_ITEM ? first : view.firstOf(line - NEIGHBOURS),
                    selection == NO_ITEM ? end : view.firstOf(line + NEIGHBOURS + 1));
            rowsStale = false;
            refreshRows();
        } finally {
            dealing = false;
        }
    }

    /** Has rows show the nearest line past an item's that has a control, downwards for 1. It binds each line on the way there. */
    void reachNextControl(int item, int sign) {
        for (long line = (long) item / view.columns() + sign; line >= 0 && line < view.lineCount(); line += sign) {
            int first = view.firstOf(line);
            if (rows.ofItem(first) == null || rowsStale) {
                deal(first);
                // The next update gives the rows back to the selection's own neighbours.
                view.setDirty();
            }
            if (rows.haveControls(first, view.firstOf(line + 1))) {
                return;
            }
        }
    }

    /**
     * Moves the lines that have rows as little as covers the view, and returns whether they moved. There stay as many as were ever
     * needed, within reason, so that steady scrolling switches no row on or off.
     */
    private boolean slide() {
        int lines = view.lineCount();
        int top = lines == 0 ? 0 : view.topLine();
        int needed = lines == 0 ? 0 : view.bottomLine() + 1 - top;
        int had = endLine - firstLine;
        int size = Math.min(lines, had > 2L * needed + 8 ? needed : Math.max(had, needed));
        int first = Math.max(top + needed - size, Math.min(firstLine, Math.min(top, lines - size)));
        boolean moved = first != firstLine || size != had;
        firstLine = first;
        endLine = first + size;
        return moved;
    }

    private void refreshRows() {
        boolean placeAll = placesStale;
        placesStale = false;
        for (int i = 0; i < rows.size(); i++) {
            VirtualRow row = rows.get(i);
            if ((placeAll || row.needsPlacing) && !row.isDestroyed()) {
                place(row);
            }
            if (row.needsBinding && !row.isDestroyed()) {
                row.bind();
            }
        }
    }

    private void place(VirtualRow row) {
        row.needsPlacing = false;
        Padding padding = view.padding();
        int line = row.index / view.columns();
        double start = view.lineStart(line);
        float height = (float) (view.lineStart(line + 1) - start - view.spacing());
        float width = view.itemWidth();
        float left = (float) view.toWholePixels(padding.left() + row.index % view.columns() * (width + view.spacing()));
        float top = (float) (origin - padding.top() - start);
        Node node = row.node();
        node.pivot(pivot);
        node.setAnchoredPosition(left + pivot.x * width, top - (1 - pivot.y) * height)
                .setSizeDelta(width, height);
    }
}

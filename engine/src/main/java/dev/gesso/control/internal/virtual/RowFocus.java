package dev.gesso.control.internal.virtual;

import static dev.gesso.control.internal.virtual.Recycler.NO_ITEM;

import dev.gesso.control.internal.scroll.ScrollGestures;
import dev.gesso.event.EventSystem;
import dev.gesso.event.Key;
import dev.gesso.event.KeyEvent;
import dev.gesso.scene.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** Knows which of a virtual view's items is selected, and takes the selection to one that may have no row yet. */
public final class RowFocus {
    private final Recycler recycler;
    private final Lines lines;
    private final RowPool rows;
    private final Predicate<Node> isControl;
    private final EventSystem events;

    /** The item to select once it has a row. */
    private int requested = NO_ITEM;

    /** Which of that row's controls to select. */
    private int control;

    RowFocus(Recycler recycler, Predicate<Node> isControl) {
        this.recycler = recycler;
        this.isControl = isControl;
        lines = recycler.lines;
        rows = recycler.rows;
        events = EventSystem.of(recycler.content.ui());
    }

    /** Returns the item that is about to be selected, or else the one that is, or {@link Recycler#NO_ITEM}. */
    public int index() {
        return requested != NO_ITEM ? requested : recycler.indexOf(events.selected());
    }

    /** Moves the selection, which must be in this view, for Page Up, Page Down, Home and End. Returns whether it did. */
    public boolean onKey(KeyEvent event) {
        int from = index();
        int to = from;
        if (event.key() == Key.TAB) {
            bindNextControl(from, event.has(KeyEvent.SHIFT) ? -1 : 1);
        } else if (ScrollGestures.pageSign(event) != 0) {
            to = pageFrom(from, ScrollGestures.pageSign(event));
        } else if (event.modifiers() == 0 && (event.key() == Key.HOME || event.key() == Key.END)) {
            to = event.key() == Key.HOME ? 0 : lines.itemCount() - 1;
        }
        if (to != from) {
            recycler.select(to);
        }
        return to != from;
    }

    /** Asks for an item's control that is in the same place in its row as the selection is now. */
    void request(int index) {
        Row row = rows.around(events.selected());
        if (row != null) {
            control = Math.max(0, controlsOf(row).indexOf(events.selected()));
        } else if (requested == NO_ITEM) {
            control = 0;
        }
        requested = index;
    }

    /**
     * Follows a splice, before the rows do. If the selected item is removed, its row is deselected, and a player who is navigating
     * gets the item that takes its place.
     */
    void splice(int index, int removed, int inserted) {
        int selected = recycler.indexOf(events.selected());
        boolean isRemoved = selected >= index && selected < index + removed;
        if (isRemoved && events.isFocusVisible()) {
            request(index());
        }
        requested = recycler.afterSplice(requested, index, removed, inserted);
        if (isRemoved) {
            events.select(null);
        }
    }

    /** Selects the item that was requested, if any. If its row has no control, as in a heading, it takes the nearest that has. */
    void selectRequested() {
        if (requested == NO_ITEM) {
            return;
        }
        int place = rows.firstFrom(requested);
        requested = NO_ITEM;
        for (int distance = 0; distance < rows.size(); distance++) {
            if (selectRow(place + distance) || selectRow(place - distance)) {
                return;
            }
        }
    }

    /** Binds line after line past an item's, downwards for a sign of 1, until one has a control for navigation to find. */
    void bindNextControl(int item, int sign) {
        RowWindow window = recycler.window;
        if (!recycler.owner.isActiveAndEnabled() || !recycler.hasContentInView() || window.isUpdating()) {
            return;
        }
        for (long line = (long) lines.lineOf(item) + sign; line >= 0 && line < lines.count(); line += sign) {
            int first = lines.firstItemOf(line);
            if (rows.ofItem(first) == null || !window.isCurrent()) {
                window.update(first);
                // The next update gives the rows back to the selection's own neighbours.
                recycler.setDirty();
            }
            for (int i = rows.firstFrom(first); i < rows.size() && lines.lineOf(rows.get(i).index) == line; i++) {
                if (!controlsOf(rows.get(i)).isEmpty()) {
                    return;
                }
            }
        }
    }

    /** Returns the item in the same column that is about a page further, and at least one line. */
    private int pageFrom(int item, int sign) {
        int line = lines.lineOf(item);
        double middle = (lines.start(line) + lines.start(line + 1)) / 2;
        int reached = lines.lineAt(middle + sign * ScrollGestures.PAGE * recycler.y.view());
        long steps = reached == line ? sign : reached - line;
        return (int) Math.max(item % lines.columns(), Math.min(lines.itemCount() - 1, item + steps * lines.columns()));
    }

    private boolean selectRow(int place) {
        List<Node> controls = place >= 0 && place < rows.size() ? controlsOf(rows.get(place)) : List.of();
        return !controls.isEmpty() && events.select(controls.get(Math.min(control, controls.size() - 1)));
    }

    /** Returns the nodes in a row that navigation can select, in tree order. */
    private List<Node> controlsOf(Row row) {
        List<Node> found = new ArrayList<>();
        for (Node node = row.node(); node != null; node = node.nextWithin(row.node(), true)) {
            if (isControl.test(node)) {
                found.add(node);
            }
        }
        return found;
    }
}

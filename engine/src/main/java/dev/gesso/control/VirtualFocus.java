package dev.gesso.control;

import dev.gesso.event.EventSystem;
import dev.gesso.scene.Node;
import java.util.List;

/** Knows which of a virtual view's items is selected, and takes the selection to one that may have no row yet. */
final class VirtualFocus {
    private final VirtualView view;
    private final VirtualRows rows;
    private final EventSystem events;

    /** The item to select once it has a row. */
    private int wanted = VirtualRow.NO_ITEM;

    /** Which of that row's controls to select. */
    private int control;

    VirtualFocus(VirtualView view, VirtualRows rows, EventSystem events) {
        this.view = view;
        this.rows = rows;
        this.events = events;
    }

    /** Returns the item that is about to be selected, or else the one that is. */
    int index() {
        return wanted != VirtualRow.NO_ITEM ? wanted : view.indexOf(events.selected());
    }

    /** Asks for an item's control that is in the same place in its row as the selection is now. */
    void request(int index) {
        Node selected = events.selected();
        VirtualRow row = rows.around(selected);
        if (row != null && selected != null) {
            control = Math.max(0, row.controls().indexOf(selected.component(Selectable.class)));
        } else if (wanted == VirtualRow.NO_ITEM) {
            control = 0;
        }
        wanted = index;
    }

    /**
     * Runs before an edit. If the selected item goes, its row is deselected, and a player who is navigating gets the item that
     * takes its place.
     */
    void splice(int index, int removed, int inserted, int newCount) {
        int selected = view.indexOf(events.selected());
        boolean goes = selected >= index && selected < index + removed;
        if (goes && events.isFocusVisible()) {
            request(index());
        }
        wanted = VirtualView.follow(wanted, index, removed, inserted, newCount);
        if (goes) {
            events.select(null);
        }
    }

    /** Selects what was asked for. If its row has no control, as a heading has not, the nearest that has one stands in. */
    void fulfil() {
        if (wanted == VirtualRow.NO_ITEM) {
            return;
        }
        int place = rows.firstFrom(wanted);
        wanted = VirtualRow.NO_ITEM;
        for (int distance = 0; distance < rows.size(); distance++) {
            if (select(place + distance) || select(place - distance)) {
                return;
            }
        }
    }

    private boolean select(int place) {
        List<Selectable> controls =
                place >= 0 && place < rows.size() ? rows.get(place).controls() : List.of();
        return !controls.isEmpty()
                && controls.get(Math.min(control, controls.size() - 1)).select();
    }
}

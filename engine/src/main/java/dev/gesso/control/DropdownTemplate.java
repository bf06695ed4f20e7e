package dev.gesso.control;

import dev.gesso.scene.Node;

/** How the open list of a {@link Dropdown} looks. */
public interface DropdownTemplate {
    /** One row, which shows many options in turn. */
    @FunctionalInterface
    interface Item {
        /**
         * Shows an option.
         *
         * @param highlighted whether the pointer or the navigation is on it
         */
        void show(CharSequence option, boolean chosen, boolean highlighted);
    }

    /** Returns the height of every row, in UI units. */
    float itemHeight(Dropdown dropdown);

    /** Restyles a new, themed list, whose node has a {@code Box}. */
    void styleList(VirtualList list);

    /** Fills an empty node with a row's parts. It needs a graphic, to take the pointer. */
    Item createItem(Node row);
}

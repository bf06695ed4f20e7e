package dev.gesso.event;

/** What stands in the way of a drag, from the least to the most. */
enum Hindrance {
    NONE,

    /** A control is covered, clipped or off the screen. */
    OUT_OF_SIGHT,

    /** A handler is disabled or not shown, or a control is not interactable. */
    SWITCHED_OFF;

    boolean exceeds(Hindrance other) {
        return compareTo(other) > 0;
    }
}

package dev.gesso.event;

/** Hears of the wheel over the node or anything below it. */
public interface ScrollHandler {
    /** Returns false to pass the event to the next handler above, as a list does at its end. */
    boolean onScroll(PointerEvent event);
}

package dev.gesso.event;

/** Hears of keys, before they navigate, while the node or anything below it is selected. */
public interface KeyHandler {
    /** Returns whether it used the key. If not, the next handler above gets it. */
    boolean onKey(KeyEvent event);
}

package dev.gesso.event;

/** A component whose node Tab can select. Tab goes in tree order. */
public interface TabStop {
    /** Returns whether Tab stops here now, or passes by. */
    boolean isTabStop();
}

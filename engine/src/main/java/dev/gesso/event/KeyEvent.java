package dev.gesso.event;

/**
 * A key going down, or repeating.
 *
 * @param modifiers a sum of {@link #SHIFT}, {@link #CONTROL}, {@link #ALT} and {@link #SUPER}
 */
public record KeyEvent(Key key, int modifiers, boolean repeat) {
    /** Either Shift key. */
    public static final int SHIFT = 1;
    /** Either Ctrl key. */
    public static final int CONTROL = 2;
    /** The Alt or Option key. */
    public static final int ALT = 4;

    /** The Command or Windows key. */
    public static final int SUPER = 8;

    /** Returns whether any of some modifiers is held. */
    public boolean has(int anyOf) {
        return (modifiers & anyOf) != 0;
    }

    /** Returns whether Control or Command is held. With Alt it is not a shortcut, since AltGr reports as that. */
    public boolean isShortcut() {
        return has(CONTROL | SUPER) && !has(ALT);
    }
}

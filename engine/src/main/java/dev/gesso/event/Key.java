package dev.gesso.event;

/**
 * A key. Letters are those of the player's layout, so that Ctrl+Z is where Z is printed. Text arrives apart from keys.
 *
 * <p>{@link #ENTER} is either Enter key. Of the keys with no name here, {@link #SYMBOL} is any that types a character, such as a
 * comma, and {@link #OTHER} any that types nothing, such as Shift.
 */
public enum Key {
    A,
    B,
    C,
    D,
    E,
    F,
    G,
    H,
    I,
    J,
    K,
    L,
    M,
    N,
    O,
    P,
    Q,
    R,
    S,
    T,
    U,
    V,
    W,
    X,
    Y,
    Z,
    DIGIT_0,
    DIGIT_1,
    DIGIT_2,
    DIGIT_3,
    DIGIT_4,
    DIGIT_5,
    DIGIT_6,
    DIGIT_7,
    DIGIT_8,
    DIGIT_9,
    SPACE,
    SYMBOL,
    ENTER,
    ESCAPE,
    TAB,
    BACKSPACE,
    DELETE,
    INSERT,
    LEFT,
    RIGHT,
    UP,
    DOWN,
    HOME,
    END,
    PAGE_UP,
    PAGE_DOWN,
    F1,
    F2,
    F3,
    F4,
    F5,
    F6,
    F7,
    F8,
    F9,
    F10,
    F11,
    F12,
    OTHER;

    /** Returns whether the key types a character when no shortcut modifier is held. */
    public boolean typesText() {
        return compareTo(SYMBOL) <= 0;
    }
}

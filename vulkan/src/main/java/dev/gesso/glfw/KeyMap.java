package dev.gesso.glfw;

import static org.lwjgl.glfw.GLFW.*;

import dev.gesso.event.Key;
import java.lang.Character.UnicodeScript;
import org.jspecify.annotations.Nullable;

/** Turns GLFW's key tokens, which are places on a US keyboard, into the keys that the player sees. */
final class KeyMap {
    private KeyMap() {}

    /** Takes a token, and what the layout prints on that key, if anything. */
    static Key translate(int token, @Nullable String printed) {
        Key place = byPlace(token);
        if (printed == null || printed.isEmpty()) {
            return place;
        }
        int character = printed.codePointAt(0);
        boolean ascii = character < 128;
        if (ascii && Character.isLetter(character)) {
            return letter(Character.toUpperCase(character));
        }
        // A layout in another script has no C of its own, so its players copy with the key where a US one has it.
        boolean latin = ascii || UnicodeScript.of(character) == UnicodeScript.LATIN;
        return (latin && isLetter(token)) || place == Key.OTHER ? Key.SYMBOL : place;
    }

    private static Key byPlace(int token) {
        if (isLetter(token)) {
            return letter(token);
        }
        if (token >= GLFW_KEY_0 && token <= GLFW_KEY_9) {
            return Key.valueOf("DIGIT_" + (token - GLFW_KEY_0));
        }
        if (token >= GLFW_KEY_KP_0 && token <= GLFW_KEY_KP_9) {
            return Key.valueOf("DIGIT_" + (token - GLFW_KEY_KP_0));
        }
        if (token >= GLFW_KEY_F1 && token <= GLFW_KEY_F12) {
            return Key.valueOf("F" + (token - GLFW_KEY_F1 + 1));
        }
        return switch (token) {
            case GLFW_KEY_SPACE -> Key.SPACE;
            case GLFW_KEY_ENTER, GLFW_KEY_KP_ENTER -> Key.ENTER;
            case GLFW_KEY_ESCAPE -> Key.ESCAPE;
            case GLFW_KEY_TAB -> Key.TAB;
            case GLFW_KEY_BACKSPACE -> Key.BACKSPACE;
            case GLFW_KEY_DELETE -> Key.DELETE;
            case GLFW_KEY_INSERT -> Key.INSERT;
            case GLFW_KEY_LEFT -> Key.LEFT;
            case GLFW_KEY_RIGHT -> Key.RIGHT;
            case GLFW_KEY_UP -> Key.UP;
            case GLFW_KEY_DOWN -> Key.DOWN;
            case GLFW_KEY_HOME -> Key.HOME;
            case GLFW_KEY_END -> Key.END;
            case GLFW_KEY_PAGE_UP -> Key.PAGE_UP;
            case GLFW_KEY_PAGE_DOWN -> Key.PAGE_DOWN;
            default -> isSymbol(token) ? Key.SYMBOL : Key.OTHER;
        };
    }

    private static boolean isLetter(int token) {
        return token >= GLFW_KEY_A && token <= GLFW_KEY_Z;
    }

    private static boolean isSymbol(int token) {
        return (token >= GLFW_KEY_APOSTROPHE && token <= GLFW_KEY_WORLD_2)
                || (token >= GLFW_KEY_KP_DECIMAL && token <= GLFW_KEY_KP_EQUAL);
    }

    /** A letter's token is its ASCII capital. */
    private static Key letter(int capital) {
        return Key.valueOf(Character.toString(capital));
    }
}

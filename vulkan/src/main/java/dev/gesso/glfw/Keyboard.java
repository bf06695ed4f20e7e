package dev.gesso.glfw;

import static org.lwjgl.glfw.GLFW.GLFW_KEY_LAST;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_UNKNOWN;
import static org.lwjgl.glfw.GLFW.GLFW_PRESS;
import static org.lwjgl.glfw.GLFW.GLFW_RELEASE;
import static org.lwjgl.glfw.GLFW.glfwGetKeyName;

import dev.gesso.event.EventSystem;
import dev.gesso.event.Key;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Pairs each physical key's repeats and release with its press, though the layout or the UI may change in between. */
final class Keyboard {
    private record Press(Key key, EventSystem receiver, boolean consumed) {}

    private final Target target;
    private final Map<Integer, Press> held = new HashMap<>();

    Keyboard(Target target) {
        this.target = target;
    }

    boolean key(int token, int scancode, int action, int modifiers) {
        int physical = token == GLFW_KEY_UNKNOWN ? GLFW_KEY_LAST + 1 + scancode : token;
        EventSystem events = target.events();
        if (action == GLFW_PRESS) {
            String printed = ExpectedErrors.<@Nullable String>ignoreIn(() -> glfwGetKeyName(token, scancode));
            Key key = KeyMap.translate(token, printed);
            // Several physical keys can be one Key, and the second must not pass for a repeat of the first.
            events.keyUp(key);
            boolean consumed = events.keyDown(key, modifiers);
            held.put(physical, new Press(key, events, consumed));
            return consumed;
        }
        Press press = action == GLFW_RELEASE ? held.remove(physical) : held.get(physical);
        if (press == null) {
            return false;
        }
        if (action == GLFW_RELEASE) {
            press.receiver.keyUp(press.key);
            return press.consumed;
        }
        return (press.receiver == events && events.keyDown(press.key, modifiers)) || press.consumed;
    }
}

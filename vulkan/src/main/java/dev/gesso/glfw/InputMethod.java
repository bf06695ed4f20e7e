package dev.gesso.glfw;

import static org.lwjgl.system.MemoryUtil.memIntBuffer;

import dev.gesso.scene.Node;
import org.joml.Vector4f;
import org.joml.Vector4i;
import org.jspecify.annotations.Nullable;

/** Passes text to the UI, and keeps the system's input method in step with what is being edited. */
final class InputMethod {
    private final Target target;

    private final Platform platform;

    private final Vector4f caret = new Vector4f();
    private final Vector4i placed = new Vector4i();
    private @Nullable Node edited;
    private @Nullable Node composingFor;
    private boolean suspended;

    InputMethod(Target target, Platform platform) {
        this.platform = platform;
        this.target = target;
    }

    /** Copies UTF-32 text, whose address may be null if it is empty. */
    static String read(int count, long address) {
        if (count <= 0) {
            return "";
        }
        int[] codePoints = new int[count];
        memIntBuffer(address, count).get(codePoints);
        return new String(codePoints, 0, count);
    }

    boolean character(int codePoint) {
        return Character.isValidCodePoint(codePoint) && target.events().text(Character.toString(codePoint));
    }

    /** GLFW's caret counts code points, and comes unchecked from the input method. */
    boolean compose(String text, int caretCodePoint) {
        int before = Math.max(0, Math.min(caretCodePoint, text.codePointCount(0, text.length())));
        boolean consumed = target.events().composition(text, text.offsetByCodePoints(0, before));
        composingFor = consumed && !text.isEmpty() ? target.events().selected() : null;
        return consumed;
    }

    void update() {
        Node now = target.events().caretRect(caret) ? target.events().selected() : null;
        if (composingFor != null && composingFor != now) {
            abandonComposition();
        }
        if (now != null) {
            resume();
            place(now != edited);
        } else if (edited != null) {
            suspend();
        }
        edited = now;
    }

    void close() {
        resume();
    }

    private void place(boolean always) {
        int left = target.windowX(caret.x);
        int top = target.windowY(caret.w);
        int width = Math.max(1, target.windowX(caret.z) - left);
        int height = Math.max(1, target.windowY(caret.y) - top);
        if (always || !placed.equals(left, top, width, height)) {
            placed.set(left, top, width, height);
            platform.placeCandidates(target.window, left, top, width, height);
        }
    }

    private void abandonComposition() {
        composingFor = null;
        if (platform.canResetComposition()) {
            platform.resetComposition(target.window);
        }
    }

    /** An input method that is left on swallows the game's keys. */
    private void suspend() {
        if (platform.canSuspendInputMethod() && platform.isInputMethodOn(target.window)) {
            suspended = true;
            platform.setInputMethodOn(target.window, false);
        }
    }

    /** The mode is the player's choice of script, so it is turned on only if they had it on. */
    private void resume() {
        if (suspended) {
            suspended = false;
            platform.setInputMethodOn(target.window, true);
        }
    }
}

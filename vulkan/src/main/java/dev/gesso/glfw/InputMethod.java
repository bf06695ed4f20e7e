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
    private boolean suspended;

    /** The input method's whole preedit, if the UI was showing it when last asked. */
    private String shown = "";

    /** The start of the preedit that the UI has committed by itself. The input method holds it until it is reset. */
    private String kept = "";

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
        if (!Character.isValidCodePoint(codePoint)) {
            return false;
        }
        noticeCommit();
        String character = Character.toString(codePoint);
        if (kept.startsWith(character)) {
            kept = kept.substring(character.length());
            return true;
        }
        kept = "";
        shown = "";
        return target.events().text(character);
    }

    /** GLFW's caret counts code points, and comes unchecked from the input method. */
    boolean compose(String text, int caretCodePoint) {
        noticeCommit();
        if (!text.startsWith(kept)) {
            kept = "";
        }
        int before = Math.max(0, Math.min(caretCodePoint, text.codePointCount(0, text.length())));
        int index = Math.max(0, text.offsetByCodePoints(0, before) - kept.length());
        boolean consumed = target.events().composition(text.substring(kept.length()), index);
        shown = target.events().isComposing() ? text : "";
        return consumed;
    }

    void update() {
        Node now = target.events().caretRect(caret) ? target.events().selected() : null;
        noticeCommit();
        if (!kept.isEmpty() && shown.isEmpty() && platform.canResetComposition()) {
            kept = "";
            platform.resetComposition(target.window);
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

    private void noticeCommit() {
        if (!shown.isEmpty() && !target.events().isComposing()) {
            kept = shown;
            shown = "";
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

package dev.gesso.glfw;

import static org.lwjgl.glfw.GLFW.GLFW_FALSE;
import static org.lwjgl.glfw.GLFW.GLFW_PLATFORM_COCOA;
import static org.lwjgl.glfw.GLFW.GLFW_PLATFORM_WIN32;
import static org.lwjgl.glfw.GLFW.GLFW_TRUE;
import static org.lwjgl.glfw.GLFW.glfwGetInputMode;
import static org.lwjgl.glfw.GLFW.glfwGetPlatform;
import static org.lwjgl.glfw.GLFW.glfwSetInputMode;

import dev.gesso.lwjgl.internal.Lwjgl;

/** The input that differs between GLFW's platforms. Tests override its calls to play a platform that is not there. */
class Platform {
    private static final int GLFW_IME = 0x33007;

    final int id;

    /** Takes a {@code GLFW_PLATFORM} value. */
    Platform(int id) {
        this.id = id;
    }

    static Platform current() {
        Lwjgl.VERSIONS.require();
        return new Platform(glfwGetPlatform());
    }

    /** GLFW cannot reset an input method on X11 or Wayland. */
    final boolean canResetComposition() {
        return Preedit.AVAILABLE && (id == GLFW_PLATFORM_WIN32 || id == GLFW_PLATFORM_COCOA);
    }

    /** On macOS, switching it off selects a Latin input source, and switching it on does not bring the player's back. */
    final boolean canSuspendInputMethod() {
        return Preedit.AVAILABLE && id == GLFW_PLATFORM_WIN32;
    }

    void placeCandidates(long window, int left, int top, int width, int height) {
        if (Preedit.AVAILABLE) {
            Preedit.setCursorRectangle(window, left, top, width, height);
        }
    }

    void resetComposition(long window) {
        Preedit.resetText(window);
    }

    boolean isInputMethodOn(long window) {
        return glfwGetInputMode(window, GLFW_IME) == GLFW_TRUE;
    }

    void setInputMethodOn(long window, boolean on) {
        glfwSetInputMode(window, GLFW_IME, on ? GLFW_TRUE : GLFW_FALSE);
    }
}

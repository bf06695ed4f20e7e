package dev.gesso.examples.gallery;

import static org.lwjgl.glfw.GLFW.GLFW_KEY_ESCAPE;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_LEFT;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_RIGHT;
import static org.lwjgl.glfw.GLFW.GLFW_MOUSE_BUTTON_RIGHT;
import static org.lwjgl.glfw.GLFW.GLFW_PRESS;
import static org.lwjgl.glfw.GLFW.glfwSetKeyCallback;
import static org.lwjgl.glfw.GLFW.glfwSetMouseButtonCallback;

import dev.gesso.scene.Ui;
import dev.gesso.vulkan.host.WindowHost;
import org.lwjgl.glfw.Callbacks;

/** Plays a gallery in a window, where the arrow keys and the mouse buttons turn its pages. */
final class GalleryWindow {
    private final WindowHost window;
    private final Gallery gallery;
    private int pagesToTurn;

    GalleryWindow(WindowHost window, Gallery gallery) {
        this.window = window;
        this.gallery = gallery;
    }

    /** Returns when the window is closed. */
    void run(Ui ui) {
        long handle = window.glfwHandle();
        glfwSetKeyCallback(handle, (source, key, scancode, action, modifiers) -> {
            if (action == GLFW_PRESS) {
                onKey(key);
            }
        });
        glfwSetMouseButtonCallback(handle, (source, button, action, modifiers) -> {
            if (action == GLFW_PRESS) {
                pagesToTurn += button == GLFW_MOUSE_BUTTON_RIGHT ? -1 : 1;
            }
        });
        try {
            window.setTitle(gallery.title());
            window.run(ui, seconds -> onFrame());
        } finally {
            Callbacks.glfwFreeCallbacks(handle);
        }
    }

    private void onKey(int key) {
        switch (key) {
            case GLFW_KEY_LEFT -> pagesToTurn--;
            case GLFW_KEY_RIGHT -> pagesToTurn++;
            case GLFW_KEY_ESCAPE -> window.requestClose();
            default -> {}
        }
    }

    /** Pages turn here, since an exception cannot leave a native callback. */
    private void onFrame() {
        if (pagesToTurn != 0) {
            gallery.turn(pagesToTurn);
            pagesToTurn = 0;
            window.setTitle(gallery.title());
        }
        gallery.fit(window.width(), window.height());
    }
}

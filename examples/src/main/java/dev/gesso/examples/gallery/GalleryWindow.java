package dev.gesso.examples.gallery;

import static org.lwjgl.glfw.GLFW.GLFW_KEY_ESCAPE;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_LEFT;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_RIGHT;
import static org.lwjgl.glfw.GLFW.GLFW_MOUSE_BUTTON_RIGHT;
import static org.lwjgl.glfw.GLFW.GLFW_PRESS;
import static org.lwjgl.glfw.GLFW.GLFW_RELEASE;

import dev.gesso.event.EventTrigger;
import dev.gesso.event.MouseButton;
import dev.gesso.scene.Ui;
import dev.gesso.vulkan.host.WindowHost;

/** Plays a gallery in a window, where the arrow keys and the mouse buttons turn its pages. */
final class GalleryWindow {
    private final WindowHost window;
    private final Gallery gallery;

    GalleryWindow(WindowHost window, Gallery gallery) {
        this.window = window;
        this.gallery = gallery;
    }

    /** Returns when the window is closed. */
    void run(Ui ui) {
        window.unconsumedInput().onKey((source, key, scancode, action, modifiers) -> {
            if (action == GLFW_PRESS) {
                onKey(key);
            }
        });
        // A click turns the page whether it meets bare background or a graphic that has no use for it.
        window.unconsumedInput().onMouseButton((source, button, action, modifiers) -> {
            if (action == GLFW_RELEASE) {
                turn(button == GLFW_MOUSE_BUTTON_RIGHT ? -1 : 1);
            }
        });
        EventTrigger.onClick(ui.root(), event -> turn(event.button() == MouseButton.RIGHT ? -1 : 1));
        window.setTitle(gallery.title());
        window.run(ui, seconds -> gallery.fit(window.width(), window.height()));
    }

    private void onKey(int key) {
        switch (key) {
            case GLFW_KEY_LEFT -> turn(-1);
            case GLFW_KEY_RIGHT -> turn(1);
            case GLFW_KEY_ESCAPE -> window.requestClose();
            default -> {}
        }
    }

    private void turn(int pages) {
        gallery.turn(pages);
        window.setTitle(gallery.title());
    }
}

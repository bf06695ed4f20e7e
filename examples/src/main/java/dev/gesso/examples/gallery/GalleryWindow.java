package dev.gesso.examples.gallery;

import static org.lwjgl.glfw.GLFW.GLFW_KEY_ESCAPE;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_F12;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_LEFT;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_PAGE_DOWN;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_PAGE_UP;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_RIGHT;
import static org.lwjgl.glfw.GLFW.GLFW_PRESS;

import dev.gesso.examples.gallery.page.Page;
import dev.gesso.inspector.Inspector;
import dev.gesso.scene.Ui;
import dev.gesso.vulkan.host.WindowHost;
import org.jspecify.annotations.Nullable;

/** Plays a gallery in a window, where the keys that a page has no use for turn it or inspect it. */
final class GalleryWindow {
    private final WindowHost window;
    private final Gallery gallery;
    private @Nullable Page titled;

    GalleryWindow(WindowHost window, Gallery gallery) {
        this.window = window;
        this.gallery = gallery;
    }

    /** Returns when the window is closed. */
    void run(Ui ui) {
        window.unconsumedInput().onKey((source, key, scancode, action, modifiers) -> {
            if (action == GLFW_PRESS) {
                onKey(ui, key);
            }
        });
        window.run(ui, seconds -> {
            if (titled != gallery.page()) {
                titled = gallery.page();
                window.setTitle(gallery.title());
            }
        });
    }

    private void onKey(Ui ui, int key) {
        switch (key) {
            case GLFW_KEY_LEFT, GLFW_KEY_PAGE_UP -> gallery.turn(-1);
            case GLFW_KEY_RIGHT, GLFW_KEY_PAGE_DOWN -> gallery.turn(1);
            case GLFW_KEY_F12 -> Inspector.of(ui).toggle();
            case GLFW_KEY_ESCAPE -> window.requestClose();
            default -> {}
        }
    }
}

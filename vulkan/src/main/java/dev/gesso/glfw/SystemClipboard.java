package dev.gesso.glfw;

import static org.lwjgl.glfw.GLFW.glfwGetClipboardString;
import static org.lwjgl.glfw.GLFW.glfwSetClipboardString;
import static org.lwjgl.system.MemoryUtil.memFree;
import static org.lwjgl.system.MemoryUtil.memUTF8;

import dev.gesso.event.Clipboard;
import java.nio.ByteBuffer;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The system's clipboard, through GLFW. */
record SystemClipboard(long window) implements Clipboard {
    @Override
    public String text() {
        return Objects.requireNonNullElse(
                ExpectedErrors.<@Nullable String>ignoreIn(() -> glfwGetClipboardString(window)), "");
    }

    @Override
    public void setText(String text) {
        // LWJGL would encode a String on its stack, which holds only 64 KiB.
        ByteBuffer encoded = memUTF8(text);
        try {
            glfwSetClipboardString(window, encoded);
        } finally {
            memFree(encoded);
        }
    }
}

package dev.gesso.glfw;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lwjgl.glfw.GLFW.*;

import dev.gesso.event.CursorShape;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.lwjgl.glfw.GLFWErrorCallback;

class HostErrorCallbackTest extends InputFixture {
    @Test
    void emptyClipboardMissingCursorAndUnknownKeyAreNotTheHostsErrors() {
        List<String> errors = new ArrayList<>();
        try (GLFWErrorCallback callback =
                GLFWErrorCallback.create((code, text) -> errors.add(GLFWErrorCallback.getDescription(text)))) {
            glfwSetErrorCallback(callback);
            try {
                assertThat(events.clipboard().text()).isNotNull();
                input.key(window, GLFW_KEY_UNKNOWN, -1, GLFW_PRESS, 0);
                Cursors cursors = new Cursors(window);
                for (CursorShape shape : CursorShape.values()) {
                    cursors.show(shape);
                }
                cursors.close();
                assertThat(errors).isEmpty();

                glfwGetInputMode(window, 0);
                assertThat(errors).as("the host's own mistake").hasSize(1);
                glfwGetError(null);
            } finally {
                glfwSetErrorCallback(null);
            }
        }
    }
}

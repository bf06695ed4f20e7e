package dev.gesso.glfw;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lwjgl.glfw.GLFW.*;
import static org.lwjgl.system.MemoryUtil.NULL;

import dev.gesso.control.Button;
import dev.gesso.event.EventSystem;
import dev.gesso.scene.Ui;
import dev.gesso.vulkan.Easel;
import dev.gesso.vulkan.host.WindowHost;
import org.junit.jupiter.api.AfterEach;

/** A hidden window of 800x600, which no real input reaches, and a UI of 1600x1200 with a button at pixels 200 to 400 from the top left. */
abstract class InputFixture {
    final Easel easel = new Easel();
    final Ui ui = easel.ui;
    final EventSystem events = EventSystem.of(ui);
    final long window = openHiddenWindow();
    final GlfwInput input = new GlfwInput(window, ui);
    final Button button = addButton(easel, 200, 800);
    int clicks;

    @AfterEach
    void closeWindow() {
        input.close();
        glfwDestroyWindow(window);
        assertThat(glfwGetError(null)).as("GLFW's last error").isEqualTo(GLFW_NO_ERROR);
    }

    final Button addButton(Easel to, float x, float y) {
        Button added = to.box(x, y, 200, 200, Easel.RED).node().add(new Button());
        added.onClick(() -> clicks++);
        to.ui.setScreenSize(1600, 1200);
        to.ui.update(0);
        return added;
    }

    final boolean key(int token, int action) {
        return input.key(window, token, glfwGetKeyScancode(token), action, 0);
    }

    private static long openHiddenWindow() {
        assertThat(WindowHost.isDisplayAvailable())
                .as("This test needs a display. Run scripts/test, which provides one.")
                .isTrue();
        glfwGetError(null);
        glfwDefaultWindowHints();
        glfwWindowHint(GLFW_CLIENT_API, GLFW_NO_API);
        glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE);
        return glfwCreateWindow(800, 600, "Input", NULL, NULL);
    }
}

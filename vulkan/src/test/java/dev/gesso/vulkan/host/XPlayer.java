package dev.gesso.vulkan.host;

import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.lwjgl.glfw.GLFWNativeX11.glfwGetX11Window;

import dev.gesso.driver.UiDriver;
import dev.gesso.scene.Node;
import dev.gesso.scene.Ui;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.joml.Vector2f;

/** Works a window through its X server with xdotool, and runs its frames while it waits. */
final class XPlayer {
    private static final int PATIENCE_SECONDS = 60;

    private final WindowHost window;
    private final Ui ui;
    private final UiDriver finder;
    private boolean closed;

    XPlayer(WindowHost window, Ui ui) {
        this.window = window;
        this.ui = ui;
        finder = new UiDriver(ui);
        window.render(ui, 0);
    }

    boolean isWindowClosed() {
        return closed;
    }

    /** Gives a GLFW window the keyboard, as there is no window manager to. */
    void focus(long handle) {
        xdotool("windowfocus", "--sync", glfwGetX11Window(handle));
    }

    /** Moves the mouse to a point in a node's rect, given in fractions from its lower-left corner. */
    void moveTo(Node node, float x, float y) {
        Vector2f pixel = finder.pointOf(node, x, y);
        long id = glfwGetX11Window(window.glfwHandle());
        xdotool("mousemove", "--window", id, Math.round(pixel.x), Math.round(window.height() - pixel.y));
    }

    void xdotool(Object... arguments) {
        run(Stream.concat(Stream.of("xdotool"), Arrays.stream(arguments).map(String::valueOf))
                .toArray(String[]::new));
    }

    void run(String... command) {
        try {
            Process process = new ProcessBuilder(command).inheritIO().start();
            await(String.join(" ", command), () -> !process.isAlive());
            assertThat(process.exitValue()).as("the status of %s", command[0]).isZero();
        } catch (IOException e) {
            throw new UncheckedIOException(
                    "This test needs " + command[0] + ". Run scripts/test, which provides it.", e);
        }
    }

    void await(String what, BooleanSupplier condition) {
        long start = System.nanoTime();
        while (!condition.getAsBoolean()) {
            assertThat(System.nanoTime() - start < SECONDS.toNanos(PATIENCE_SECONDS))
                    .withFailMessage("Waited in vain for %s", what)
                    .isTrue();
            closed = closed || !window.pollEvents();
            if (!closed) {
                window.render(ui, UiDriver.FRAME_SECONDS);
            }
        }
    }
}

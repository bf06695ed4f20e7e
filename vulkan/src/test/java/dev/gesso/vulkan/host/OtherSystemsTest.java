package dev.gesso.vulkan.host;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.within;
import static org.lwjgl.glfw.GLFW.*;
import static org.lwjgl.vulkan.KHRSurface.VK_PRESENT_MODE_FIFO_KHR;
import static org.lwjgl.vulkan.KHRSurface.VK_PRESENT_MODE_MAILBOX_KHR;

import dev.gesso.scene.Ui;
import dev.gesso.vulkan.Easel;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.lwjgl.glfw.GLFWFramebufferSizeCallback;
import org.lwjgl.glfw.GLFWWindowRefreshCallback;

/** A real window, whose polls and clock behave as those of Windows, macOS or Wayland are documented to. */
class OtherSystemsTest {
    private static final long MILLISECOND = 1_000_000;

    @RegisterExtension
    final Validation validation = new Validation();

    private final Easel easel = new Easel();
    private final Ui ui = easel.ui;
    private final List<Long> sleeps = new ArrayList<>();
    private Runnable duringPoll = () -> {};
    private int platform;
    private long now;
    private WindowHost window;

    @AfterEach
    void close() {
        window.close();
    }

    @ParameterizedTest
    @ValueSource(ints = {GLFW_PLATFORM_WIN32, GLFW_PLATFORM_COCOA})
    void gameGoesOnAtEachSizeWhileAResizeHoldsThePoll(int platform) {
        open(platform);
        List<Integer> widths = new ArrayList<>();
        List<Float> steps = new ArrayList<>();
        duringPoll = () -> {
            dragTo(220);
            dragTo(240);
            assertThat(window.statistics().draws()).isOne();
            window.requestClose();
        };
        window.run(ui, seconds -> {
            widths.add(Math.round(ui.screenWidth() / ui.contentScale()));
            steps.add(seconds);
        });

        assertThat(widths).containsExactly(220, 240);
        assertThat(steps).allSatisfy(step -> assertThat(step).isCloseTo(0.02f, within(1e-6f)));
    }

    @Test
    void loopOfTheGamesOwnIsRedrawnTooWithNoTimePassing() {
        open(GLFW_PLATFORM_WIN32);
        window.render(ui, 1);
        int width = ui.screenWidth();
        duringPoll = () -> dragTo(400);
        window.pollEvents();
        assertThat(ui.screenWidth()).isEqualTo(2 * width);
        assertThat(ui.time()).isOne();

        ui.setScreenSize(32, 32);
        ui.update(0);
        window.draw(ui);
        duringPoll = () -> dragTo(300);
        window.pollEvents();
        assertThat(ui.screenWidth()).as("a size of the game's choosing").isEqualTo(32);
    }

    @Test
    void heldPollDoesNotBecomeAHugeStepThoughASlowFrameDoes() {
        open(GLFW_PLATFORM_WIN32);
        List<Float> steps = new ArrayList<>();
        duringPoll = () -> now += 5000 * MILLISECOND;
        window.run(ui, seconds -> {
            steps.add(seconds);
            duringPoll = () -> {};
            now += 2000 * MILLISECOND;
            if (steps.size() == 2) {
                window.requestClose();
            }
        });
        assertThat(steps.get(0)).isCloseTo(0.1f, within(1e-6f));
        assertThat(steps.get(1)).isCloseTo(2, within(1e-6f));
    }

    @Test
    void exceptionInARedrawComesOutOfThePoll() {
        open(GLFW_PLATFORM_WIN32);
        duringPoll = () -> dragTo(220);
        assertThatIllegalStateException()
                .isThrownBy(() -> window.run(ui, seconds -> {
                    throw new IllegalStateException("the game's");
                }))
                .withMessage("the game's");
        assertThat(window.render(ui, 0)).isTrue();
    }

    @Test
    void windowClosedInARedrawOutlivesTheCallback() {
        open(GLFW_PLATFORM_COCOA);
        long handle = window.glfwHandle();
        duringPoll = () -> {
            dragTo(220);
            assertThat(glfwGetWindowAttrib(handle, GLFW_RESIZABLE)).isEqualTo(GLFW_TRUE);
        };
        window.run(ui, seconds -> window.close());
        assertThatIllegalStateException().isThrownBy(window::pollEvents).withMessageContaining("closed");
    }

    @Test
    void windowClosedByACallbackOfTheGamesOutlivesThePoll() {
        open(GLFW_PLATFORM_X11);
        long handle = window.glfwHandle();
        duringPoll = () -> {
            window.close();
            assertThat(glfwGetWindowAttrib(handle, GLFW_RESIZABLE)).isEqualTo(GLFW_TRUE);
        };
        assertThat(window.pollEvents()).isFalse();
    }

    @Test
    void loopInsideARedrawIsRefusedSinceNoInputCouldEndIt() {
        open(GLFW_PLATFORM_WIN32);
        duringPoll = () -> dragTo(220);
        assertThatIllegalStateException()
                .isThrownBy(() -> window.run(ui, outer -> window.run(ui, inner -> window.requestClose())))
                .withMessageContaining("inside a poll");
    }

    @Test
    void runEndsOnceTheUiIsClosed() {
        open(GLFW_PLATFORM_X11);
        window.run(ui, seconds -> ui.close());
        assertThat(window.pollEvents()).isTrue();
    }

    @Test
    void waylandNeverWaitsForTheCompositorAndKeepsItsPaceBySleeping() {
        open(GLFW_PLATFORM_WAYLAND);
        for (int frame = 0; frame < 4; frame++) {
            now += MILLISECOND;
            assertThat(window.render(ui, 0)).isTrue();
        }
        assertThat(window.presentMode()).isEqualTo(VK_PRESENT_MODE_MAILBOX_KHR);
        assertThat(sleeps).hasSize(4).containsOnly(GlfwWindow.refreshNanos() - MILLISECOND);

        window.setVsync(false);
        window.render(ui, 0);
        assertThat(sleeps).hasSize(4);
    }

    @Test
    void elsewhereTheDisplaySetsThePace() {
        open(GLFW_PLATFORM_X11);
        window.render(ui, 0);
        assertThat(window.presentMode()).isEqualTo(VK_PRESENT_MODE_FIFO_KHR);
        assertThat(sleeps).isEmpty();
    }

    /** Resizes the window, and asks for a refresh as the system's own loop would. */
    private void dragTo(int width) {
        long handle = window.glfwHandle();
        int[] actual = {0};
        glfwSetWindowSize(handle, width, 120);
        for (int wait = 0; wait < 500 && actual[0] != width; wait++) {
            glfwGetWindowSize(handle, actual, null);
        }
        now += 20 * MILLISECOND;
        if (platform == GLFW_PLATFORM_COCOA) {
            // A view that holds a Metal layer is never asked to refresh.
            GLFWFramebufferSizeCallback resized = glfwSetFramebufferSizeCallback(handle, null);
            glfwSetFramebufferSizeCallback(handle, resized);
            assertThat(resized).isNotNull();
            resized.invoke(handle, width, 120);
            return;
        }
        GLFWWindowRefreshCallback refresh = glfwSetWindowRefreshCallback(handle, null);
        glfwSetWindowRefreshCallback(handle, refresh);
        refresh.invoke(handle);
    }

    private void open(int played) {
        platform = played;
        easel.box(0, 0, 8, 8, Easel.RED);
        WindowSystem system = new WindowSystem() {
            @Override
            int platform() {
                return platform;
            }

            @Override
            void pollEvents() {
                duringPoll.run();
            }

            @Override
            long nanoTime() {
                return now;
            }

            @Override
            void sleep(long nanos) {
                sleeps.add(nanos);
                now += nanos;
            }
        };
        window = Validation.start(() -> new WindowHost(HostConfig.of(200, 120).withValidation(validation), system));
    }
}

package dev.gesso.vulkan.host;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.lwjgl.glfw.GLFW.glfwSetWindowSize;

import dev.gesso.graphic.Image;
import dev.gesso.material.Material;
import dev.gesso.vulkan.Easel;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class WindowHostTest {
    private static final int BACKGROUND = 0x102030FF;
    private static final int ORANGE = 0xFF8010FF;

    @RegisterExtension
    final Validation validation = new Validation();

    private final Easel easel = new Easel();

    @Test
    void windowFollowsResizeAndVsyncSwitch() {
        easel.box(0, 0, 0, 0, ORANGE).node().setAnchors(0.5f, 0.5f, 1, 1);
        try (WindowHost window = open()) {
            assertUpperRightQuarterIsOrange(window);
            int firstWidth = window.width();

            glfwSetWindowSize(window.glfwHandle(), 2 * firstWidth, 300);
            for (int frame = 0; frame < 1000 && window.width() == firstWidth; frame++) {
                // Drawn before the poll, so this frame meets a swapchain of the old size.
                window.render(easel.ui, 0);
                window.pollEvents();
            }
            assertThat(window.width()).isGreaterThan(firstWidth);
            assertUpperRightQuarterIsOrange(window);

            for (boolean vsync : new boolean[] {false, true}) {
                window.setVsync(vsync);
                for (int frame = 0; frame < 8; frame++) {
                    assertThat(window.pollEvents() && window.render(easel.ui, 0))
                            .isTrue();
                }
                assertUpperRightQuarterIsOrange(window);
            }
        }
    }

    @Test
    void runCallsTheListenerEachFrameUntilAskedToClose() {
        easel.box(0, 0, 8, 8, ORANGE);
        List<Float> steps = new ArrayList<>();
        WindowHost window = open();
        try (window) {
            window.run(easel.ui, deltaSeconds -> {
                steps.add(deltaSeconds);
                window.setTitle("Frame " + steps.size());
                if (steps.size() == 5) {
                    window.requestClose();
                }
            });

            assertThat(steps).hasSize(5).allMatch(step -> step > 0);
            assertThat(window.statistics().draws()).isOne();
            assertThat(window.deviceName()).isNotBlank();
        }

        assertThatIllegalStateException().isThrownBy(window::pollEvents).withMessageContaining("closed");
        assertThatIllegalStateException().isThrownBy(() -> window.setTitle("Gone"));
    }

    @Test
    void screenshotWaitsForANewMaterialAndLeavesTheUiInexact() {
        easel.ui.setExact(false);
        Image image = easel.box(0, 0, 200, 120, Easel.RED);
        try (WindowHost window = open()) {
            window.render(easel.ui, 0);
            image.setMaterial(Material.of(Easel.returning("s.color.bgra")));
            window.render(easel.ui, 0);
            assertThat(window.statistics().unfinishedDraws()).isOne();

            assertThat(window.screenshot(easel.ui).color(8, window.height() - 8))
                    .isEqualTo(Easel.BLUE);
            assertThat(easel.ui.isExact()).isFalse();
        }
    }

    @Test
    void pipelineCacheIsSavedLeftAloneWhileUnchangedAndReplacedIfDamaged(@TempDir Path folder) throws IOException {
        Runnable run = () -> validation.window(HostConfig.of(200, 120), folder).close();
        run.run();
        Path file = folder.resolve(folder.toFile().list()[0]);
        byte[] saved = Files.readAllBytes(file);
        Files.setLastModifiedTime(file, FileTime.fromMillis(0));

        run.run();
        assertThat(Files.getLastModifiedTime(file).toMillis()).isZero();

        Files.write(file, Arrays.copyOf(saved, saved.length - 1));
        run.run();
        assertThat(file).hasBinaryContent(saved);
    }

    private WindowHost open() {
        return validation.window(HostConfig.of(200, 120).withBackground(BACKGROUND));
    }

    private void assertUpperRightQuarterIsOrange(WindowHost window) {
        Pixels pixels = window.screenshot(easel.ui);
        int x = window.width() / 2;
        int y = window.height() / 2;

        assertThat(List.of(pixels.width(), pixels.height())).containsExactly(window.width(), window.height());
        assertThat(List.of(pixels.color(x + 1, y - 1), pixels.color(x - 1, y - 1), pixels.color(x + 1, y + 1)))
                .containsExactly(ORANGE, BACKGROUND, BACKGROUND);
    }
}

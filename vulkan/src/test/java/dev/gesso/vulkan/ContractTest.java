package dev.gesso.vulkan;

import static dev.gesso.vulkan.Easel.BLUE;
import static dev.gesso.vulkan.Easel.GREEN;
import static dev.gesso.vulkan.Easel.RED;
import static dev.gesso.vulkan.Easel.solid;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.lwjgl.vulkan.VK10.*;

import dev.gesso.graphic.RawImage;
import dev.gesso.texture.Texture;
import dev.gesso.vulkan.error.VulkanException;
import dev.gesso.vulkan.host.TestEngine;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.lwjgl.vulkan.VkCommandBuffer;

class ContractTest extends RendererTest {
    /** A class file names every method and class that it calls, so this holds for all paths, tested or not. */
    @Test
    void rendererNeverSubmitsWaitsPresentsOrTouchesGlfwShadercOrLwjglSettings() throws Exception {
        Path root = Path.of(UiRenderer.class.getResource("UiRenderer.class").toURI())
                .getParent();
        List<Path> classes;
        try (Stream<Path> files = Files.walk(root)) {
            classes = files.filter(file -> Files.isRegularFile(file) && !file.startsWith(root.resolve("host")))
                    .toList();
        }

        assertThat(classes).contains(root.resolve("UiRenderer.class"), root.resolve("internal/GpuBuffer.class"));
        for (Path file : classes) {
            String code = Files.readString(file, StandardCharsets.ISO_8859_1);
            assertThat(Stream.of(
                                    "vkQueue",
                                    "vkGetDeviceQueue",
                                    "vkWait",
                                    "WaitIdle",
                                    "vkAllocateMemory",
                                    "glfw",
                                    "shaderc",
                                    "system/Configuration",
                                    "vulkan/host")
                            .filter(code::contains))
                    .as("forbidden names in %s", file.getFileName())
                    .isEmpty();
        }
    }

    @Test
    void callsOutOfOrderSayWhatComesFirstAndDoNoHarm() {
        easel.box(0, 0, 8, 8, RED);
        try (TestEngine engine = engine()) {
            UiRenderer renderer = engine.renderer();
            assertThatIllegalStateException().isThrownBy(renderer::discardFrame).withMessageContaining("beginFrame");
            engine.render(easel.ui);

            VkCommandBuffer commands = engine.begin();
            assertThatIllegalStateException()
                    .isThrownBy(() -> renderer.draw(commands, easel.ui, engine.target(), 64, 64))
                    .withMessageContaining("prepare");
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> renderer.draw(commands, easel.ui, engine.target(), -1, 64))
                    .withMessageContaining("-1x64");
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> renderer.beginFrame(1, 0))
                    .withMessageContaining("must rise");
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> renderer.beginFrame(2, 2))
                    .withMessageContaining("cannot have completed");
            renderer.discardFrame();
            assertThatIllegalStateException()
                    .isThrownBy(() -> renderer.prepare(commands, easel.ui))
                    .withMessageContaining("beginFrame");

            engine.render(easel.ui).shows(4, 4, RED);
        }
    }

    @Test
    void useAfterCloseThrows() {
        try (TestEngine engine = engine()) {
            UiRenderer renderer = engine.renderer();
            VkCommandBuffer commands = engine.begin();
            renderer.close();

            Texture external = Texture.external(1, 1);
            List<Runnable> uses = List.of(
                    () -> renderer.beginFrame(9, 8),
                    () -> renderer.prepare(commands, easel.ui),
                    () -> renderer.draw(commands, easel.ui, engine.target(), 64, 64),
                    () -> renderer.release(easel.ui),
                    () -> renderer.release(engine.target()),
                    () -> renderer.capture(easel.ui),
                    () -> renderer.prepare(commands, easel.ui, 1),
                    () -> renderer.bind(external, HostImage.of(1, ColorEncoding.GAMMA, HostImage.Alpha.OPAQUE)),
                    () -> renderer.unbind(external),
                    () -> renderer.warmUp(easel.ui, engine.target()),
                    renderer::discardFrame);
            uses.forEach(use ->
                    assertThatIllegalStateException().isThrownBy(use::run).withMessageContaining("closed"));
        }
    }

    @Test
    void foreignCommandBufferAndBadConfigurationAreRefused() {
        try (TestEngine engine = engine();
                TestEngine other = engine()) {
            engine.begin();

            assertThatIllegalArgumentException()
                    .isThrownBy(() -> engine.renderer().prepare(other.begin(), easel.ui))
                    .withMessageContaining("another device");
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> RendererConfig.of(engine.config().device(), 99))
                    .withMessageContaining("queue family 99");
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> engine.config().withTextureSlots(9))
                    .withMessageContaining("from 1 to 8");
        }
    }

    @Test
    void whatExceedsTheDeviceIsRefusedByNameAndTheRendererRecovers() {
        DeviceLimits small = new DeviceLimits(1 << 19, 4096, 4096, true, 64, 1);
        easel.box(0, 0, 8, 8, RED);
        try (TestEngine engine = engine(options -> options.renderer = config -> new UiRenderer(config, small))) {
            engine.render(easel.ui);

            RawImage wide = easel.picture(8, 0, 8, 8, Texture.generate(4097, 1, (x, y) -> GREEN));
            assertThatIllegalStateException()
                    .isThrownBy(() -> engine.render(easel.ui))
                    .withMessageContainingAll("4097x1", "maxImageDimension2D is 4096");
            engine.renderer().discardFrame();

            wide.setTexture(solid(BLUE));
            engine.render(easel.ui).shows(4, 4, RED).shows(12, 4, BLUE);

            for (int i = 0; i < 10_000; i++) {
                easel.box(0, 0, 1, 1, RED);
            }
            assertThatIllegalStateException()
                    .isThrownBy(() -> engine.render(easel.ui))
                    .withMessageContaining("maxStorageBufferRange is 524288");
        }
    }

    @Test
    void failedCallCarriesItsResultAndAStatusPasses() {
        VulkanException.check(VK_NOT_READY, "vkGetQueryPoolResults");

        assertThatExceptionOfType(VulkanException.class)
                .isThrownBy(() -> VulkanException.check(VK_ERROR_DEVICE_LOST, "vkQueueSubmit"))
                .withMessage("vkQueueSubmit failed (VK_ERROR_DEVICE_LOST)")
                .matches(failure -> failure.result() == VK_ERROR_DEVICE_LOST);
    }
}

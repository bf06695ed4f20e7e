package dev.gesso.vulkan;

import static dev.gesso.mesh.Colors.CLEAR;
import static dev.gesso.vulkan.Easel.BLUE;
import static dev.gesso.vulkan.Easel.GREEN;
import static dev.gesso.vulkan.Easel.RED;
import static dev.gesso.vulkan.Easel.solid;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.gesso.graphic.Image;
import dev.gesso.graphic.RawImage;
import dev.gesso.material.BlendMode;
import dev.gesso.material.Material;
import dev.gesso.vulkan.host.Shot;
import dev.gesso.vulkan.host.TestEngine;
import java.lang.management.ManagementFactory;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.lwjgl.vulkan.VKCapabilitiesDevice;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkInternalFreeNotification;

class UploadTest extends RendererTest {
    @Test
    void emptyCanvasThenOneImageThenEmptyIsZeroOneZeroDraws() {
        try (TestEngine engine = engine()) {
            RenderStatistics statistics = engine.renderer().statistics();
            engine.render(easel.ui).shows(4, 4, CLEAR);
            assertThat(statistics.draws()).isZero();

            Image image = easel.box(0, 0, 8, 8, RED);
            engine.render(easel.ui).shows(4, 4, RED);
            assertThat(statistics.draws()).isOne();

            image.node().destroy();
            engine.render(easel.ui).shows(4, 4, CLEAR);
            assertThat(statistics.draws()).isZero();
        }
    }

    @Test
    void idleFrameUploadsNothingAndAFadeOneWord() {
        RawImage image = easel.picture(0, 0, 8, 8, solid(RED));
        try (TestEngine engine = engine()) {
            RenderStatistics statistics = engine.renderer().statistics();
            engine.render(easel.ui);
            assertThat(statistics.textureBytes())
                    .as("four texels, and the white one")
                    .isEqualTo(20);
            assertThat(statistics.bufferBytes()).isEqualTo(easel.ui.statistics().uploadedBytes());

            engine.render(easel.ui).shows(4, 4, RED);
            assertThat(statistics.uploadedBytes()).isZero();
            assertThat(statistics.copyRegions()).isZero();

            image.canvasRenderer().setAlpha(0.2f);
            engine.render(easel.ui).shows(4, 4, 0x33000033);
            assertThat(statistics.uploadedBytes()).isEqualTo(Integer.BYTES);
            assertThat(statistics.copyRegions()).isOne();
        }
    }

    @Test
    void scatteredChangesAreManyRegionsOfOneCopy() {
        List<Image> pixels = new ArrayList<>();
        for (int i = 0; i < 64 * 64; i++) {
            pixels.add(easel.box(i % 64, Math.floorDiv(i, 64), 1, 1, RED));
        }
        try (TestEngine engine = engine()) {
            engine.render(easel.ui);
            for (int i = 0; i < pixels.size(); i += 16) {
                pixels.get(i).setColor(GREEN);
            }

            Shot shot = engine.render(easel.ui);

            assertThat(engine.renderer().statistics().copyRegions()).isEqualTo(256);
            for (int x = 0; x < 64; x++) {
                shot.shows(x, 0, 1, 64, x % 16 == 0 ? GREEN : RED);
            }
        }
    }

    @Test
    void timesAreMeasuredOnceAFrameHasCompleted() {
        easel.box(0, 0, 64, 64, RED);
        try (TestEngine engine = engine()) {
            RenderStatistics statistics = engine.renderer().statistics();
            long start = System.nanoTime();
            engine.render(easel.ui);
            long wallNanos = System.nanoTime() - start;
            assertThat(statistics.prepareNanos()).isBetween(1L, wallNanos);
            assertThat(statistics.drawNanos()).isBetween(1L, wallNanos);
            assertThat(statistics.gpuNanos()).isEqualTo(RenderStatistics.NOT_MEASURED);

            engine.render(easel.ui);
            assertThat(statistics.gpuNanos()).isBetween(1L, wallNanos);
        }
    }

    @Test
    void queueWithoutTimestampsHasNoGpuTime() {
        easel.box(0, 0, 8, 8, RED);
        DeviceLimits noClock = new DeviceLimits(1 << 27, 4096, 0, 0);
        try (TestEngine engine = engine(options -> options.renderer = config -> new UiRenderer(config, noClock))) {
            engine.render(easel.ui);
            engine.render(easel.ui).shows(4, 4, RED);

            assertThat(engine.renderer().statistics().gpuNanos()).isEqualTo(RenderStatistics.NOT_MEASURED);
        }
    }

    @Test
    void steadyFramesMakeNoGarbage() {
        RawImage moving = easel.picture(0, 0, 8, 8, solid(RED));
        easel.picture(8, 0, 8, 8, solid(GREEN)).setMaterial(Material.of(BlendMode.ADDITIVE));
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long[] garbage = new long[1];
        try (TestEngine engine = engine()) {
            UiRenderer renderer = engine.renderer();
            engine.render(easel.ui);
            for (int frame = 0; frame < 40; frame++) {
                moving.node().setAnchoredPosition(frame, 0);
                easel.ui.update(0);
                VkCommandBuffer commands = engine.begin();
                long before = threads.getCurrentThreadAllocatedBytes();
                renderer.prepare(commands, easel.ui);
                long preparing = threads.getCurrentThreadAllocatedBytes() - before;
                engine.pass(commands, () -> {
                    long start = threads.getCurrentThreadAllocatedBytes();
                    renderer.draw(commands, easel.ui, engine.target(), 64, 64);
                    garbage[0] = preparing + threads.getCurrentThreadAllocatedBytes() - start;
                });
                engine.end(shot -> {});
            }
        }

        // From JDK 25, LWJGL wraps each call's address in a 40-byte object, until the JIT optimises that away.
        int lwjglBytes = Runtime.version().feature() < 25 ? 0 : 30 * 40;
        assertThat(garbage[0]).as("bytes allocated by the last frame").isLessThanOrEqualTo(lwjglBytes);
    }

    @Test
    void validationCatchesAPatchWithoutItsBarriers() throws ReflectiveOperationException {
        Image image = easel.box(0, 0, 8, 8, RED);
        Field barrier = VKCapabilitiesDevice.class.getField("vkCmdPipelineBarrier");
        barrier.setAccessible(true);
        try (TestEngine engine = engine();
                var doNothing = VkInternalFreeNotification.create((user, size, type, scope) -> {})) {
            // In one command buffer, where every version of the layer looks for hazards.
            VkCommandBuffer commands = engine.begin();
            engine.record(commands, easel.ui);
            image.setColor(GREEN);
            engine.record(commands, easel.ui);
            assertThat(validation.take()).isEmpty();

            long real = barrier.getLong(commands.getCapabilities());
            barrier.setLong(commands.getCapabilities(), doNothing.address());
            image.setColor(BLUE);
            engine.record(commands, easel.ui);
            barrier.setLong(commands.getCapabilities(), real);

            assertThat(validation.take())
                    .anyMatch(message -> message.matches("(?s).*WRITE.AFTER.READ.*vkCmdCopyBuffer.*"))
                    .anyMatch(message -> message.matches("(?s).*READ.AFTER.WRITE.*vkCmdDrawIndexed.*"));
        }
    }
}

package dev.gesso.vulkan;

import static dev.gesso.color.Colors.CLEAR;
import static dev.gesso.vulkan.Easel.BLUE;
import static dev.gesso.vulkan.Easel.GREEN;
import static dev.gesso.vulkan.Easel.RED;
import static dev.gesso.vulkan.Easel.returning;
import static dev.gesso.vulkan.Easel.solid;
import static dev.gesso.vulkan.Easel.unpacked;
import static org.assertj.core.api.Assertions.assertThat;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R8G8B8A8_UNORM;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_LAYOUT_SHADER_READ_ONLY_OPTIMAL;

import com.sun.management.ThreadMXBean;
import dev.gesso.graphic.Image;
import dev.gesso.graphic.RawImage;
import dev.gesso.material.BlendMode;
import dev.gesso.material.Material;
import dev.gesso.scene.Mask;
import dev.gesso.scene.Node;
import dev.gesso.texture.Texture;
import dev.gesso.vulkan.host.Shot;
import dev.gesso.vulkan.host.TestEngine;
import dev.gesso.vulkan.host.TestImage;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.lwjgl.vulkan.VkCommandBuffer;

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
            assertThat(statistics.textureBytes()).isEqualTo(4 * Integer.BYTES);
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
    void scatteredChangesAreManyRegionsOfOneUpload() {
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
        DeviceLimits noClock = new DeviceLimits(1 << 27, 4096, 4096, true, 0, 0);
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
        Material custom = Material.of(returning("s.color"));
        easel.picture(0, 16, 8, 8, unpacked(solid(BLUE))).setMaterial(custom);
        easel.box(0, 16, 8, 8, RED).setMaterial(custom.withBlendMode(BlendMode.SCREEN));
        Image mask = easel.box(0, 32, 8, 8, RED);
        mask.node().add(new Mask());
        Texture external = Texture.external(8, 8);
        easel.picture(0, 48, 8, 8, external);
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long[] garbage = new long[1];
        try (TestEngine engine = engine(options -> options.exact = false)) {
            UiRenderer renderer = engine.renderer();
            TestImage picture =
                    engine.createImage(2, VK_FORMAT_R8G8B8A8_UNORM, VK_IMAGE_LAYOUT_SHADER_READ_ONLY_OPTIMAL);
            HostImage image = HostImage.of(picture.view(), ColorEncoding.GAMMA, HostImage.Alpha.OPAQUE);
            engine.render(easel.ui);
            for (int frame = 0; frame < 40; frame++) {
                moving.node().setAnchoredPosition(frame, 0);
                mask.setVerticesDirty();
                easel.ui.update(0);
                VkCommandBuffer commands = engine.begin();
                picture.fill(commands, 1, 0, 0, 1);
                long before = threads.getCurrentThreadAllocatedBytes();
                renderer.bind(external, image);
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
        int lwjglBytes = Runtime.version().feature() < 25 ? 0 : 80 * 40;
        assertThat(garbage[0]).as("bytes allocated by the last frame").isLessThanOrEqualTo(lwjglBytes);
    }

    @Test
    void validationCatchesAPatchWithoutItsBarriers() {
        Image image = easel.box(0, 0, 8, 8, RED);
        try (TestEngine engine = engine();
                BarrierLog barriers = new BarrierLog(engine.config().device())) {
            // In one command buffer, where every version of the layer looks for hazards.
            VkCommandBuffer commands = engine.begin();
            engine.record(commands, easel.ui);
            image.setColor(GREEN);
            engine.record(commands, easel.ui);
            assertThat(validation.take()).isEmpty();

            barriers.forwards = false;
            image.setColor(BLUE);
            engine.record(commands, easel.ui);

            assertThat(validation.take())
                    .anyMatch(message -> message.matches("(?s).*WRITE.AFTER.READ.*vkCmdCopyBuffer.*"))
                    .anyMatch(message -> message.matches("(?s).*READ.AFTER.WRITE.*vkCmdDrawIndexed.*"));
        }
    }

    /** In one command buffer too, so that validation sees each write follow the draws that read the old contents. */
    @Test
    void imagesAndMasksAreRewrittenWithoutHazards() {
        Texture texture = solid(RED);
        easel.picture(0, 0, 8, 8, texture.withMipmaps(true));
        Node mask = easel.picture(8, 0, 8, 8, texture).node();
        mask.add(new Mask());
        Easel.box(mask, 4, 0, 8, 8, BLUE);
        try (TestEngine engine = engine()) {
            VkCommandBuffer commands = engine.begin();
            engine.record(commands, easel.ui);
            texture.update(0, 0, 2, 2, (x, y) -> GREEN);
            engine.record(commands, easel.ui);
            engine.end(shot ->
                    shot.shows(0, 0, 12, 8, GREEN).shows(12, 0, 4, 8, BLUE).shows(16, 0, CLEAR));

            assertThat(engine.renderer().statistics().maskDraws()).isEqualTo(2);
        }
    }
}

package dev.gesso.vulkan;

import static dev.gesso.vulkan.Easel.BLUE;
import static dev.gesso.vulkan.Easel.GREEN;
import static dev.gesso.vulkan.Easel.RED;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.gesso.graphic.Image;
import dev.gesso.vulkan.host.Shot;
import dev.gesso.vulkan.host.TestEngine;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.lwjgl.vulkan.VkCommandBuffer;

/** Changes that lie all over the draw buffer, in a UI with an image for each pixel. */
class ScatterTest extends RendererTest {
    private static final int SIZE = 64;

    private final Image[] pixels = new Image[SIZE * SIZE];

    ScatterTest() {
        Arrays.setAll(pixels, i -> easel.box(i % SIZE, Math.floorDiv(i, SIZE), 1, 1, RED));
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void eachFrameInFlightShowsItsOwnShortAndLongRegions(boolean queueComputes) {
        DeviceLimits limits = new DeviceLimits(1 << 27, 4096, 4096, queueComputes, 0, 0);
        Random random = new Random(7);
        try (TestEngine engine = engine(options -> {
            options.framesInFlight = 3;
            options.renderer = config -> new UiRenderer(config, limits);
        })) {
            engine.render(easel.ui);
            for (int changes : new int[] {300, 1, 40, 2000, 3, 100}) {
                random.ints(changes, 0, pixels.length).forEach(i -> pixels[i].setColor(random.nextInt() | 0xFF));
                int start = random.nextInt(pixels.length - 200);
                Arrays.stream(pixels, start, start + 200).forEach(pixel -> pixel.setColor(random.nextInt() | 0xFF));

                int[] expected = Arrays.stream(pixels).mapToInt(Image::color).toArray();
                engine.enqueue(easel.ui, shot -> assertShows(shot, expected));

                assertThat(engine.renderer().statistics().dispatches())
                        .isEqualTo(queueComputes && changes > BufferScatter.MAX_COPIED_REGIONS ? 1 : 0);
            }
        }
    }

    /** In one command buffer, where every version of the validation layer looks for hazards. */
    @Test
    void copiesAndDispatchesFollowOneAnotherWithoutHazards() {
        try (TestEngine engine = engine()) {
            VkCommandBuffer commands = engine.begin();
            engine.record(commands, easel.ui);
            paintEvery(16, BLUE);
            engine.record(commands, easel.ui);
            paintEvery(32, GREEN);
            engine.record(commands, easel.ui);
            pixels[0].setColor(RED);
            engine.record(commands, easel.ui);

            engine.end(shot -> shot.shows(0, 0, RED).shows(16, 0, 1, SIZE, BLUE).shows(32, 0, 1, SIZE, GREEN));
            assertThat(engine.renderer().statistics().dispatches()).isEqualTo(2);
        }
    }

    @Test
    void steadyDispatchesMakeNoGarbage() {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long garbage = 0;
        try (TestEngine engine = engine()) {
            for (int frame = 0; frame < 10; frame++) {
                paintEvery(16, frame % 2 == 0 ? GREEN : BLUE);
                easel.ui.update(0);
                VkCommandBuffer commands = engine.begin();
                long before = threads.getCurrentThreadAllocatedBytes();
                engine.renderer().prepare(commands, easel.ui);
                garbage = threads.getCurrentThreadAllocatedBytes() - before;
                engine.pass(commands, () -> {});
                engine.end(shot -> {});
            }
            assertThat(engine.renderer().statistics().dispatches()).isOne();
        }

        // From JDK 25, LWJGL wraps each call's address in a 40-byte object, until the JIT optimises that away.
        assertThat(garbage).isLessThanOrEqualTo(Runtime.version().feature() < 25 ? 0 : 20 * 40);
    }

    private void paintEvery(int step, int color) {
        for (int i = 0; i < pixels.length; i += step) {
            pixels[i].setColor(color);
        }
    }

    private static void assertShows(Shot shot, int[] colors) {
        for (int i = 0; i < colors.length; i++) {
            shot.shows(i % SIZE, i / SIZE, colors[i]);
        }
    }
}

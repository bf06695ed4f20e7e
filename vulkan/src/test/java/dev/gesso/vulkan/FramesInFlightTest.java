package dev.gesso.vulkan;

import static dev.gesso.color.Colors.CLEAR;
import static dev.gesso.color.Colors.WHITE;
import static dev.gesso.color.Colors.rgb;
import static dev.gesso.vulkan.Easel.BLUE;
import static dev.gesso.vulkan.Easel.GREEN;
import static dev.gesso.vulkan.Easel.RED;
import static dev.gesso.vulkan.Easel.solid;
import static dev.gesso.vulkan.Easel.unpacked;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gesso.graphic.Image;
import dev.gesso.graphic.RawImage;
import dev.gesso.texture.Texture;
import dev.gesso.vulkan.host.TestEngine;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FramesInFlightTest extends RendererTest {
    /**
     * A CPU driver spends nearly all of this test on the vertices of old quads. So they are drawn in every frame only with
     * the most frames in flight, and otherwise stay in the buffer, culled, to be checked at intervals.
     */
    @ParameterizedTest
    @CsvSource({"1, 20", "2, 20", "3, 1"})
    void eachFrameOfAGrowingSceneShowsThatFramesScene(int framesInFlight, int interval) {
        List<Image> all = new ArrayList<>();
        List<Integer> checked = new ArrayList<>();
        Image clock = easel.box(0, 175, 176, 1, WHITE);
        try (TestEngine engine = engine(options -> {
            options.size = 176;
            options.framesInFlight = framesInFlight;
        })) {
            for (int frame = 1; frame <= 300; frame++) {
                int quads = 100 * frame;
                for (int i = quads - 100; i < quads; i++) {
                    all.add(easel.box(i % 176, Math.floorDiv(i, 176), 1, 1, GREEN));
                }
                int culled = frame % interval == 0 ? 0 : Math.max(quads - 1000, 0);
                for (int i = 0; i < quads; i++) {
                    all.get(i).canvasRenderer().setCulled(i < culled);
                }
                int clockColor = rgb(0x800000 + 4 * frame);
                clock.setColor(clockColor);
                engine.enqueue(easel.ui, shot -> {
                    assertThat(shot.shows(0, 175, clockColor).count(GREEN)).isEqualTo(quads - culled);
                    checked.add(quads);
                });
            }
            assertThat(checked).hasSize(300 - framesInFlight);
        }
        assertThat(checked).hasSize(300);
    }

    @Test
    void numberOfFramesInFlightMayChangeAtAnyTime() {
        SplittableRandom random = new SplittableRandom(1);
        Texture video = solid(RED);
        easel.picture(0, 0, 8, 8, video);
        RawImage swapped = easel.picture(8, 0, 8, 8, video);
        try (TestEngine engine = engine(options -> options.framesInFlight = 8)) {
            for (int frame = 0; frame < 120; frame++) {
                if (frame % 12 == 0) {
                    engine.setFramesInFlight(random.nextInt(1, 9));
                }
                int color = rgb(frame * 0x020202);
                video.update(0, 0, 2, 2, (x, y) -> color);
                swapped.setTexture(unpacked(solid(color)));
                engine.enqueue(easel.ui, shot -> shot.shows(0, 0, 16, 8, color));
            }
        }
    }

    @Test
    void discardedFramesLoseNoChangeAndFreeNothingEarly() {
        RawImage image = easel.picture(0, 0, 8, 8, solid(RED));
        try (TestEngine engine = engine(options -> options.framesInFlight = 3)) {
            engine.enqueue(easel.ui, shot -> shot.shows(4, 4, RED));

            image.setTexture(solid(GREEN));
            discardOne(engine);
            // Enough to replace the draw buffer, which the first frame has yet to read.
            for (int i = 0; i < 3000; i++) {
                easel.box(16, 0, 1, 1, BLUE);
            }
            discardOne(engine);
            discardOne(engine);

            engine.enqueue(easel.ui, shot -> shot.shows(4, 4, GREEN).shows(16, 0, BLUE));
            engine.render(easel.ui).shows(4, 4, GREEN);
            assertThat(engine.renderer().statistics().uploadedBytes()).isZero();
        }
    }

    @Test
    void discardingEveryFrameFromTheFirstPilesNothingUp() {
        easel.picture(0, 0, 8, 8, solid(RED));
        try (TestEngine engine = engine()) {
            discardOne(engine);
            discardOne(engine);
            int allocations = engine.liveAllocations();
            for (int i = 0; i < 20; i++) {
                discardOne(engine);
            }

            assertThat(engine.liveAllocations()).isEqualTo(allocations);
            engine.render(easel.ui).shows(4, 4, RED);
        }
    }

    @Test
    void uiThatSitsFramesOutCatchesUpAndIsSparedTheirDiscarding() {
        Easel other = new Easel();
        Image image = other.box(0, 0, 8, 8, RED);
        try (TestEngine engine = engine()) {
            engine.render(other.ui);
            image.setColor(GREEN);
            other.ui.update(0);
            discardOne(engine);
            engine.render(easel.ui).shows(4, 4, CLEAR);

            engine.render(other.ui).shows(4, 4, GREEN);
            assertThat(engine.renderer().statistics().textureBytes()).isZero();
        }
    }

    @Test
    void releasedUiAndTargetOutliveTheFramesThatUseThem() {
        easel.picture(0, 0, 8, 8, solid(RED));
        try (TestEngine engine = engine(options -> options.framesInFlight = 3)) {
            for (int frame = 0; frame < 5; frame++) {
                engine.enqueue(easel.ui, shot -> shot.shows(4, 4, RED));
                assertThat(engine.renderer().statistics().textureBytes()).isPositive();
                engine.renderer().release(easel.ui);
                engine.renderer().release(engine.target());
            }
        }
    }

    private void discardOne(TestEngine engine) {
        engine.record(engine.begin(), easel.ui);
        engine.renderer().discardFrame();
    }
}

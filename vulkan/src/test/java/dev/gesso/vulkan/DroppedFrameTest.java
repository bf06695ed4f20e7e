package dev.gesso.vulkan;

import static dev.gesso.vulkan.Easel.BLUE;
import static dev.gesso.vulkan.Easel.GREEN;
import static dev.gesso.vulkan.Easel.RED;
import static dev.gesso.vulkan.Easel.solid;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.gesso.graphic.Image;
import dev.gesso.graphic.RawImage;
import dev.gesso.vulkan.host.TestEngine;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.logging.Logger;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A host records a frame and never submits it, but does not call {@code discardFrame}. */
class DroppedFrameTest extends RendererTest {
    private final Logger log = Logger.getLogger("dev.gesso");
    private final List<String> warnings = new ArrayList<>();

    @BeforeEach
    void listen() {
        log.setFilter(entry -> !warnings.add(entry.getMessage()));
    }

    @AfterEach
    void stopListening() {
        log.setFilter(null);
    }

    @Test
    void uiIsBackInTheNextFrameAndTheHostIsToldOnce() {
        RawImage image = easel.picture(0, 0, 8, 8, solid(RED));
        try (TestEngine engine = engine()) {
            drop(engine);
            engine.render(easel.ui).shows(4, 4, RED);

            image.setTexture(solid(GREEN));
            drop(engine);
            engine.render(easel.ui).shows(4, 4, GREEN);

            engine.render(easel.ui).shows(4, 4, GREEN);
            assertThat(engine.renderer().statistics().uploadedBytes()).isZero();
        }
        assertThat(warnings).singleElement().asString().contains("Frame 0", "discardFrame()");
    }

    @Test
    void reusedCommandBufferGivesItAwayBeforeTheFrameCountsAsCompleted() {
        Image box = easel.box(0, 0, 8, 8, RED);
        try (TestEngine engine = engine()) {
            engine.setReportingDelay(3);
            engine.render(easel.ui).shows(4, 4, RED);
            box.setColor(GREEN);
            engine.render(easel.ui).shows(4, 4, GREEN);
            assertThat(warnings).isEmpty();

            box.setColor(BLUE);
            drop(engine);
            engine.render(easel.ui).shows(4, 4, BLUE);
        }
        assertThat(warnings).hasSize(1);
    }

    @Test
    void framesThatAreSubmittedOrDiscardedRaiseNoAlarm() {
        SplittableRandom random = new SplittableRandom(1);
        Image box = easel.box(0, 0, 8, 8, RED);
        try (TestEngine engine = engine(options -> options.framesInFlight = 3)) {
            for (int frame = 0; frame < 2 * Receipts.CAPACITY; frame++) {
                int color = frame << 8 | 0xFF;
                box.setColor(color);
                if (random.nextInt(4) == 0) {
                    engine.record(engine.begin(), easel.ui);
                    engine.renderer().discardFrame();
                } else {
                    engine.enqueue(easel.ui, shot -> shot.shows(4, 4, color));
                }
            }
        }
        assertThat(warnings).isEmpty();
    }

    @Test
    void repeatedFrameNumberNamesTheCure() {
        try (TestEngine engine = engine()) {
            engine.record(engine.begin(), easel.ui);
            assertThatIllegalArgumentException().isThrownBy(engine::begin).withMessageContaining("discardFrame()");
        }
    }

    private void drop(TestEngine engine) {
        engine.record(engine.begin(), easel.ui);
        engine.drop();
    }
}

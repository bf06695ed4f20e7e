package dev.gesso.vulkan;

import static dev.gesso.color.Colors.CLEAR;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gesso.scene.Ui;
import dev.gesso.testing.RandomScene;
import dev.gesso.vulkan.host.Shot;
import dev.gesso.vulkan.host.TestEngine;
import dev.gesso.vulkan.host.Validation;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.stream.LongStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Run more seeds with {@code -Dgesso.pixelSeeds=N}. */
class RandomEditsPixelsTest extends RendererTest {
    private static final int SIZE = 200;
    private static final int FRAMES = 40;

    /** The two scenes may reach a point by different spaces, and a bilinear sample rounds once along each axis. */
    private static final int TOLERANCE = 2;

    private static final Consumer<TestEngine.Options> SIZED = options -> options.size = SIZE;

    @RegisterExtension
    static final Validation REFERENCE_VALIDATION = new Validation();

    /** One serves every seed, since making pipelines is most of this test's time. It soon settles on more general ones. */
    private static TestEngine reference;

    @BeforeAll
    static void openReference() {
        reference = new TestEngine(REFERENCE_VALIDATION, SIZED);
    }

    @AfterAll
    static void closeReference() {
        reference.close();
        assertThat(REFERENCE_VALIDATION.take()).isEmpty();
    }

    static LongStream seeds() {
        return LongStream.range(0, Long.getLong("gesso.pixelSeeds", 12));
    }

    /** The edited scene is patched with frames in flight, some discarded. Each fresh one goes whole to another device. */
    @ParameterizedTest
    @MethodSource("seeds")
    void afterAnyEditsThePixelsEqualAFreshlyBuiltScenes(long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        RandomScene scene = seed % 4 < 3 ? new RandomScene(seed) : new RandomScene(seed).withCameras();
        List<Shot> compared = new ArrayList<>();
        try (TestEngine engine = engine(SIZED.andThen(textureSlots(new int[] {1, 3, 8}[(int) (seed % 3)]))
                .andThen(options -> options.framesInFlight = random.nextInt(1, 4)))) {
            while (compared.size() < FRAMES) {
                scene.edit(random.nextInt(1, 16));
                engine.record(engine.begin(), scene.ui());
                if (random.nextInt(12) == 0) {
                    engine.renderer().discardFrame();
                    continue;
                }
                try (Ui fresh = scene.freshCopy()) {
                    Shot expected = reference.render(fresh);
                    engine.end(shot -> {
                        assertThat(shot.differences(expected, TOLERANCE))
                                .as("pixels that differ in frame %d of seed %d", compared.size(), seed)
                                .isZero();
                        compared.add(shot);
                    });
                }
            }
        }

        assertThat(compared).anyMatch(shot -> shot.count(CLEAR) < SIZE * SIZE * 0.9);
    }
}

package dev.gesso.benchmark.corner;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gesso.benchmark.gesso.GessoScene;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class CornerTest {
    @ParameterizedTest
    @EnumSource
    void everyCornerKeepsChangingThePicture(Corner corner) {
        try (GessoScene scene = new GessoScene(screen -> corner.build(screen, 1000))) {
            for (int frame = 0; frame < 4; frame++) {
                scene.frame();
            }
            int changes = 0;
            for (int frame = 0; frame < 2; frame++) {
                int batches = scene.ui().statistics().batches();
                scene.frame();
                // Hiding a whole screen uploads nothing, and only takes its batch away.
                changes += scene.ui().statistics().uploadedBytes()
                        + Math.abs(scene.ui().statistics().batches() - batches);
            }
            assertThat(changes).isPositive();
        }
    }
}

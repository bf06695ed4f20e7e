package dev.gesso.layout;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gesso.layout.CanvasScaler.ConstantPhysicalSize;
import dev.gesso.layout.CanvasScaler.ConstantPixelSize;
import dev.gesso.layout.CanvasScaler.ScaleWithScreenSize;
import dev.gesso.scene.Canvas;
import dev.gesso.scene.Node;
import dev.gesso.testing.Stage;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class CanvasScalerTest {
    private final Stage stage = new Stage();
    private final Canvas canvas = stage.canvas;

    @Test
    void theCanvasFollowsTheContentScaleAgainOnceItsScalerIsDisabled() {
        CanvasScaler scaler = stage.screen.add(new CanvasScaler(new ConstantPixelSize(3)));
        scaler.setEnabled(false);
        assertThat(stage.screen.width()).isEqualTo(1920);

        stage.ui.setContentScale(2);
        assertThat(canvas.scaleFactor()).isEqualTo(2);
    }

    @Test
    void theCanvasGetsItsOwnSettingsBackFromAScalerThatIsDestroyed() {
        canvas.setScaleFactor(1.5f);
        canvas.setReferencePixelsPerUnit(16);
        stage.screen.add(new CanvasScaler(new ConstantPixelSize(3))).destroy();
        assertThat(List.of(canvas.scaleFactor(), canvas.referencePixelsPerUnit()))
                .containsExactly(1.5f, 16f);
    }

    @Test
    void aScalerThatAgreesWithTheContentScaleStillOverridesIt() {
        stage.screen.add(new CanvasScaler(new ConstantPixelSize(1)));
        stage.ui.setContentScale(2);
        assertThat(canvas.scaleFactor()).isEqualTo(1);
    }

    @Test
    void afterRandomEditsACanvasEqualsOneMadeInItsLastState() {
        for (int seed = 0; seed < 300; seed++) {
            Random random = new Random(seed);
            Stage edited = new Stage();
            Node node = edited.screen;
            Node outer = edited.ui.createCanvas().node();
            List<CanvasScaler> scalers = new ArrayList<>(List.of(node.add(new CanvasScaler(mode(random)))));
            float ownFactor = 0;
            for (int step = 0; step < 12; step++) {
                CanvasScaler scaler = scalers.get(random.nextInt(scalers.size()));
                switch (random.nextInt(10)) {
                    case 0, 1 -> scaler.setEnabled(!scaler.isEnabled());
                    case 2 -> scaler.setMode(mode(random));
                    case 3 -> scaler.destroy();
                    case 4 -> scalers.add(node.add(new CanvasScaler(mode(random))));
                    case 5 -> node.setActive(!node.isActiveSelf());
                    case 6 -> node.setParent(random.nextBoolean() ? outer : edited.ui.root());
                    case 7 -> edited.ui.setContentScale(1 + random.nextInt(3));
                    case 8 -> edited.ui.setScreenSize(640 * (1 + random.nextInt(3)), 360 * (1 + random.nextInt(3)));
                    default -> {
                        ownFactor = 1 + random.nextInt(3);
                        edited.canvas.setScaleFactor(ownFactor);
                    }
                }
            }
            node.setParent(edited.ui.root()).setActive(true);

            Stage fresh = new Stage();
            fresh.ui.setScreenSize(edited.ui.screenWidth(), edited.ui.screenHeight());
            fresh.ui.setContentScale(edited.ui.contentScale());
            if (ownFactor > 0) {
                fresh.canvas.setScaleFactor(ownFactor);
            }
            scalers.stream()
                    .filter(CanvasScaler::isActiveAndEnabled)
                    .forEach(scaler -> fresh.screen.add(new CanvasScaler(scaler.mode())));

            assertThat(stateOf(edited)).as("seed %d", seed).isEqualTo(stateOf(fresh));
        }
    }

    private static List<Float> stateOf(Stage stage) {
        stage.ui.update(0);
        return List.of(stage.canvas.scaleFactor(), stage.canvas.referencePixelsPerUnit(), stage.screen.width());
    }

    private static CanvasScaler.Mode mode(Random random) {
        return switch (random.nextInt(3)) {
            case 0 -> new ConstantPixelSize(1 + random.nextInt(3));
            case 1 -> new ScaleWithScreenSize(640, 360, random.nextInt(2));
            default -> new ConstantPhysicalSize(CanvasScaler.Unit.POINTS, 144, 96);
        };
    }
}

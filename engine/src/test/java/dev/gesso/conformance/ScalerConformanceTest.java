package dev.gesso.conformance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.gesso.layout.CanvasScaler;
import dev.gesso.testing.Stage;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ScalerConformanceTest {
    static List<Named<Case>> cases() throws IOException {
        return Case.readAll("scaler.jsonl");
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("cases")
    void scalesAsUguiDoes(Case spec) {
        Stage stage = new Stage();
        CanvasScaler scaler = stage.screen.add(new CanvasScaler(mode(spec.get("scaler"), spec.number("screenDpi", 0))));
        spec.get("scaler").ifGiven("referencePixelsPerUnit", value -> scaler.setReferencePixelsPerUnit(value.number()));
        stage.ui.setScreenSize(
                (int) spec.get("screenSize").at(0), (int) spec.get("screenSize").at(1));

        stage.frame();

        Case expected = spec.get("expected");
        assertNear(stage.canvas.scaleFactor(), expected.get("scaleFactor").number());
        assertNear(stage.screen.width(), expected.get("canvasSize").at(0));
        assertNear(stage.screen.height(), expected.get("canvasSize").at(1));
        assertNear(
                stage.canvas.referencePixelsPerUnit(),
                expected.get("referencePixelsPerUnit").number());
    }

    private static CanvasScaler.Mode mode(Case spec, float screenDpi) {
        List<Case> reference = spec.list("referenceResolution");
        return switch (spec.get("uiScaleMode").text()) {
            case "CONSTANT_PIXEL_SIZE" -> new CanvasScaler.ConstantPixelSize(spec.number("scaleFactor", 1));
            case "SCALE_WITH_SCREEN_SIZE" ->
                new CanvasScaler.ScaleWithScreenSize(
                        reference.isEmpty() ? 800 : reference.get(0).number(),
                        reference.isEmpty() ? 600 : reference.get(1).number(),
                        spec.constant("screenMatchMode", CanvasScaler.ScreenMatchMode.MATCH_WIDTH_OR_HEIGHT),
                        spec.number("matchWidthOrHeight", 0));
            default ->
                new CanvasScaler.ConstantPhysicalSize(
                        spec.constant("physicalUnit", CanvasScaler.Unit.POINTS),
                        screenDpi > 0 ? screenDpi : spec.number("fallbackScreenDPI", 96),
                        spec.number("defaultSpriteDPI", 96));
        };
    }

    private static void assertNear(float actual, float expected) {
        assertThat(actual).isCloseTo(expected, withinPercentage(0.001));
    }
}

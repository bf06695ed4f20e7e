package dev.gesso.effect;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.gesso.color.Colors;
import dev.gesso.conformance.Coverage;
import dev.gesso.graphic.Image;
import dev.gesso.mesh.VertexHelper;
import dev.gesso.scene.Node;
import dev.gesso.testing.Stage;
import dev.gesso.texture.Sprite;
import dev.gesso.texture.Texture;
import java.util.function.DoubleBinaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class GradientTest {
    private static final int RED = 0xFF0000FF;
    private static final Sprite FRAME =
            Sprite.of(Texture.generate(64, 64, (x, y) -> -1)).withBorder(9, 4, 2, 7);

    private final Stage stage = new Stage();
    private final Node node = stage.screen.createChild("image").setPivot(0, 0).setSize(200, 100);
    private final Image image = node.add(new Image(FRAME));

    @ParameterizedTest
    @EnumSource
    void twoColoursBlendAlongTheAngleAndMultiplyTheGraphics(Image.Type type) {
        image.setType(type);
        image.setFillAmount(0.7f);
        image.setColor(0x80FFFFFF);
        node.add(Gradient.linear((float) Math.toRadians(135), Colors.BLACK, RED));
        assertRed((x, y) -> 128 * (200 - x + y) / 300, 1);
    }

    @ParameterizedTest
    @EnumSource
    void fourCornersBlendBilinearlyWhateverTheTriangles(Image.Type type) {
        image.setType(type);
        image.setFillAmount(0.7f);
        node.add(Gradient.corners(RED, Colors.BLACK, RED, Colors.BLACK));
        assertRed((x, y) -> 255 * (x / 200 * y / 100 + (1 - x / 200) * (1 - y / 100)), 3);
    }

    @Test
    void cornersThatLieInAPlaneAddNoTriangles() {
        node.add(Gradient.corners(0x000000FF, 0x400000FF, 0xC00000FF, 0x800000FF));
        assertThat(stage.drawn()).hasSize(2);
        assertRed((x, y) -> 128 * x / 200 + 64 * y / 100, 1);
    }

    @Test
    void itsSettingsCanBeReadBack() {
        Gradient gradient = Gradient.linear(0.5f, 1, 2);
        assertThat(gradient.angle()).isEqualTo(0.5f);
        assertThat(gradient.colors()).containsExactly(1, 2);

        gradient.setCorners(3, 4, 5, 6);
        assertThat(gradient.colors()).containsExactly(3, 4, 5, 6);
    }

    @Test
    void aHalfFullBarShowsHalfOfTheRectsGradientOrAllOfTheMeshs() {
        image.setType(Image.Type.FILLED);
        image.setFillMethod(Image.FillMethod.HORIZONTAL);
        image.setFillAmount(0.5f);
        Gradient gradient = node.add(Gradient.horizontal(Colors.BLACK, RED));
        assertRed((x, y) -> 255 * x / 200, 1);
        gradient.setExtent(Gradient.Extent.MESH);
        assertRed((x, y) -> 255 * x / 100, 1);
        image.setFillAmount(0);
        assertThat(stage.drawn()).isEmpty();
    }

    private void assertRed(DoubleBinaryOperator wanted, double tolerance) {
        stage.checkedFrame();
        Coverage coverage = Coverage.of(image.canvasRenderer().getMesh(new VertexHelper()));
        int covered = 0;
        for (double x = 0.3; x < 200; x += 6.7) {
            for (double y = 0.2; y < 100; y += 4.3) {
                for (double[] layer : coverage.at(x, y)) {
                    assertThat(layer[2])
                            .as("red at (%s, %s)", x, y)
                            .isCloseTo(wanted.applyAsDouble(x, y), within(tolerance));
                    covered++;
                }
            }
        }
        assertThat(covered).isGreaterThan(300);
    }
}

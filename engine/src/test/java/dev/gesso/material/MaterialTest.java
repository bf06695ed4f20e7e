package dev.gesso.material;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gesso.graphic.Image;
import dev.gesso.scene.CanvasRenderer;
import dev.gesso.scene.FrameStatistics;
import dev.gesso.testing.Stage;
import dev.gesso.texture.Texture;
import java.util.List;
import org.joml.Vector4f;
import org.junit.jupiter.api.Test;

class MaterialTest {
    private static final MaterialShader WAVE =
            MaterialShader.of("wave.glsl", "").withFloat("phase", 1).withColor("ink", 0xFF000080);
    private static final MaterialShader RIM =
            MaterialShader.of("rim.glsl", "").withVec2("phase", 2, 3).withTexture("ramp");
    private static final Parameter PHASE = WAVE.parameter("phase");

    private final Stage stage = new Stage();

    @Test
    void parametersDifferAndAnimateInOneBatchWithoutRebuilds() {
        List<Image> images = Stage.addImages(stage.screen, 100);
        for (int i = 0; i < 100; i++) {
            images.get(i).setMaterial(Material.of(WAVE).withFloat(PHASE, i));
        }
        assertThat(stage.checkedFrame().batches()).isOne();

        images.get(7).canvasRenderer().setFloat(PHASE, 0.5f);

        FrameStatistics frame = stage.checkedFrame();
        assertThat(List.of(frame.batches(), frame.meshRebuilds(), frame.materialRebuilds(), frame.uploadedBytes()))
                .containsExactly(1, 0, 0, 16);
    }

    @Test
    void aChainSeesTheRectAndThenEachShadersValues() {
        Image image = stage.addImage("image");
        image.setMaterial(Material.of(WAVE).then(RIM).then(WAVE));
        image.node().setSize(20, 10);
        float half = 128 / 255f;
        assertThat(stage.drawn().get(0).paint().numbers())
                .containsExactly(-10f, -5f, 20f, 10f, 1f, 0f, 0f, 0f, half, 0f, 0f, half, 2f, 3f, 0f, 0f);
    }

    @Test
    void aGraphicsOwnValueOutlastsItsMaterialUntilItIsReset() {
        Image image = stage.addImage("image");
        CanvasRenderer renderer = image.canvasRenderer();
        renderer.setFloat(PHASE, 9);
        image.setMaterial(Material.of(RIM).then(WAVE).withFloat(PHASE, 4));
        assertThat(stage.drawn().get(0).paint().numbers().get(8)).isEqualTo(9);
        renderer.resetParameter(PHASE);
        assertThat(stage.drawn().get(0).paint().numbers().get(8)).isEqualTo(4);
        assertThat(renderer.parameter(PHASE, new Vector4f()).x).isEqualTo(4);
    }

    @Test
    void aMaterialTellsItsValuesAndLeavesThoseOfItsSource() {
        MaterialShader tinted = MaterialShader.of("tinted.glsl", "").withVec4("scale", 1, 1, 1, 1);
        Parameter scale = tinted.parameter("scale");
        Material source = Material.of(WAVE).then(tinted);
        Material changed = source.withVec4(scale, 1, 2, 3, 4);

        assertThat(changed.parameters()).containsExactly(PHASE, WAVE.parameter("ink"), scale);
        assertThat(changed.value(scale)).isEqualTo(new Vector4f(1, 2, 3, 4));
        assertThat(changed.value(PHASE)).isEqualTo(new Vector4f(1, 0, 0, 0));
        assertThat(source.value(scale)).isEqualTo(new Vector4f(1));
    }

    @Test
    void mistakesAreNamed() {
        assertThatThrownBy(() -> WAVE.parameter("speed")).hasMessageContainingAll("wave.glsl", "speed", "[phase, ink]");
        assertThatThrownBy(() -> WAVE.withTexture("ink")).hasMessageContaining("twice");
        assertThatThrownBy(() -> WAVE.withFloat("2x", 0)).hasMessageContaining("identifier");
        assertThatThrownBy(() -> Material.of(WAVE).withVec2(PHASE, 0, 0))
                .hasMessageContainingAll("phase", "FLOAT", "VEC2");
        assertThatThrownBy(() -> Material.of(WAVE).withFloat(PHASE, Float.NaN)).hasMessageContaining("NaN");
        assertThatThrownBy(() -> Material.of(RIM).withFloat(PHASE, 0)).hasMessageContaining("is not in");
        assertThatThrownBy(() -> Material.of(WAVE).withTexture("ramp", Texture.WHITE))
                .hasMessageContaining("no texture 'ramp'");
        assertThatThrownBy(() -> BoxStyle.PLAIN.withCornerRadius(-1)).hasMessageContaining("corner radius");
        assertThatThrownBy(() -> BoxStyle.PLAIN.withShadow(0, Float.NaN, 1, 0)).hasMessageContaining("NaN");
    }
}

package dev.gesso.effect;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import com.sun.management.ThreadMXBean;
import dev.gesso.animation.FloatSetter;
import dev.gesso.color.Colors;
import dev.gesso.frame.Table;
import dev.gesso.graphic.Box;
import dev.gesso.graphic.Image;
import dev.gesso.material.Material;
import dev.gesso.mesh.VertexHelper;
import dev.gesso.scene.CanvasRenderer;
import dev.gesso.scene.FrameStatistics;
import dev.gesso.scene.Graphic;
import dev.gesso.scene.Node;
import dev.gesso.scene.Problem;
import dev.gesso.scene.RectMask2D;
import dev.gesso.testing.Stage;
import dev.gesso.text.Text;
import dev.gesso.texture.Sprite;
import dev.gesso.texture.Texture;
import java.lang.management.ManagementFactory;
import java.util.List;
import org.joml.Vector4f;
import org.junit.jupiter.api.Test;

class ShaderEffectTest {
    private static final Texture PATTERN = Texture.generate(4, 4, (x, y) -> x).withWrap(Texture.Wrap.REPEAT);

    private final Stage stage = new Stage();
    private final Node node = stage.screen.createChild("subject");

    @Test
    void aGlowOnATextSaysOnceWhatToUseAndLeavesTheText() {
        List<Problem> problems = stage.expectProblems();
        Text text = node.add(new Text("Hi"));
        node.add(new Glow());
        stage.frame();
        text.setText("Ho");
        stage.frame();

        assertThat(stage.gpu.triangles()).hasSize(4);
        assertThat(problems).hasSize(1);
        assertThat(problems.get(0).cause()).hasMessageContaining("TextEffects");
    }

    @Test
    void settingsChangeWithNoRebuildNoGarbageAndNoNewBatch() {
        FloatSetter first = addAllEffects(stage.addImage("first").node());
        FloatSetter second = addAllEffects(stage.addImage("second").node());
        stage.frame();

        long garbage = leastGarbage(t -> {
            first.set(t);
            second.set(1 - t);
        });
        first.set(0.9f);
        FrameStatistics frame = stage.frame();

        assertThat(garbage).isZero();
        assertThat(frame.meshRebuilds() + frame.materialRebuilds()).isZero();
        assertThat(frame.batches()).isOne();
        assertThat(frame.uploadedBytes()).isBetween(1, 1024);
        assertThat(stage.gpu.uploadedBytes(Table.GEOMETRY)).isZero();
        assertThat(stage.frame().uploadedBytes()).isZero();
    }

    @Test
    void aGlowingFillRebuildsWithoutGarbage() {
        Image dial = node.add(new Image(Sprite.of(Texture.WHITE), Image.Type.FILLED));
        node.add(new Glow());
        dial.setFillAmount(0.95f);
        stage.frame();

        assertThat(leastGarbage(dial::setFillAmount)).isZero();
        assertThat(stage.ui.statistics().meshRebuilds()).isOne();
    }

    @Test
    void settingsWaitForAGraphicAndFollowItsReplacement() {
        Greyscale grey = node.add(new Greyscale());
        grey.setAmount(0.25f);
        Image image = node.add(new Image());
        assertThat(greyAmount(image)).isEqualTo(0.25f);

        image.destroy();
        assertThat(greyAmount(node.add(new Box()))).isEqualTo(0.25f);
    }

    @Test
    void aDisabledEffectLeavesTheMaterialAndKeepsItsSettings() {
        Image image = node.add(new Image());
        Greyscale grey = node.add(new Greyscale());
        stage.frame();
        grey.setEnabled(false);
        grey.setAmount(0.5f);
        stage.frame();
        assertThat(image.canvasRenderer().material()).isSameAs(Material.DEFAULT);

        grey.setEnabled(true);
        assertThat(greyAmount(image)).isEqualTo(0.5f);
    }

    @Test
    void aGlowsMeshGrowsOnlyWhenItsRadiusPassesAPowerOfTwo() {
        Image image = node.setSize(100, 100).add(new Image());
        Glow glow = node.add(new Glow(Colors.WHITE, 10));
        stage.frame();

        glow.setRadius(16);
        assertThat(stage.frame().meshRebuilds()).isZero();
        glow.setRadius(17);
        assertThat(stage.frame().meshRebuilds()).isOne();
        glow.setRadius(2);
        assertThat(stage.frame().meshRebuilds()).isZero();
        assertThat(glow.overhang()).isEqualTo(32);
        assertThat(image.canvasRenderer().getMesh(new VertexHelper()).bounds(new Vector4f()))
                .isEqualTo(new Vector4f(-82, -82, 82, 82));
    }

    @Test
    void aClipKeepsAGraphicWhoseHaloAloneIsInside() {
        node.setSize(100, 100).add(new RectMask2D());
        Image image = node.createChild("icon")
                .setSize(20, 20)
                .setAnchoredPosition(70, 0)
                .add(new Image());
        Glow glow = image.node().add(new Glow(Colors.WHITE, 4));
        stage.frame();
        assertThat(image.canvasRenderer().isCulled()).isTrue();

        glow.setRadius(16);
        stage.frame();
        assertThat(image.canvasRenderer().isCulled()).isFalse();
    }

    @Test
    void anEmptyMeshHasNoHalo() {
        node.add(new Image(Sprite.of(Texture.WHITE), Image.Type.FILLED)).setFillAmount(0);
        node.add(new Glow());
        assertThat(stage.drawn()).isEmpty();
    }

    @Test
    void aCutoutBringsItsOwnPositionsAndTakesThemAway() {
        node.add(new Image());
        PatternCutout cutout = node.add(new PatternCutout(PATTERN));
        node.setActive(false).setActive(true);
        assertThat(node.components(PositionAsUV1.class)).hasSize(1);

        cutout.destroy();
        assertThat(node.components(PositionAsUV1.class)).isEmpty();

        node.add(new PatternCutout(PATTERN));
        node.destroy();
        assertThat(stage.drawn()).isEmpty();
    }

    @Test
    void anotherPatternUpdatesTheMaterialAlone() {
        Image image = node.add(new Image());
        PatternCutout cutout = node.add(new PatternCutout(PATTERN));
        stage.frame();

        Texture other = PATTERN.withFilter(Texture.Filter.NEAREST);
        cutout.setPattern(other);
        assertThat(stage.frame().meshRebuilds()).isZero();
        assertThat(image.canvasRenderer().material().textures()).containsExactly(other);
    }

    @Test
    void badSettingsFailAtTheCallEvenWithNoGraphic() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new Dissolve().setAmount(Float.NaN))
                .withMessage("amount must be finite, not NaN");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new Shine().setWidth(-2))
                .withMessage("width must be positive and finite, not -2.0");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new PatternCutout(Texture.WHITE))
                .withMessageContaining("must repeat");
    }

    /** Returns what sets all their numbers. */
    private static FloatSetter addAllEffects(Node target) {
        Glow glow = target.add(new Glow());
        Shine shine = target.add(new Shine());
        PatternCutout cutout = target.add(new PatternCutout(PATTERN));
        Greyscale grey = target.add(new Greyscale());
        Dissolve dissolve = target.add(new Dissolve());
        return t -> {
            glow.setRadius(16 * t);
            glow.setStrength(t);
            glow.setColor(Colors.withAlpha(Colors.WHITE, t));
            shine.setProgress(t);
            shine.setAngle(t);
            cutout.setOffset(t, t);
            grey.setAmount(t);
            dissolve.setAmount(t);
        };
    }

    private long leastGarbage(FloatSetter change) {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long least = Long.MAX_VALUE;
        for (int round = 1; round <= 4; round++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            change.set(round / 5f);
            stage.ui.update(0);
            least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
        }
        return least;
    }

    private float greyAmount(Graphic graphic) {
        stage.frame();
        CanvasRenderer renderer = graphic.canvasRenderer();
        return renderer.parameter(renderer.material().shaders().get(0).parameter("amount"), new Vector4f()).x;
    }
}

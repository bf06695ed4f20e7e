package dev.gesso.graphic;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gesso.color.Colors;
import dev.gesso.effect.BaseMeshEffect;
import dev.gesso.effect.Glow;
import dev.gesso.effect.Gradient;
import dev.gesso.effect.Outline;
import dev.gesso.effect.Shadow;
import dev.gesso.frame.Table;
import dev.gesso.material.BoxStyle;
import dev.gesso.mesh.Fill;
import dev.gesso.mesh.VertexHelper;
import dev.gesso.scene.FrameStatistics;
import dev.gesso.scene.Graphic;
import dev.gesso.scene.Node;
import dev.gesso.scene.UIBehaviour;
import dev.gesso.testing.NaiveWalk;
import dev.gesso.testing.Stage;
import dev.gesso.testing.Triangle;
import dev.gesso.texture.Sprite;
import dev.gesso.texture.Texture;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What a change to an image rebuilds and uploads, whatever its type and effects. */
class RebuildCostTest {
    private static final int RECORD = Table.GEOMETRY.recordBytes();
    private static final Texture PAGE = Texture.generate(32, 16, (x, y) -> Colors.WHITE);
    private static final Sprite SPRITE = Sprite.of(PAGE, 0, 0, 16, 16);

    private final Stage stage = new Stage();
    private final Node node = stage.screen.createChild("subject");

    @ParameterizedTest
    @EnumSource
    void aNewAmountUploadsOneRecordAndRebuildsNothing(Image.FillMethod method) {
        Image image = node.add(new Image(SPRITE.withTrim(1, 2, 3, 4), Image.Type.FILLED));
        image.setFillMethod(method);
        node.add(Gradient.vertical(Colors.WHITE, Colors.BLACK));
        node.add(new Shadow());
        frame();
        for (float amount : new float[] {0.1f, 0.6f, 0, 0.9f, 1}) {
            image.setFillAmount(amount);
            FrameStatistics frame = frame();
            assertThat(frame.meshRebuilds()).isZero();
            assertThat(frame.uploadedBytes()).isEqualTo(RECORD);
        }
    }

    @Test
    void aGraphicOfOnesOwnRefillsToo() {
        Dial dial = node.add(new Dial(1, false, null));
        frame();
        dial.setAmount(0.4f);
        assertThat(frame().meshRebuilds()).isZero();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void emptyFillsDoNotPassTheirNewAmountToOneThatFollows(int count) {
        Dial dial = node.add(new Dial(count, true, null));
        dial.setAmount(0);
        frame();
        dial.setAmount(0.4f);
        assertThat(frame().meshRebuilds()).isOne();
    }

    @Test
    void aRadialFillOfABoxKeepsItsShadow() {
        Dial dial = node.add(new Dial(1, false, BoxStyle.PLAIN));
        dial.setAmount(0.4f);
        stage.frame();
        int plain = dial.canvasRenderer().getMesh(new VertexHelper()).currentIndexCount();
        node.add(new Shadow());
        stage.frame();
        assertThat(dial.canvasRenderer().getMesh(new VertexHelper()).currentIndexCount())
                .isEqualTo(2 * plain);
    }

    @Test
    void aHaloTakesNoHitsWhereTheSpriteIsClear() {
        Texture leftHalf = Texture.generate(8, 8, (x, y) -> x < 4 ? Colors.WHITE : Colors.CLEAR);
        Image image = node.setSize(40, 40).add(new Image(Sprite.of(leftHalf)));
        image.setAlphaHitTestMinimumThreshold(0.5f);
        node.add(new Glow());
        frame();
        assertThat(image.acceptsHit(-10, 0)).isTrue();
        assertThat(image.acceptsHit(10, 0)).isFalse();
    }

    @Test
    void codeThatMayReadTheAmountRunsAgain() {
        Image subclassed = stage.screen.createChild("subclassed").add(new Image(SPRITE, Image.Type.FILLED) {
            @Override
            protected void onPopulateMesh(VertexHelper mesh) {
                super.onPopulateMesh(mesh);
            }
        });
        Image modified = node.add(new Image(SPRITE, Image.Type.FILLED));
        node.add(new Counter(false));
        frame();
        subclassed.setFillAmount(0.3f);
        modified.setFillAmount(0.3f);
        assertThat(frame().meshRebuilds()).isEqualTo(2);
    }

    @Test
    void anyNumberOfTilesIsTwoRecords() {
        node.add(new Image(SPRITE.withBorder(2, 2, 2, 2), Image.Type.TILED));
        frame();
        node.setSize(300, 200);
        assertThat(frame().uploadedBytes()).isEqualTo(2 * RECORD);
    }

    @Test
    void aResizeUnderAGradientAndAGlowUploadsTheQuadAndTheRect() {
        Image image = node.add(new Image(SPRITE));
        node.add(Gradient.vertical(Colors.WHITE, Colors.BLACK));
        node.add(new Glow());
        frame();
        node.setSize(30, 20);
        image.setColor(0x80402080);
        assertThat(frame().uploadedBytes()).isEqualTo(RECORD + Table.RECTS.recordBytes());
    }

    @Test
    void aSteadyModifierRunsOnlyWhenItOrTheMeshsShapeMayHaveChanged() {
        Image image = node.add(new Image(SPRITE));
        Counter counter = node.add(new Counter(true));
        frame();
        node.setSize(30, 20);
        image.setColor(Colors.BLACK);
        image.setSprite(Sprite.of(PAGE, 16, 0, 16, 16));
        assertThat(runsInAFrame(counter)).isZero();

        image.setVerticesDirty();
        assertThat(runsInAFrame(counter)).isOne();

        VertexHelper own = new VertexHelper();
        own.addQuad(0, 0, 1, 1, Colors.WHITE);
        image.canvasRenderer().setMesh(own);
        node.setSize(40, 20);
        assertThat(runsInAFrame(counter)).isOne();

        // The first one's copy now has to be made, in every rebuild.
        node.add(new Shadow());
        frame();
        node.setSize(50, 20);
        assertThat(runsInAFrame(counter)).isOne();
    }

    @Test
    void anyOrderOfEffectsAndEditsDrawsWhatANaiveWalkDoes() {
        SplittableRandom random = new SplittableRandom(5);
        List<Sprite> sprites =
                List.of(SPRITE, Sprite.of(PAGE, 16, 0, 16, 16).withBorder(2, 3, 4, 5), SPRITE.withTrim(1, 2, 3, 4));
        for (int round = 0; round < 12; round++) {
            Image image = stage.screen.createChild("image").setSize(40, 30).add(new Image(SPRITE));
            Gradient gradient = Gradient.horizontal(Colors.WHITE, Colors.BLACK);
            Glow glow = new Glow();
            List<UIBehaviour> effects = new ArrayList<>(List.of(gradient, glow, new Outline()));
            Collections.shuffle(effects, new Random(round));
            effects.forEach(effect -> image.node().add(effect).setEnabled(random.nextBoolean()));
            for (int edit = 0; edit < 60; edit++) {
                switch (random.nextInt(10)) {
                    case 8 ->
                        gradient.setCorners(random.nextInt(), random.nextInt(), random.nextInt(), random.nextInt());
                    case 0 -> effects.get(random.nextInt(3)).setEnabled(random.nextBoolean());
                    case 1 -> image.setType(List.of(Image.Type.values()).get(random.nextInt(4)));
                    case 2 ->
                        image.setFillMethod(List.of(Image.FillMethod.values()).get(random.nextInt(5)));
                    case 3 -> image.setFillAmount(random.nextFloat(-0.1f, 1.1f));
                    case 4 -> image.setSprite(sprites.get(random.nextInt(3)));
                    case 5 -> gradient.setLinear(random.nextFloat(6), random.nextInt(), random.nextInt());
                    case 6 -> glow.setRadius(random.nextFloat(60));
                    case 7 -> image.setColor(random.nextInt());
                    default -> image.node().setSize(random.nextFloat(10, 60), random.nextFloat(10, 60));
                }
                if (random.nextBoolean()) {
                    frame();
                }
            }
            image.node().destroy();
        }
    }

    private int runsInAFrame(Counter counter) {
        int before = counter.runs;
        stage.frame();
        int runs = counter.runs - before;
        frame();
        return runs;
    }

    private FrameStatistics frame() {
        FrameStatistics frame = stage.frame();
        Triangle.assertSame(stage.gpu.triangles(), NaiveWalk.triangles(stage.ui));
        return frame;
    }

    private static final class Counter extends BaseMeshEffect {
        private final boolean steady;
        int runs;

        Counter(boolean steady) {
            this.steady = steady;
        }

        @Override
        public void modifyMesh(VertexHelper mesh) {
            runs++;
            mesh.addShadow(1, -1, Colors.BLACK, true);
        }

        @Override
        public boolean isSteady() {
            return steady;
        }
    }

    private static final class Dial extends Graphic {
        private final int sweeps;
        private final boolean hasBar;
        private final @Nullable BoxStyle style;
        private float amount = 1;

        Dial(int sweeps, boolean hasBar, @Nullable BoxStyle style) {
            this.sweeps = sweeps;
            this.hasBar = hasBar;
            this.style = style;
        }

        void setAmount(float newAmount) {
            amount = newAmount;
            refill(amount);
        }

        @Override
        protected void onPopulateMesh(VertexHelper mesh) {
            canvasRenderer().setBox(style, Colors.WHITE);
            for (int i = 0; i < sweeps; i++) {
                mesh.addFilledSprite(0, 0, 40, 20, SPRITE, Fill.radial(Fill.Direction.LEFT, 2, true), amount, color());
            }
            if (hasBar) {
                mesh.addFilledSprite(0, -9, 40, -5, SPRITE, Fill.linear(Fill.Direction.RIGHT), 0.9f, color());
            }
        }
    }
}

package dev.gesso.graphic;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.gesso.conformance.Coverage;
import dev.gesso.layout.Axis;
import dev.gesso.mesh.VertexHelper;
import dev.gesso.testing.Stage;
import dev.gesso.texture.Sprite;
import dev.gesso.texture.Texture;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class SeveralStretchesTest {
    private static final int SIZE = 16;

    /** Opaque only in the two columns between the stretches. */
    private static final Texture TEXTURE = Texture.generate(SIZE, SIZE, (x, y) -> x / 2 == 3 ? -1 : 0);

    private static final Sprite DIVIDED =
            Sprite.of(TEXTURE).withStretches(new float[] {2, 6, 8, 16}, new float[] {1, 13});

    private final Stage stage = new Stage();
    private final Image image = stage.addImage("image");

    /** Lays the sprite's pixels along an axis one by one. */
    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    private record NaiveAxis(float[] stretches, double length, boolean tiled) {
        /** Returns where in the sprite a position falls. */
        double pixelAt(double position) {
            long fixed = IntStream.range(0, SIZE).filter(i -> rangeOf(i) < 0).count();
            double fixedScale = Math.min(1, length / fixed);
            double stretchScale = Math.max(0, length - fixed) / (SIZE - fixed);
            double left = position;
            for (int pixel = 0; ; pixel++) {
                int range = rangeOf(pixel);
                double scale = range < 0 ? fixedScale : stretchScale;
                if (left < scale) {
                    if (range < 0 || !tiled) {
                        return pixel + left / scale;
                    }
                    float start = stretches[range];
                    return start + ((pixel - start) * scale + left) % (stretches[range + 1] - start);
                }
                left -= scale;
            }
        }

        boolean isBorder(double pixel) {
            return pixel < stretches[0] || pixel > stretches[stretches.length - 1];
        }

        private int rangeOf(int pixel) {
            for (int i = 0; i < stretches.length; i += 2) {
                if (pixel >= stretches[i] && pixel < stretches[i + 1]) {
                    return i;
                }
            }
            return -1;
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"SLICED", "TILED"})
    void everyRangeTakesItsShareAndTheRestKeepsItsSize(Image.Type type) {
        image.setType(type);
        image.node().setPivot(0, 0);
        for (int seed = 0; seed < Integer.getInteger("gesso.seeds", 100); seed++) {
            Random random = new Random(seed);
            var across = new NaiveAxis(randomStretches(random), 2 + random.nextInt(60), type == Image.Type.TILED);
            var up = new NaiveAxis(randomStretches(random), 2 + random.nextInt(60), across.tiled);
            image.setSprite(Sprite.of(TEXTURE).withStretches(across.stretches, up.stretches));
            image.setFillCenter(random.nextBoolean());
            image.node().setSize((float) across.length, (float) up.length);
            Coverage coverage = Coverage.of(mesh());

            for (int sample = 0; sample < 30; sample++) {
                double x = random.nextDouble() * across.length;
                double y = random.nextDouble() * up.length;
                double[] pixel = {across.pixelAt(x), up.pixelAt(y)};
                boolean drawn = image.fillCenter() || across.isBorder(pixel[0]) || up.isBorder(pixel[1]);
                List<double[]> uvs = coverage.at(x, y);
                assertThat(uvs).as("seed %d at (%s, %s)", seed, x, y).hasSize(drawn ? 1 : 0);
                for (int axis = 0; axis < 2 && drawn; axis++) {
                    assertThat(uvs.get(0)[axis] * SIZE).as("seed %d", seed).isCloseTo(pixel[axis], within(1e-3));
                }
            }
        }
    }

    @Test
    void copiesKeepTheStretchesAndNewBordersReplaceThem() {
        Sprite copy = DIVIDED.withFilter(Texture.Filter.NEAREST).withPixelsPerUnit(200);

        assertThat(columns(copy)).containsExactly(0f, 2f, 6f, 8f, 16f, 16f);
        assertThat(columns(copy.withTrim(3, 0, 1, 0))).containsExactly(0f, 5f, 9f, 11f, 19f, 20f);
        assertThat(columns(copy.withBorder(1, 1, 1, 1))).containsExactly(0f, 1f, 15f, 16f);
    }

    @Test
    void whatDoesNotStretchIsThePreferredSize() {
        image.setSprite(DIVIDED);
        image.setType(Image.Type.SLICED);

        assertThat(image.preferredSize(Axis.HORIZONTAL)).isEqualTo(4);
        assertThat(image.preferredSize(Axis.VERTICAL)).isEqualTo(4);
    }

    @Test
    void anAlphaHitTestFindsWhatIsDrawn() {
        image.setSprite(DIVIDED);
        image.setType(Image.Type.SLICED);
        image.setAlphaHitTestMinimumThreshold(0.5f);
        image.node().setPivot(0, 0).setSize(124, 20);
        stage.frame();

        assertThat(IntStream.range(0, 124).filter(x -> image.acceptsHit(x + 0.5f, 10)))
                .containsExactly(42, 43);
    }

    @Test
    void tilesGrowToKeepWithinTheLimit() {
        image.setSprite(DIVIDED);
        image.setType(Image.Type.TILED);
        image.node().setSize(100_000, 100_000);

        assertThat(mesh().currentVertCount() / 4).isBetween(Image.MAX_TILES / 2, Image.MAX_TILES);
    }

    @Test
    void rangesOutOfOrderOrOutsideTheSpriteAreRefused() {
        for (float[] bad : new float[][] {{1}, {2, 1}, {1, 1}, {-1, 2}, {1, 17}, {1, 4, 3, 5}, {1, Float.NaN}}) {
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> DIVIDED.withStretches(bad, new float[0]))
                    .withMessageContaining("from 0 to 16");
        }
    }

    private static float[] randomStretches(Random random) {
        int[] ends = random.ints(0, SIZE + 1)
                .distinct()
                .limit(2 + 2 * random.nextInt(4))
                .sorted()
                .toArray();
        float[] stretches = new float[ends.length];
        IntStream.range(0, ends.length).forEach(i -> stretches[i] = ends[i]);
        return stretches;
    }

    private static List<Float> columns(Sprite sprite) {
        return IntStream.rangeClosed(0, sprite.columns().count())
                .mapToObj(sprite.columns()::pixel)
                .toList();
    }

    private VertexHelper mesh() {
        stage.frame();
        return image.canvasRenderer().getMesh(new VertexHelper());
    }
}

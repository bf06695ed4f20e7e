package dev.gesso.graphic;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.gesso.conformance.Coverage;
import dev.gesso.mesh.VertexHelper;
import dev.gesso.testing.Stage;
import dev.gesso.texture.Sprite;
import dev.gesso.texture.Texture;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class TrimmedSpriteTest {
    private static final Texture TEXTURE = Texture.generate(32, 32, (x, y) -> -1);

    private final Stage stage = new Stage();
    private final Random random = new Random(1);

    /** The twin is the same art with its margins still in the texture, so both have the same coordinates. */
    @ParameterizedTest
    @EnumSource
    void drawsWhatItsUntrimmedTwinDrawsInsideTheMargins(Image.Type type) {
        int covered = 0;
        for (int round = 0; round < 150; round++) {
            Image image = randomImage(type);
            Sprite twin = image.sprite();
            int left = random.nextInt(24);
            int bottom = random.nextInt(16);
            int right = random.nextInt(24 - left);
            int top = random.nextInt(16 - bottom);
            Sprite trimmed = Sprite.of(TEXTURE, 4 + left, 8 + bottom, 24 - left - right, 16 - bottom - top)
                    .withTrim(left, bottom, right, top)
                    .withBorder(twin.borderLeft(), twin.borderBottom(), twin.borderRight(), twin.borderTop());
            Coverage whole = coverage(image);
            image.setSprite(trimmed);
            Coverage cut = coverage(image);

            for (int sample = 0; sample < 60; sample++) {
                double x = (random.nextDouble() - 0.5) * image.node().width();
                double y = (random.nextDouble() - 0.5) * image.node().height();
                List<double[]> wanted = whole.at(x, y).stream()
                        .filter(uv -> uv[0] > trimmed.u0() && uv[0] < trimmed.u1())
                        .filter(uv -> uv[1] > trimmed.v0() && uv[1] < trimmed.v1())
                        .toList();
                assertThat(cut.at(x, y)).as("round %d at (%s, %s)", round, x, y).hasSameSizeAs(wanted);
                if (!wanted.isEmpty()) {
                    assertThat(cut.at(x, y).get(0)).containsExactly(wanted.get(0), within(1e-4));
                    covered++;
                }
            }
            image.node().destroy();
        }
        assertThat(covered).isGreaterThan(200);
    }

    private Image randomImage(Image.Type type) {
        Image image = stage.addImage("image");
        image.node().setSize(5 + random.nextInt(60), 5 + random.nextInt(60));
        image.setSprite(Sprite.of(TEXTURE, 4, 8, 24, 16)
                .withBorder(random.nextInt(10), random.nextInt(7), random.nextInt(10), random.nextInt(7)));
        image.setType(type);
        image.setPreserveAspect(random.nextBoolean());
        image.setFillCenter(random.nextBoolean());
        image.setFillMethod(List.of(Image.FillMethod.values()).get(random.nextInt(5)));
        List<Image.FillOrigin> origins = image.fillMethod().origins();
        image.setFillOrigin(origins.get(random.nextInt(origins.size())));
        image.setFillClockwise(random.nextBoolean());
        image.setFillAmount(random.nextFloat());
        return image;
    }

    private Coverage coverage(Image image) {
        stage.frame();
        return Coverage.of(image.canvasRenderer().getMesh(new VertexHelper()));
    }
}

package dev.gesso.graphic;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gesso.scene.Node;
import dev.gesso.testing.Stage;
import dev.gesso.testing.Triangle;
import dev.gesso.texture.Sprite;
import dev.gesso.texture.Texture;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

class ImageTest {
    private static final Texture ATLAS = Texture.generate(64, 64, (x, y) -> -1);
    private static final Sprite FRAME = Sprite.of(ATLAS, 16, 32, 32, 16).withBorder(4, 2, 8, 6);

    private final Stage stage = new Stage();
    private final Node node = stage.screen.createChild("image").setPivot(0, 0).setAnchors(0, 0, 0, 0);

    @Test
    void aSimpleImageStretchesItsSprite() {
        node.add(new Image(FRAME));
        assertThat(lines(Triangle.Corner::x)).containsExactly(0f, 100f);
        assertThat(lines(Triangle.Corner::u)).containsExactly(0.25f, 0.75f);
        assertThat(lines(Triangle.Corner::v)).containsExactly(0.5f, 0.75f);
    }

    @Test
    void aSlicedImageKeepsItsBorders() {
        Image image = node.add(new Image(FRAME, Image.Type.SLICED));
        assertThat(lines(Triangle.Corner::x)).containsExactly(0f, 4f, 92f, 100f);
        assertThat(lines(Triangle.Corner::y)).containsExactly(0f, 2f, 94f, 100f);
        assertThat(lines(corner -> corner.u() * 64)).containsExactly(16f, 20f, 40f, 48f);
        assertThat(stage.drawn()).hasSize(18);
        image.setFillCenter(false);
        assertThat(stage.drawn()).hasSize(16);
    }

    @Test
    void bordersThatDoNotFitShrinkInProportionOnThatAxis() {
        node.setSize(6, 100).add(new Image(FRAME, Image.Type.SLICED));
        assertThat(lines(Triangle.Corner::x)).containsExactly(0f, 2f, 6f);
        assertThat(lines(Triangle.Corner::y)).containsExactly(0f, 2f, 94f, 100f);
        assertThat(lines(corner -> corner.u() * 64)).containsExactly(16f, 20f, 40f, 48f);
    }

    @Test
    void bordersFollowPixelsPerUnit() {
        node.add(new Image(FRAME.withPixelsPerUnit(50), Image.Type.SLICED)).setPixelsPerUnitMultiplier(4);
        assertThat(lines(Triangle.Corner::x)).containsExactly(0f, 2f, 96f, 100f);
        stage.canvas.setReferencePixelsPerUnit(200);
        assertThat(lines(Triangle.Corner::x)).containsExactly(0f, 4f, 92f, 100f);
    }

    @Test
    void withoutBordersOrASpriteASlicedImageIsOneQuad() {
        Image image = node.add(new Image(Sprite.of(ATLAS), Image.Type.SLICED));
        image.setFillCenter(false);
        assertThat(stage.drawn()).hasSize(2);
        image.setSprite(null);
        assertThat(stage.drawn()).hasSize(2).allMatch(triangle -> triangle.texture() == Texture.WHITE);
    }

    @Test
    void aRawImageShowsItsUvRect() {
        node.add(new RawImage(ATLAS)).setUvRect(-1, 0.5f, 3, 0.25f);
        assertThat(lines(Triangle.Corner::u)).containsExactly(-1f, 2f);
        assertThat(lines(Triangle.Corner::v)).containsExactly(0.5f, 0.75f);
    }

    /** Returns the distinct values that the drawn corners have. */
    private List<Float> lines(Function<Triangle.Corner, Float> value) {
        return stage.drawn().stream()
                .flatMap(triangle -> triangle.corners().stream())
                .map(value)
                .distinct()
                .sorted()
                .toList();
    }
}

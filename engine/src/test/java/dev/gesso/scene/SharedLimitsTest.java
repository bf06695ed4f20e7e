package dev.gesso.scene;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gesso.graphic.Image;
import dev.gesso.graphic.RawImage;
import dev.gesso.material.Material;
import dev.gesso.material.MaterialShader;
import dev.gesso.mesh.VertexHelper;
import dev.gesso.testing.Painter;
import dev.gesso.testing.Stage;
import dev.gesso.texture.Texture;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;

/** A graphic that was refused at a limit draws as soon as others have made room, with no call from the user. */
class SharedLimitsTest {
    private final Stage stage = new Stage();
    private final List<Problem> problems = stage.expectProblems();
    private final List<Graphic> graphics = new ArrayList<>();

    @Test
    void aMaterialGetsTheRoomThatAnotherLeaves() {
        assertRecovers(
                2047,
                () -> {
                    Image image = add(new Image());
                    image.setMaterial(Material.of(MaterialShader.of("own", "")));
                },
                image -> image.canvasRenderer().material() == image.material());
    }

    @Test
    void aTextureGetsTheRoomThatAnotherLeaves() {
        assertRecovers(
                8188,
                () -> add(new RawImage(texture())),
                image -> image.canvasRenderer().texture() == image.mainTexture());
    }

    @Test
    void aMeshGetsTheRoomThatAnotherLeaves() {
        VertexHelper copy = new VertexHelper();
        assertRecovers(
                9,
                () -> add(new Painter(mesh -> {
                    for (int i = 0; i < 1 << 18; i++) {
                        mesh.addQuad(0, 0, 1, 1, -1);
                    }
                })),
                painter -> painter.canvasRenderer().getMesh(copy).currentVertCount() > 0);
    }

    @Test
    void aMaterialThatGetsOnlySomeOfItsTexturesKeepsNoneAndWaitsQuietly() {
        for (int i = 0; i < 8187; i++) {
            add(new RawImage(texture()));
        }
        stage.ui.update(0);
        Image image = add(new Image());
        image.setMaterial(
                Material.of(MaterialShader.of("two", "").withTexture("a").withTexture("b"))
                        .withTexture("a", texture())
                        .withTexture("b", texture()));
        stage.ui.update(0);
        stage.frame();
        assertThat(stage.ui.needsFrame()).isFalse();

        graphics.get(0).node().destroy();
        stage.ui.update(0);

        assertThat(image.canvasRenderer().material()).isSameAs(image.material());
        assertThat(problems).hasSize(1);
    }

    private void assertRecovers(int limit, Runnable addOne, Predicate<Graphic> isDrawn) {
        for (int i = 0; i < limit + 2; i++) {
            addOne.run();
        }
        List<Graphic> refused = graphics.subList(limit, limit + 2);
        stage.ui.update(0);
        assertThat(stage.ui.statistics().meshRebuilds()).isEqualTo(limit + 2);
        assertThat(refused).noneMatch(isDrawn);

        for (int freed = 1; freed <= 2; freed++) {
            stage.ui.update(0);
            assertThat(stage.ui.statistics().meshRebuilds()).isZero();
            graphics.get(freed).node().destroy();
            stage.ui.update(0);
            assertThat(refused).filteredOn(isDrawn).hasSize(freed);
        }
        assertThat(problems).hasSize(2).allMatch(problem -> problem.message().contains("at most"));
    }

    private <T extends Graphic> T add(T graphic) {
        graphics.add(graphic);
        return stage.screen.createChild("graphic").add(graphic);
    }

    private static Texture texture() {
        return Texture.fromPixels(1, 1, new int[1]).withWrap(Texture.Wrap.REPEAT);
    }
}

package dev.gesso.scene;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gesso.graphic.Image;
import dev.gesso.graphic.RawImage;
import dev.gesso.material.BlendMode;
import dev.gesso.material.Material;
import dev.gesso.testing.Doodle;
import dev.gesso.testing.Stage;
import dev.gesso.texture.Sprite;
import dev.gesso.texture.Texture;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BatchingTest {
    private final Stage stage = new Stage();

    @Test
    void anEmptyCanvasHasNoBatch() {
        assertThat(stage.frame().batches()).isZero();
        Image image = stage.addImage("image");
        assertThat(stage.frame().batches()).isEqualTo(1);
        image.node().destroy();
        assertThat(stage.frame().batches()).isZero();
    }

    @Test
    void plainColourSpritesSlicesAndTrianglesShareABatch() {
        stage.expectProblems();
        Sprite sprite = Sprite.of(texture(16), 0, 0, 8, 8).withBorder(2, 2, 2, 2);
        for (int i = 0; i < 100; i++) {
            stage.addImage("plain").setMaterial(Material.of(BlendMode.ADDITIVE).withBlendMode(BlendMode.NORMAL));
            stage.screen.createChild("sliced").add(new Image(sprite, Image.Type.SLICED));
            stage.screen.createChild("doodle").add(new Doodle(sprite, i));
        }
        assertThat(stage.checkedFrame().batches()).isEqualTo(1);
    }

    @Test
    void aBlendModeBreaksTheBatch() {
        List<Image> images = Stage.addImages(stage.screen, 200);
        images.get(100).setMaterial(Material.of(BlendMode.MULTIPLY));
        assertThat(stage.checkedFrame().batches()).isEqualTo(3);
    }

    @ParameterizedTest
    @CsvSource({"1, 120", "2, 60", "4, 1"})
    void texturesBreakTheBatchOnlyWhenItsSlotsRunOut(int slots, int batches) {
        Stage slotted = new Stage(slots);
        List<Texture> textures = Stream.generate(() -> texture(1024)).limit(4).toList();
        for (int i = 0; i < 120; i++) {
            slotted.screen.createChild("raw").add(new RawImage(textures.get(i % 4)));
        }
        assertThat(slotted.checkedFrame().batches()).isEqualTo(batches);
    }

    @Test
    void aTextureIsUploadedOnceThroughSwapsAndHiding() {
        List<Texture> pages = List.of(texture(4), texture(4));
        RawImage raw = stage.screen.createChild("raw").add(new RawImage());
        int uploads = 0;
        for (int frame = 0; frame < 20; frame++) {
            raw.setTexture(pages.get(frame % 2));
            raw.setEnabled(frame % 3 > 0);
            stage.checkedFrame();
            uploads += stage.gpu.textureUploads();
        }
        assertThat(uploads).isEqualTo(2);
    }

    @Test
    void replacedTexturesLevelOffAndAreFreedInTheEnd() {
        RawImage raw = stage.screen.createChild("raw").add(new RawImage());
        for (int frame = 0; frame < 1000; frame++) {
            raw.setTexture(texture(40).withMipmaps(frame % 2 == 1));
            stage.checkedFrame();
            assertThat(stage.gpu.heldImages()).isLessThanOrEqualTo(257);
            assertThat(stage.gpu.atlasLayers()).isEqualTo(1);
        }
        raw.destroy();
        for (int frame = 0; frame < 601; frame++) {
            stage.frame();
        }
        assertThat(stage.gpu.heldImages()).isZero();
    }

    private static Texture texture(int size) {
        return Texture.generate(size, size, (x, y) -> -1);
    }
}

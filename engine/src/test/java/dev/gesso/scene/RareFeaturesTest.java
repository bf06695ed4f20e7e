package dev.gesso.scene;

import static dev.gesso.frame.DrawFormat.FEATURE_BOXES;
import static dev.gesso.frame.DrawFormat.FEATURE_CUTS;
import static dev.gesso.frame.DrawFormat.FEATURE_FILLS;
import static dev.gesso.frame.DrawFormat.FEATURE_MIPMAPPED_PARTS;
import static dev.gesso.frame.DrawFormat.FEATURE_MIPMAPS;
import static dev.gesso.frame.DrawFormat.FEATURE_TEXT;
import static dev.gesso.frame.DrawFormat.FEATURE_TILES;
import static dev.gesso.frame.DrawFormat.FEATURE_UNDERLAYS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gesso.frame.FramePacket;
import dev.gesso.graphic.Box;
import dev.gesso.graphic.Image;
import dev.gesso.material.TextEffects;
import dev.gesso.testing.Stage;
import dev.gesso.text.Text;
import dev.gesso.texture.Sprite;
import dev.gesso.texture.Texture;
import org.junit.jupiter.api.Test;

/** A batch has the code for outlines, cuts and mipmaps only while it holds some. */
class RareFeaturesTest {
    private final Stage stage = new Stage();

    @Test
    void anOutlineAddsItsOwnFeatureAlone() {
        Text text = stage.screen.createChild("text").add(new Text("Aa"));
        text.setEffects(TextEffects.NONE.withOutline(1, 0xFF));
        assertThat(features()).isEqualTo(FEATURE_TEXT | FEATURE_UNDERLAYS);

        text.setEffects(TextEffects.NONE);
        stage.screen.createChild("box").add(new Box());
        assertThat(features()).isEqualTo(FEATURE_TEXT | FEATURE_BOXES);
    }

    @Test
    void soDoFillsAndTiles() {
        Image image = stage.screen.createChild("fill").add(new Image(Sprite.of(Texture.WHITE), Image.Type.FILLED));
        image.setFillAmount(0.3f);
        assertThat(features()).isEqualTo(FEATURE_FILLS | FEATURE_CUTS);

        image.setType(Image.Type.SIMPLE);
        assertThat(features()).isZero();

        image.setType(Image.Type.TILED);
        assertThat(features() & FEATURE_TILES).isNotZero();
    }

    @Test
    void onlyAPartOfAMipmappedTextureHasNeighboursToKeepOut() {
        Texture page = Texture.generate(8, 8, (x, y) -> -1).withMipmaps(true);
        Image image = stage.screen.createChild("image").add(new Image(Sprite.of(page)));
        assertThat(features()).isEqualTo(FEATURE_MIPMAPS);

        image.setSprite(Sprite.of(Texture.external(8, 8)));
        assertThat(features()).isEqualTo(FEATURE_MIPMAPS);

        image.setSprite(Sprite.of(page));
        assertThat(features()).isEqualTo(FEATURE_MIPMAPS);

        image.setSprite(Sprite.of(page, 0, 0, 8, 7));
        assertThat(features()).isEqualTo(FEATURE_MIPMAPS | FEATURE_MIPMAPPED_PARTS);
    }

    private int features() {
        stage.ui.update(0);
        try (FramePacket packet = stage.ui.capture(FramePacket.NONE, 1)) {
            return packet.drawList().features(0);
        }
    }
}

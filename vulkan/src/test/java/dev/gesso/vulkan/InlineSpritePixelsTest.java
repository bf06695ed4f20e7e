package dev.gesso.vulkan;

import static dev.gesso.color.Colors.CLEAR;
import static dev.gesso.color.Colors.WHITE;
import static dev.gesso.vulkan.Easel.BLUE;
import static dev.gesso.vulkan.Easel.GREEN;
import static dev.gesso.vulkan.Easel.RED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gesso.material.TextEffects;
import dev.gesso.scene.Mask;
import dev.gesso.text.layout.StyledText;
import dev.gesso.text.layout.TextAnchor;
import dev.gesso.texture.Sprite;
import dev.gesso.texture.Texture;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class InlineSpritePixelsTest extends GlyphPixelsTest {
    private final Texture texture = Texture.generate(80, 80, (x, y) -> RED);

    @BeforeEach
    void showSprite() {
        text.setText(StyledText.builder().append(Sprite.of(texture)).build());
        text.setFontSize(40);
        text.setAlignment(TextAnchor.MIDDLE_CENTER);
    }

    @Test
    void anUpdateShowsInOldAndNewLabels() {
        assertThat(shoot().count(RED)).isEqualTo(1600);

        texture.update(0, 0, 80, 40, (x, y) -> GREEN);
        assertThat(shoot().count(GREEN)).isEqualTo(800);

        texture.update(0, 0, 80, 80, (x, y) -> BLUE);
        easel.text(80, 70, 50, 50, text.text(), text.format());
        assertThat(shoot().count(BLUE)).isEqualTo(3200);
    }

    @Test
    void itsOutlineFollowsAnUpdate() {
        text.setEffects(TextEffects.NONE.withOutline(4, BLUE));
        shoot().shows(28, 50, BLUE).shows(71, 50, BLUE);

        texture.update(0, 0, 40, 80, (x, y) -> CLEAR);

        shoot().shows(28, 50, CLEAR).shows(48, 50, BLUE).shows(60, 50, RED).shows(71, 50, BLUE);
    }

    @Test
    void asAMaskItFollowsAnUpdate() {
        text.node().add(new Mask()).setShowMaskGraphic(false);
        Easel.cover(text.node(), WHITE);
        shoot().shows(40, 50, WHITE);

        texture.update(0, 0, 40, 80, (x, y) -> CLEAR);

        shoot().shows(40, 50, CLEAR).shows(60, 50, WHITE);
    }
}

package dev.gesso.texture;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gesso.asset.Asset;
import org.junit.jupiter.api.Test;

class NinePatchTest {
    @Test
    void theFrameIsRemovedAndItsMarksGiveTheBorders() {
        Sprite sprite = load("..0...", ".1234r", ".56780", "09abc.", ".r00..");
        assertThat(Images.rows(sprite)).containsExactly("1234", "5678", "9abc");
        assertThat(Images.borders(sprite)).containsExactly(1f, 0f, 2f, 2f);
    }

    @Test
    void theLongestRunStretchesAndAnUnmarkedAxisStretchesWhole() {
        assertThat(Images.borders(load("f0f00f0f", "f123456f", "ffffffff"))).containsExactly(2f, 0f, 2f, 0f);
    }

    @Test
    void onlyTheNameMakesANinePatch() {
        byte[] file = Images.png(".0.", "01.", "...");
        assertThat(Sprite.load(Asset.bytes("level9.png", file)).width()).isEqualTo(3);
        assertThat(Sprite.load(Asset.bytes("DOT.9.PNG", file)).width()).isEqualTo(1);
    }

    @Test
    void anotherFilterKeepsTheBorders() {
        Sprite sprite = load("..0.", "012.", "....").withFilter(Texture.Filter.NEAREST);
        assertThat(sprite.texture().filter()).isEqualTo(Texture.Filter.NEAREST);
        assertThat(Images.borders(sprite)).containsExactly(1f, 0f, 0f, 0f);
    }

    @Test
    void aMalformedFrameIsNamedWithTheCause() {
        assertThatThrownBy(() -> load(".08.", "011.", "....")).hasMessageContainingAll("panel.9.png", "pixel (2, 0)");
        assertThatThrownBy(() -> load(".0.", "011", "...")).hasMessageContaining("pixel (2, 1)");
        assertThatThrownBy(() -> load("...", ".1.", "...")).hasMessageContaining("black mark");
        assertThatThrownBy(() -> load("00", "00")).hasMessageContaining("2x2");
    }

    private static Sprite load(String... rows) {
        return Sprite.load(Asset.bytes("panel.9.png", Images.png(rows)));
    }
}

package dev.gesso.vulkan;

import static dev.gesso.color.Colors.BLACK;
import static dev.gesso.color.Colors.WHITE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.gesso.material.BlendMode;
import dev.gesso.material.Material;
import dev.gesso.material.TextEffects;
import dev.gesso.scene.CanvasGroup;
import dev.gesso.text.Text;
import dev.gesso.text.layout.TextFormat;
import dev.gesso.vulkan.host.Shot;
import dev.gesso.vulkan.host.TestEngine;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.lwjgl.vulkan.VK10;

/** A glyph, its outline and its shadow fade as one picture. */
class FadedTextPixelsTest extends RendererTest {
    private static final TextEffects OUTLINE = TextEffects.NONE.withOutline(3, BLACK);

    private final Text text = easel.text(8, 0, 56, 64, "B", TextFormat.DEFAULT.withSize(52));

    static Stream<Consumer<Text>> waysToHalveAlpha() {
        return Stream.of(
                text -> text.setColor(0xFFFFFF80),
                text -> text.setMarkup("<color=#FFFFFF80>B</color>"),
                text -> text.canvasRenderer().setAlpha(0.5f),
                text -> text.node().add(new CanvasGroup()).setAlpha(0.5f),
                text -> {
                    text.setMaterial(Material.of(Easel.returning("s.color")));
                    text.canvasRenderer().setAlpha(0.5f);
                });
    }

    static Stream<TextEffects> effects() {
        return Stream.of(
                OUTLINE.withOutline(2, 0x0000FF80),
                TextEffects.NONE.withShadow(2, -3, 0, BLACK),
                TextEffects.NONE.withShadow(0, 0, 4, 0xFF0000C0),
                OUTLINE.withOutline(2, 0x0000FFC0).withShadow(-3, 2, 2, BLACK));
    }

    @ParameterizedTest
    @MethodSource("waysToHalveAlpha")
    void anOutlineDoesNotShowThroughTheFill(Consumer<Text> halveAlpha) {
        easel.box(0, 0, 64, 64, 0x808080FF).node().setSiblingIndex(0);
        text.setEffects(OUTLINE);
        halveAlpha.accept(text);

        Shot shot = render();

        assertThat(shot.count(0xBFBFBFFF)).isGreaterThan(200);
        assertThat(shot.count(0x404040FF)).isGreaterThan(200);
    }

    @ParameterizedTest
    @MethodSource("effects")
    void everyPixelOfAFadedGlyphIsTheOpaqueOnesTimesTheAlpha(TextEffects effects) {
        text.setEffects(effects);
        assertFadesEvenly(0, options -> {});
    }

    @Test
    void aSmallBitmapGlyphHidesItsShadow() {
        text.setFontSize(20);
        text.setEffects(TextEffects.NONE.withShadow(1, -1, 0, BLACK));
        assertFadesEvenly(0, options -> {});
    }

    @Test
    void thereIsNoFringeOnATargetThatBlendsInLinearLight() {
        text.setEffects(OUTLINE);
        assertFadesEvenly(3, options -> options.format = VK10.VK_FORMAT_R8G8B8A8_SRGB);
    }

    @Test
    void anOutlineStaysOutOfAFillThatHidesNothing() {
        easel.box(0, 0, 64, 64, WHITE).node().setSiblingIndex(0);
        text.setColor(Easel.RED);
        text.setEffects(OUTLINE);
        text.setMaterial(Material.of(BlendMode.MULTIPLY));

        assertThat(render().count(Easel.RED)).isGreaterThan(200);
    }

    /** Compares the channels from one on, of which 3 is alpha. */
    private void assertFadesEvenly(int firstChannel, Consumer<TestEngine.Options> configure) {
        try (TestEngine engine = engine(configure)) {
            int[] opaque = engine.render(easel.ui).colors().toArray();
            text.canvasRenderer().setAlpha(0.6f);
            int[] faded = engine.render(easel.ui).colors().toArray();

            for (int i = 0; i < opaque.length; i++) {
                for (int shift = 24 - 8 * firstChannel; shift >= 0; shift -= 8) {
                    assertThat((double) ((faded[i] >>> shift) & 0xFF))
                            .as("pixel (%d, %d)", i % 64, i / 64)
                            .isCloseTo(0.6 * ((opaque[i] >>> shift) & 0xFF), within(3.0));
                }
            }
        }
    }
}

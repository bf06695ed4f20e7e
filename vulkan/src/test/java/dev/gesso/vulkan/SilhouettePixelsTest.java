package dev.gesso.vulkan;

import static dev.gesso.color.Colors.CLEAR;
import static dev.gesso.color.Colors.WHITE;
import static dev.gesso.vulkan.Easel.BLUE;
import static dev.gesso.vulkan.Easel.GREEN;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gesso.font.Font;
import dev.gesso.font.FontFamily;
import dev.gesso.material.TextEffects;
import dev.gesso.testing.ColrFont;
import dev.gesso.testing.InstalledFonts;
import dev.gesso.text.layout.StyledText;
import dev.gesso.text.layout.TextAnchor;
import dev.gesso.text.layout.TextStyle;
import dev.gesso.vulkan.host.Shot;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Outlines and shadows that cannot come from a glyph's own picture. The made glyphs cover 44 to 84 on both axes. */
class SilhouettePixelsTest extends GlyphPixelsTest {
    private final Font font = redAndPlainSquares();

    @BeforeEach
    void center() {
        text.node().setAnchoredPosition(64, 64);
        text.setFontSize(40);
        text.setAlignment(TextAnchor.MIDDLE_CENTER);
    }

    @Test
    void everyGlyphOfAColourFontIsOutlined() {
        text.setEffects(TextEffects.NONE.withOutline(4, BLUE));

        shoot(font, "r")
                .shows(44, 44, 40, 40, Easel.RED)
                .shows(41, 64, BLUE)
                .shows(86, 64, BLUE)
                .shows(38, 64, CLEAR);
        shoot(font, "p").shows(44, 44, 40, 40, WHITE).shows(41, 64, BLUE).shows(89, 64, CLEAR);
    }

    @Test
    void anEmojiOfBitmapsIsOutlinedAsWideAsAskedAtAnyScale() {
        for (float scale : List.of(1f, 2f)) {
            text.node().setLocalScale(scale, scale);
            text.setEffects(TextEffects.NONE);
            Ink plain = Ink.of(shoot(InstalledFonts.font(InstalledFonts.EMOJI), "🟥"));
            text.setEffects(TextEffects.NONE.withOutline(4, BLUE));

            assertThat((Ink.of(shoot()).longestRow() - plain.longestRow()) / scale)
                    .isBetween(7.5, 8.5);
        }
    }

    @Test
    void aColourGlyphsShadowHasItsOwnColourAndBlur() {
        text.setEffects(TextEffects.NONE.withShadow(0, -10, 0, GREEN));
        shoot(font, "r").shows(44, 34, 40, 10, GREEN).shows(64, 33, CLEAR);

        text.setEffects(TextEffects.NONE.withShadow(0, 0, 10, GREEN));
        Shot glow = shoot().shows(64, 64, Easel.RED).shows(30, 64, CLEAR);

        assertThat(glow.at(42, 64) & 0xFF).isBetween(80, 120);
        assertThat(glow.at(37, 64) & 0xFF).isBetween(10, 40);
    }

    @Test
    void anOutlineOfManyEmsIsAsWideAsAskedAndLeavesTheFillAlone() {
        text.setFontFamily(FontFamily.standard());
        text.setFontSize(12);
        text.setText(StyledText.builder().append("H", TextStyle.UNDERLINE).build());
        Shot plain = shoot();

        text.setEffects(TextEffects.NONE.withOutline(40, BLUE));
        Shot outlined = shoot();

        assertThat(Ink.of(outlined).longestRow() - Ink.of(plain).width()).isBetween(77.0, 83.0);
        assertThat(outlined.count(WHITE)).isPositive().isEqualTo(plain.count(WHITE));
    }

    private static Font redAndPlainSquares() {
        ColrFont made = new ColrFont();
        made.add('r', ColrFont.shape(made.whole, ColrFont.RED));
        made.font.map('p', made.whole);
        return made.build().load();
    }
}

package dev.gesso.vulkan;

import static dev.gesso.color.Colors.WHITE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gesso.material.TextEffects;
import dev.gesso.testing.TestFont;
import org.junit.jupiter.api.Test;

class LongGlyphPixelsTest extends GlyphPixelsTest {
    @Test
    void aGlyphOfManyEmsIsDrawnWithAnOutlineAndWithout() {
        TestFont made = new TestFont();
        made.map('a', made.rect(0, 0, 12_000, 1000));
        text.setFontSize(10);
        assertThat(shoot(made.load(), "a").count(WHITE)).isEqualTo(1200);

        text.setEffects(TextEffects.NONE.withOutline(3, Easel.BLUE));
        shoot().shows(118, 95, WHITE).shows(121, 95, Easel.BLUE);
    }
}

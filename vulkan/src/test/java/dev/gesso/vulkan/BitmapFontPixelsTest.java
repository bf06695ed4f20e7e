package dev.gesso.vulkan;

import static dev.gesso.color.Colors.CLEAR;
import static dev.gesso.color.Colors.WHITE;
import static dev.gesso.vulkan.Easel.RED;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.gesso.font.Font;
import dev.gesso.material.TextEffects;
import dev.gesso.testing.InstalledFonts;
import dev.gesso.testing.TestFont;
import dev.gesso.text.layout.TextAnchor;
import dev.gesso.vulkan.host.Shot;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class BitmapFontPixelsTest extends GlyphPixelsTest {
    private static final String WORD = "HEWL";

    private final Font terminus = InstalledFonts.font(InstalledFonts.BITMAP);

    @Test
    void everyStrikeIsCrispAndKeepsItsOwnSpacing() {
        Map.of(12, 6, 14, 8, 16, 8, 18, 10, 22, 11, 32, 16).forEach((size, cell) -> {
            text.setFontSize(size);
            Ink one = Ink.of(shoot(terminus, "H"));
            Ink three = Ink.of(shoot(terminus, "HHH"));

            assertThat(three.alphas()).containsOnly(0, 255);
            assertThat(one.alphas().subList(0, one.width()))
                    .as("the top of an H")
                    .contains(0);
            assertThat(three.width()).isEqualTo(one.width() + 2 * cell);
            assertThat(List.of(text.preferredWidth(), text.preferredHeight())).containsExactly(3f * cell, (float) size);
        });
    }

    @Test
    void wholeMultiplesStayCrispAndOtherSizesKeepTheirWeight() {
        text.setFontSize(14);
        double area = shoot(terminus, "E").area();

        text.setFontSize(13);
        assertThat(shoot().area()).isCloseTo(area * 13 * 13 / (14 * 14), withinPercentage(2));
        text.setFontSize(70);
        assertThat(shoot().count(WHITE)).isEqualTo(Math.round(25 * area));
        text.setFontSize(14);
        easel.ui.setContentScale(2);
        text.node().setAnchoredPosition(50, 0);
        assertThat(shoot().count(WHITE)).isEqualTo(Math.round(4 * area));
    }

    @Test
    void aScaledOrTurnedNodeKeepsTheGlyphs() {
        text.setFontSize(16);
        text.setAlignment(TextAnchor.MIDDLE_CENTER);
        double area = shoot(terminus, WORD).area();

        text.node().setLocalScale(2.5f, 2.5f).setRotationZ(0.35f);

        assertThat(shoot().area()).isCloseTo(2.5 * 2.5 * area, withinPercentage(6));
    }

    @Test
    void boldAndItalicMoveWholePixels() {
        text.setFontSize(16);
        Ink regular = Ink.of(shoot(terminus, WORD));
        text.setBold(true);
        Ink bold = Ink.of(shoot());
        text.setBold(false);
        text.setItalic(true);
        Ink italic = Ink.of(shoot());

        assertThat(bold.alphas()).containsOnly(0, 255);
        assertThat(bold.area()).isGreaterThan(1.4 * regular.area());
        assertThat(bold.width()).isEqualTo(regular.width() + WORD.length());
        assertThat(italic.area()).isEqualTo(regular.area());
        assertThat(italic.alphas()).containsOnly(0, 255).isNotEqualTo(regular.alphas());
    }

    @Test
    void anOutlineLeavesTheFillCrisp() {
        text.setFontSize(16);
        text.node().setAnchoredPosition(60, 50);
        Shot plain = shoot(terminus, WORD);

        text.setEffects(TextEffects.NONE.withOutline(2, RED));
        Shot outlined = shoot();

        assertThat(outlined.count(WHITE)).isEqualTo(plain.count(WHITE));
        assertThat(Ink.of(outlined).height() - Ink.of(plain).height()).isEqualTo(4);
    }

    @Test
    void strikesOfEveryDepthGiveTheirGreys() {
        text.setFontSize(8);
        assertThat(firstRow(1, 0b10100000)).containsExactly(255, 0, 255);
        assertThat(firstRow(2, 0b11011000, 0)).containsExactly(255, 85, 170);
        assertThat(firstRow(4, 0xF1, 0x80, 0, 0)).containsExactly(255, 17, 136);
        assertThat(firstRow(8, 255, 9, 200, 0, 0, 0, 0, 0)).containsExactly(255, 9, 200);
    }

    @Test
    void outlinesAreUsedWhereAFontHasThemAndBitmapsWhereItHasNot() {
        TestFont both = new TestFont();
        int solid = both.map('a', both.rect(0, 0, 1000, 1000));
        int bitmapOnly = both.map('b', both.blank());
        text.setFontSize(8);

        assertThat(shoot(both.strike(solid, 1, (byte) 0x80).load(), "a").area()).isEqualTo(64);
        assertThat(shoot(both.strike(bitmapOnly, 1, (byte) 0x80).load(), "b").count(CLEAR))
                .isEqualTo(128 * 128 - 8);
    }

    private List<Integer> firstRow(int bitsPerPixel, int... row) {
        byte[] bytes = new byte[row.length];
        for (int i = 0; i < row.length; i++) {
            bytes[i] = (byte) row[i];
        }
        TestFont made = new TestFont();
        made.strike(made.map('a', made.blank()), bitsPerPixel, bytes);
        Ink ink = Ink.of(shoot(made.load(), "a"));
        return ink.alphas().subList(0, ink.width());
    }
}

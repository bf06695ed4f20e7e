package dev.gesso.examples.effect;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gesso.color.Colors;
import dev.gesso.effect.Dissolve;
import dev.gesso.effect.Glow;
import dev.gesso.effect.Greyscale;
import dev.gesso.effect.PatternCutout;
import dev.gesso.effect.Shine;
import dev.gesso.examples.custom.Flash;
import dev.gesso.graphic.Box;
import dev.gesso.graphic.Image;
import dev.gesso.texture.Texture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ShaderEffectPixelsTest extends EffectPixels {
    private static final int AREA = 80 * 80;

    @ParameterizedTest
    @EnumSource
    void greyscaleKeepsLumaAndAlpha(Kind kind) {
        Greyscale grey = node.add(new Greyscale());
        node.add(kind.create()).setColor(RED);
        shoot();
        assertThat(at(10, 10)).isEqualTo(0x4C4C4CFF);

        grey.setAmount(0);
        shoot();
        assertThat(at(10, 10)).isEqualTo(RED);
    }

    @ParameterizedTest
    @EnumSource
    void shineCrossesTheRectAndIsGoneAtBothEnds(Kind kind) {
        node.add(kind.create()).setColor(RED);
        Shine shine = node.add(new Shine());
        shine.setAngle(0);
        shine.setColor(Colors.WHITE);
        for (int side = -1; side <= 1; side += 2) {
            shine.setProgress(0.47f + 0.2f * side);
            shoot();
            assertThat(at(21 * side, 10)).isEqualTo(Colors.WHITE);
            assertThat(at(-21 * side, 10)).isEqualTo(RED);

            shine.setProgress(0.5f + 0.5f * side);
            shoot();
            assertThat(all().filter(color -> Colors.green(color) > 0)).isEmpty();
        }
    }

    @ParameterizedTest
    @EnumSource
    void dissolveEatsSteadilyBehindAGlowingEdge(Kind kind) {
        node.add(kind.create()).setColor(RED);
        Dissolve dissolve = node.add(new Dissolve());
        dissolve.setGrain(12);
        dissolve.setEdgeColor(GREEN);
        shoot();
        assertThat(all().filter(color -> color == RED).count()).isBetween(AREA - 40L, (long) AREA);

        long left = AREA;
        for (float amount : new float[] {0.3f, 0.55f, 0.8f}) {
            dissolve.setAmount(amount);
            shoot();
            long visible = all().filter(color -> Colors.alpha(color) > 0.5).count();
            assertThat(visible).isBetween(AREA / 20L, left - AREA / 20);
            assertThat(all().filter(color -> Colors.green(color) > 0.9).count()).isGreaterThan(100);
            left = visible;
        }

        dissolve.setAmount(1);
        shoot();
        assertThat(all().filter(color -> color != Colors.CLEAR)).isEmpty();
    }

    @ParameterizedTest
    @EnumSource
    void aPatternRepeatsInUnitsAndScrolls(Kind kind) {
        Texture stripes = Texture.generate(16, 1, (x, y) -> x < 8 ? Colors.WHITE : Colors.CLEAR);
        PatternCutout cutout = node.add(new PatternCutout(stripes.withWrap(Texture.Wrap.REPEAT)));
        node.add(kind.create());
        for (int offset : new int[] {0, 5}) {
            cutout.setOffset(offset, 0);
            shoot();
            for (int x = -39; x < 39; x++) {
                assertThat(alphaAt(x, 10)).as("x = %d", x).isEqualTo(Math.floorMod(x - offset, 16) < 8 ? 0 : 255);
            }
        }
    }

    @Test
    void effectsRunInTheOrderTheyWereAdded() {
        node.add(new Image()).setColor(Colors.BLACK);
        Greyscale before = node.add(new Greyscale());
        node.add(new Shine()).setColor(RED);
        shoot();
        assertThat(at(5, 0)).isEqualTo(RED);

        before.destroy();
        node.add(new Greyscale());
        shoot();
        assertThat(at(5, 0)).isEqualTo(0x4C4C4CFF);
    }

    @Test
    void allTheEffectsStackInOneDraw() {
        node.add(new Box()).setColor(RED);
        node.add(new Glow(GREEN, 16));
        node.add(new Shine());
        node.add(
                new PatternCutout(Texture.generate(1, 1, (x, y) -> Colors.CLEAR).withWrap(Texture.Wrap.REPEAT)));
        node.add(new Greyscale());
        node.add(new Flash());
        Dissolve dissolve = node.add(new Dissolve());
        shoot();
        assertThat(studio.host.statistics().draws()).isOne();
        assertThat(at(-35, 35)).isEqualTo(0x4C4C4CFF);
        assertThat(alphaAt(-44, 20)).isPositive();
        assertThat(Colors.red(at(-44, 20))).isEqualTo(Colors.green(at(-44, 20)));

        dissolve.setAmount(1);
        shoot();
        assertThat(all().filter(color -> color != Colors.CLEAR)).isEmpty();
    }
}

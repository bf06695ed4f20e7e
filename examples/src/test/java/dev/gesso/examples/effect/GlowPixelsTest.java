package dev.gesso.examples.effect;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.gesso.color.Colors;
import dev.gesso.effect.Glow;
import dev.gesso.graphic.Image;
import dev.gesso.scene.Graphic;
import dev.gesso.texture.Sprite;
import dev.gesso.texture.Texture;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class GlowPixelsTest extends EffectPixels {
    private static final int MAGENTA = 0xFF00FFFF;

    @ParameterizedTest
    @EnumSource
    void theHaloFadesSmoothlyToNothingAtItsRadius(Kind kind) {
        node.add(new Glow(GREEN, 24));
        node.add(kind.create()).setColor(RED);
        shoot();

        assertThat(at(10, 10)).isEqualTo(RED);
        double last = meanAlphaAcross(40);
        assertThat(last).isBetween(150.0, 190.0);
        for (int x = 41; x < 70; x++) {
            double mean = meanAlphaAcross(x);
            assertThat(last - mean).as("the step at x = %d", x).isBetween(0.0, x < 60 ? 26 : 3.0);
            for (int y = -15; y < 15; y++) {
                assertThat((double) alphaAt(x, y)).as("grain at (%d, %d)", x, y).isCloseTo(mean, within(9.0));
            }
            last = mean;
        }
        assertThat(meanAlphaAcross(54)).isGreaterThan(5);
        assertThat(meanAlphaAcross(64)).isZero();
    }

    @Test
    void anAtlasNeighbourNeverShows() {
        Texture page = Texture.generate(48, 48, (x, y) -> x / 16 == 1 && y / 16 == 1 ? GREEN : MAGENTA);
        node.setSize(40, 40).add(new Image(Sprite.of(page, 16, 16, 16, 16)));
        node.add(new Glow(GREEN, 24));
        shoot();

        assertThat(alphaAt(26, 0)).isGreaterThan(40);
        assertThat(all().filter(color -> Colors.red(color) + Colors.blue(color) > 0))
                .isEmpty();
        // The neighbours are opaque, so they would thicken the halo here.
        assertThat(alphaAt(42, 0)).isLessThan(3);
    }

    @Test
    void theHaloFollowsTheSpritesAlphaRatherThanItsRect() {
        node.add(new Image(Sprite.of(Texture.generate(80, 80, (x, y) -> x < 20 ? RED : Colors.CLEAR))));
        node.add(new Glow(GREEN, 16));
        shoot();

        assertThat(alphaAt(-17, 0)).isGreaterThan(80);
        assertThat(alphaAt(0, 0)).isZero();
        assertThat(alphaAt(43, 0)).isZero();
    }

    @Test
    void theHaloFollowsWhatLiesBetweenSeveralStretches() {
        Texture bars = Texture.generate(16, 4, (x, y) -> x / 4 == 1 || x / 2 == 5 ? RED : Colors.CLEAR);
        Sprite sprite = Sprite.of(bars).withStretches(new float[] {2, 4, 8, 10, 12, 14}, new float[0]);
        node.add(new Image(sprite.withFilter(Texture.Filter.NEAREST), Image.Type.SLICED));
        node.add(new Glow(GREEN, 6));
        shoot();

        assertThat(List.of(at(-13, 0), at(13, 0))).containsOnly(RED);
        assertThat(IntStream.of(-17, -10, 11, 16).map(x -> alphaAt(x, 0))).allMatch(alpha -> alpha > 25);
        assertThat(IntStream.of(-24, 0, 24).map(x -> alphaAt(x, 0))).containsOnly(0);
    }

    @ParameterizedTest
    @CsvSource({
        "HORIZONTAL, 0.5, 3, 20",
        "RADIAL_360, 0.125, -20, -16",
        "RADIAL_360, 0.625, 20, 16",
        "RADIAL_360, 0.75, 20, -4"
    })
    void theHaloFollowsAFill(Image.FillMethod method, float amount, int justOutsideX, int justOutsideY) {
        Image image = node.add(new Image(Sprite.of(Texture.WHITE), Image.Type.FILLED));
        image.setFillMethod(method);
        image.setFillAmount(amount);
        node.add(new Glow(GREEN, 12));
        shoot();

        assertThat(at(justOutsideX, justOutsideY) >>> 8).isEqualTo(GREEN >>> 8);
        assertThat(alphaAt(justOutsideX, justOutsideY)).isBetween(50, 170);
        assertThat(alphaAt(25, -25)).isZero();
        assertThat(alphaAt(43, -25)).isZero();
    }

    @Test
    void theHaloFadesWithTheGraphicAndDoesNotShowThroughIt() {
        Graphic graphic = node.add(Kind.SIMPLE.create());
        node.add(new Glow(GREEN, 16));
        shoot();
        double opaque = meanAlphaAcross(42);

        graphic.setColor(0xFF000080);
        shoot();
        assertThat(meanAlphaAcross(42)).isCloseTo(opaque / 2, within(2.0));
        assertThat(at(10, 10)).isEqualTo(0xFF000080);
    }

    private double meanAlphaAcross(int x) {
        return IntStream.range(-15, 15).map(y -> alphaAt(x, y)).average().orElseThrow();
    }
}

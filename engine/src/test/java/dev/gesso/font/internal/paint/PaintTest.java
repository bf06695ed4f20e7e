package dev.gesso.font.internal.paint;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lwjgl.util.freetype.FreeType.FT_COLR_COMPOSITE_MULTIPLY;
import static org.lwjgl.util.freetype.FreeType.FT_COLR_COMPOSITE_SRC_IN;
import static org.lwjgl.util.freetype.FreeType.FT_COLR_COMPOSITE_SRC_OVER;
import static org.lwjgl.util.freetype.FreeType.FT_COLR_PAINT_EXTEND_PAD;
import static org.lwjgl.util.freetype.FreeType.FT_COLR_PAINT_EXTEND_REFLECT;
import static org.lwjgl.util.freetype.FreeType.FT_COLR_PAINT_EXTEND_REPEAT;

import java.util.List;
import org.joml.Vector2f;
import org.joml.Vector4f;
import org.junit.jupiter.api.Test;

class PaintTest {
    @Test
    void aGradientIsPaddedRepeatedOrReflectedPastItsLastStop() {
        assertThat(redAt(linear(FT_COLR_PAINT_EXTEND_PAD), 2, 5)).isEqualTo(0.25f);
        assertThat(redAt(linear(FT_COLR_PAINT_EXTEND_PAD), 10, 0)).isEqualTo(1);
        assertThat(redAt(linear(FT_COLR_PAINT_EXTEND_REPEAT), 10, 0)).isEqualTo(0.25f);
        assertThat(redAt(linear(FT_COLR_PAINT_EXTEND_REFLECT), 10, 0)).isEqualTo(0.75f);
    }

    @Test
    void aRadialGradientGoesByDistanceAndASweepByAngle() {
        ColorLine colors = blackToRed(FT_COLR_PAINT_EXTEND_PAD);
        Vector2f center = new Vector2f();

        assertThat(redAt(Brush.radial(colors, center, 0, center, 10), 3, 4)).isEqualTo(0.5f);
        assertThat(redAt(Brush.sweep(colors, center, 0, 2 * (float) Math.PI), 0, 1))
                .isEqualTo(0.25f);
    }

    @Test
    void halfClearRedIsMergedWithGreyByEachMode() {
        assertThat(merged(FT_COLR_COMPOSITE_SRC_OVER)).isEqualTo(new Vector4f(0.75f, 0.25f, 0.25f, 1));
        assertThat(merged(FT_COLR_COMPOSITE_SRC_IN)).isEqualTo(new Vector4f(0.5f, 0, 0, 0.5f));
        assertThat(merged(FT_COLR_COMPOSITE_MULTIPLY)).isEqualTo(new Vector4f(0.5f, 0.25f, 0.25f, 1));
    }

    private static Vector4f merged(int mode) {
        Vector4f backdrop = new Vector4f(0.5f, 0.5f, 0.5f, 1);
        new Compositing().merge(mode, new Vector4f(0.5f, 0, 0, 0.5f), backdrop);
        return backdrop;
    }

    /** Runs along x, from 0 to 8. */
    private static Brush linear(int extend) {
        return Brush.linear(blackToRed(extend), new Vector2f(), new Vector2f(8, 0), new Vector2f(0, 1));
    }

    /** The stops are out of order, as a font's may be. */
    private static ColorLine blackToRed(int extend) {
        return new ColorLine(
                List.of(
                        new ColorLine.Stop(1, new Vector4f(1, 0, 0, 1)),
                        new ColorLine.Stop(0, new Vector4f(0, 0, 0, 1))),
                extend);
    }

    private static float redAt(Brush brush, float x, float y) {
        Vector4f color = new Vector4f();
        brush.colorAt(x, y, color);
        return color.x;
    }
}

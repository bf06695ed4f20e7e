package dev.gesso.vulkan;

import static dev.gesso.color.Colors.CLEAR;
import static dev.gesso.color.Colors.WHITE;
import static dev.gesso.testing.ColrFont.BLUE;
import static dev.gesso.testing.ColrFont.FOREGROUND;
import static dev.gesso.testing.ColrFont.GREEN;
import static dev.gesso.testing.ColrFont.PAD;
import static dev.gesso.testing.ColrFont.RED;
import static dev.gesso.testing.ColrFont.REFLECT;
import static dev.gesso.testing.ColrFont.REPEAT;
import static dev.gesso.testing.ColrFont.RUST;
import static dev.gesso.testing.ColrFont.SLATE;
import static dev.gesso.testing.ColrFont.colorGlyph;
import static dev.gesso.testing.ColrFont.composite;
import static dev.gesso.testing.ColrFont.paint;
import static dev.gesso.testing.ColrFont.redToBlue;
import static dev.gesso.testing.ColrFont.shape;
import static dev.gesso.testing.ColrFont.solid;
import static dev.gesso.testing.FontData.at24;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gesso.color.Colors;
import dev.gesso.font.Font;
import dev.gesso.font.FontFamily;
import dev.gesso.scene.Problem;
import dev.gesso.testing.ColrFont;
import dev.gesso.testing.TestFont;
import dev.gesso.vulkan.host.Shot;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;

class ColorFontPixelsTest extends GlyphPixelsTest {
    // Formats of paint.
    private static final int LINEAR = 4;
    private static final int RADIAL = 6;
    private static final int SWEEP = 8;
    private static final int MATRIX = 12;
    private static final int TRANSLATE = 14;
    private static final int SCALE_ROUND_CENTER = 18;
    private static final int ROTATE_ROUND_CENTER = 26;
    private static final int SKEW = 28;

    private static final int SOURCE_IN = 5;

    private final ColrFont made = new ColrFont();

    @Test
    void anEmojiOfLayersDrawsInColourFromAFallback() {
        made.add(0x1F600, made.layers(shape(made.leftHalf, RED), shape(made.lowerHalf, solid(BLUE, 0.5))));
        TestFont letters = new TestFont();
        letters.map('x', letters.rect(0, 0, 500, 500));
        text.setFontFamily(
                FontFamily.of(letters.load()).withFallback(made.build().load()));
        text.setText("😀");
        text.setColor(Easel.GREEN);

        shoot().shows(0, 50, 50, 50, Easel.RED)
                .shows(0, 0, 50, 50, 0x800080FF)
                .shows(50, 0, 50, 50, 0x00008080)
                .shows(50, 50, 70, 70, CLEAR);
    }

    @Test
    void linearGradientsPadRepeatReflectAndSlant() {
        filling(paint(LINEAR, redToBlue(PAD, 0, 1), 205, 0, 605, 0, 205, 100))
                .shows(5, 50, mix(0))
                .shows(30, 50, mix(0.25))
                .shows(70, 50, mix(1));
        filling(paint(LINEAR, redToBlue(REPEAT, 0.25, 0.75), 5, 0, 805, 0, 5, 100))
                .shows(10, 50, mix(0.75))
                .shows(30, 50, mix(0.25))
                .shows(70, 50, mix(0.25));
        filling(paint(LINEAR, redToBlue(REFLECT, 0, 1), 205, 0, 605, 0, 205, 100))
                .shows(10, 50, mix(0.25))
                .shows(70, 50, mix(0.75));
        filling(paint(LINEAR, redToBlue(PAD, 0, 1), 0, 0, 400, 0, 100, 100))
                .shows(20, 10, mix(0.25))
                .shows(80, 70, mix(0.25));
    }

    @Test
    void radialGradientsFillCirclesAndCones() {
        filling(paint(RADIAL, redToBlue(PAD, 0, 1), 505, 505, 100, 505, 505, 500))
                .shows(50, 50, mix(0))
                .shows(70, 50, mix(0.25))
                .shows(50, 10, mix(0.75))
                .shows(0, 0, mix(1));
        filling(paint(RADIAL, redToBlue(PAD, 0, 1), 305, 505, 100, 705, 505, 100))
                .shows(30, 50, mix(0.25))
                .shows(50, 50, mix(0.75))
                .shows(50, 70, CLEAR);
        filling(paint(RADIAL, redToBlue(PAD, 0, 1), 305, 505, 0, 705, 505, 400))
                .shows(50, 50, mix(0.25))
                .shows(20, 50, CLEAR);
    }

    @Test
    void sweepGradientsTurnAnticlockwise() {
        // The format stores an angle as half turns, less one.
        filling(paint(SWEEP, redToBlue(PAD, 0, 1), 505, 505, -1.0, 1.0))
                .shows(50, 90, mix(0.25))
                .shows(10, 50, mix(0.5))
                .shows(50, 10, mix(0.75));
        filling(paint(SWEEP, redToBlue(PAD, 0, 1), 505, 505, 0.0, -0.5))
                .shows(90, 90, mix(1))
                .shows(20, 80, mix(0.5))
                .shows(50, 10, mix(0));
    }

    @Test
    void transformsMoveShapesAndTheirGradients() {
        byte[] half = shape(made.leftHalf, RED);
        assertCovers(paint(TRANSLATE, half, 300, 100), 30, 10, 50, 100);
        assertCovers(paint(SCALE_ROUND_CENTER, half, 0.5, -0.5, 400, 400), 20, 10, 25, 50);
        assertCovers(paint(ROTATE_ROUND_CENTER, half, 0.5, 500, 500), 0, 0, 100, 50);
        assertCovers(paint(MATRIX, half, at24(0L, 1L << 16, -1L << 15, 0L, 600L << 16, 200L << 16)), 10, 20, 50, 50);
        painting(paint(SKEW, half, -0.125, 0.0)).shows(80, 90, Easel.RED).shows(20, 90, CLEAR);

        byte[] across = paint(LINEAR, redToBlue(PAD, 0, 1), 5, 0, 805, 0, 5, 100);
        filling(paint(ROTATE_ROUND_CENTER, across, 0.5, 500, 500)).shows(90, 20, mix(0.25));
    }

    @Test
    void clipsNestAndGlyphsReuseEachOtherWithTheirBoxes() {
        assertCovers(shape(made.leftHalf, shape(made.lowerHalf, RED)), 0, 0, 50, 50);

        int boxed = made.add('a', shape(made.whole, RED));
        made.clip(boxed, 105, 205, 395, 595);
        assertCovers(paint(TRANSLATE, colorGlyph(boxed), 500, 0), 60, 20, 30, 40);
    }

    @Test
    void everyCompositeModeFollowsItsFormula() {
        int source = 0xCC6633FF;
        int backdrop = 0x336699FF;
        // By mode: where both are, and whether the source and the backdrop show where they are alone.
        int[][] porterDuff = {
            {CLEAR, 0, 0}, {source, 1, 0}, {backdrop, 0, 1}, {source, 1, 1}, {backdrop, 1, 1}, {source, 0, 0},
            {backdrop, 0, 0}, {CLEAR, 1, 0}, {CLEAR, 0, 1}, {source, 0, 1}, {backdrop, 1, 0}, {CLEAR, 1, 1}
        };
        // Plus, screen, overlay, darken, lighten, dodge, burn, hard and soft light, difference, exclusion, multiply,
        // hue, saturation, colour and luminosity.
        int[] blends = {
            0xFFCCCC, 0xD6A3AD, 0x52525C, 0x336633, 0xCC6699, 0xFFAABF, 0x000000, 0xAD523D,
            0x595A74, 0x990066, 0xAD7A8F, 0x29291F, 0x904C2A, 0x1E6BB7, 0xAA4411, 0x5588BB
        };
        for (int mode = 0; mode < porterDuff.length + blends.length; mode++) {
            int[] expected =
                    mode < porterDuff.length ? porterDuff[mode] : new int[] {Colors.rgb(blends[mode - 12]), 1, 1};
            painting(composite(shape(made.leftHalf, RUST), mode, shape(made.lowerHalf, SLATE)))
                    .shows(25, 25, expected[0])
                    .shows(25, 75, expected[1] * source)
                    .shows(75, 25, expected[2] * backdrop);
        }
    }

    @Test
    void aFillWithNoShapeColoursAnother() {
        assertCovers(composite(solid(RED, 1), SOURCE_IN, shape(made.leftHalf, GREEN)), 0, 0, 50, 100);
    }

    @Test
    void theForegroundIsTheTextsColourInEitherVersion() {
        made.add('1', made.layers(shape(made.whole, RED), shape(made.leftHalf, FOREGROUND)));
        made.addVersion0('0', made.whole, RED, made.leftHalf, FOREGROUND);
        Font font = made.build().load();

        for (String glyph : List.of("1", "0")) {
            for (int color : List.of(Easel.GREEN, 0x3060C0FF, Easel.GREEN)) {
                text.setColor(color);
                shoot(font, glyph).shows(25, 50, color).shows(75, 50, Easel.RED);
            }
        }
    }

    @Test
    void aPlainGlyphOfAColourFontTakesTheTextsColour() {
        made.add('a', shape(made.whole, RED));
        made.font.map('b', made.leftHalf);
        text.setColor(Easel.BLUE);

        shoot(made.build().load(), "b").shows(25, 50, Easel.BLUE).shows(75, 50, CLEAR);
    }

    @Test
    void axesVaryThePaint() {
        made.add('a', shape(made.whole, made.fading(RED)));
        Font font = made.build().load();

        shoot(font, "a").shows(50, 50, Easel.RED);
        shoot(font.withAxis("FADE", 1), "a").shows(50, 50, 0x80000080);
    }

    @Test
    void aGlyphOfThousandsOfSmallLayersIsPaintedToItsLast() {
        byte[] dot = shape(made.font.rect(0, 0, 10, 10), BLUE);
        byte[] dots = made.layers(Collections.nCopies(250, dot).toArray(byte[][]::new));
        byte[] emblem = made.layers(Collections.nCopies(14, dots).toArray(byte[][]::new));

        assertCovers(made.layers(emblem, shape(made.leftHalf, RED)), 0, 0, 50, 100);
    }

    @Test
    void aGlyphThatWouldTakeTooLongIsABox() {
        List<Problem> problems = new ArrayList<>();
        easel.ui.setProblemHandler(problems::add);
        byte[] coats = made.layers(Collections.nCopies(250, solid(RED, 1)).toArray(byte[][]::new));
        Shot shot = filling(made.layers(coats, coats, coats, coats, coats, coats));

        assertThat(shot.count(Easel.RED)).isZero();
        assertThat(shot.count(WHITE)).isGreaterThan(500);
        assertThat(problems).hasSize(1);
    }

    @Test
    void applesBitmapsDrawAndSoDoTheOutlinesBesideThem() {
        TestFont apple = new TestFont();
        apple.map('b', apple.rect(0, 0, 500, 1000));
        apple.map('a', apple.blank());
        Font font = apple.sbix("png ", 0x00FF00).load();

        shoot(font, "a").shows(50, 50, Easel.GREEN);
        shoot(font, "b").shows(25, 50, WHITE).shows(75, 50, CLEAR);
    }

    @Test
    void anSvgGlyphShowsItsOutlineOrElseABox() {
        List<Problem> problems = new ArrayList<>();
        easel.ui.setProblemHandler(problems::add);
        TestFont outlined = new TestFont();
        outlined.svg(outlined.map('a', outlined.rect(0, 0, 500, 1000)));
        shoot(outlined.load(), "a").shows(25, 50, WHITE).shows(75, 50, CLEAR);

        outlined.svg(outlined.map('b', outlined.blank()));
        assertThat(shoot(outlined.load(), "b").shows(30, 35, CLEAR).count(WHITE))
                .isGreaterThan(500);
        assertThat(problems).hasSize(1);
    }

    private void assertCovers(byte[] paint, int x, int y, int width, int height) {
        assertThat(painting(paint).shows(x, y, width, height, Easel.RED).area())
                .isBetween(width * height - 1.0, width * height + 1.0);
    }

    private Shot filling(byte[] brush) {
        return painting(shape(made.whole, brush));
    }

    private Shot painting(byte[] paint) {
        made.add('x', paint);
        return shoot(made.build().load(), "x");
    }

    private static int mix(double blue) {
        return Colors.lerp(Easel.RED, Easel.BLUE, (float) blue);
    }
}

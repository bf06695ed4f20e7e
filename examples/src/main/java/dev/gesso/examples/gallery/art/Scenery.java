package dev.gesso.examples.gallery.art;

import static dev.gesso.examples.gallery.art.Palette.GOLD;
import static dev.gesso.examples.gallery.art.Palette.INK;
import static dev.gesso.examples.gallery.art.Palette.MUTED;
import static dev.gesso.examples.gallery.art.Palette.ORANGE;
import static dev.gesso.examples.gallery.art.Palette.PAPER;
import static dev.gesso.examples.gallery.art.Palette.RAISED;
import static dev.gesso.examples.gallery.art.Palette.RED;
import static dev.gesso.examples.gallery.art.Palette.WELL;
import static dev.gesso.examples.gallery.art.Palette.darker;
import static dev.gesso.examples.gallery.art.Palette.lighter;
import static dev.gesso.examples.gallery.art.Shape.below;
import static dev.gesso.examples.gallery.art.Shape.box;
import static dev.gesso.examples.gallery.art.Shape.circle;
import static dev.gesso.examples.gallery.art.Shape.polygon;
import static dev.gesso.examples.gallery.art.Shape.star;

import dev.gesso.color.Colors;
import java.util.Random;

/** Paints backdrops, frames and patterns. */
final class Scenery {
    private Scenery() {}

    /** Mountains at dusk. The left and right edges meet. */
    static Picture dusk() {
        Picture picture = new Picture()
                .fill(Shape.EVERYWHERE, 0x241F5CFF, 0xFF6F91FF)
                .blur(below(-0.05), 0xFF9D6BFF, 1.3)
                .blur(circle(0.3, 0.22, 0.36), 0xFFD9A070, 0.55)
                .fill(circle(0.3, 0.22, 0.2), 0xFFF1C9FF);
        Random random = new Random(7);
        for (int star = 0; star < 14; star++) {
            double x = -0.95 + star * 0.145;
            picture.fill(circle(x, random.nextDouble(0.58, 0.94), random.nextDouble(0.005, 0.012)), 0xFFFFFFC0);
        }
        return withRidges(picture);
    }

    /** The mountains alone. */
    static Picture ridges() {
        return withRidges(new Picture());
    }

    private static Picture withRidges(Picture picture) {
        return picture.fill(ridge(-0.1, 0.2, 0.1), 0xC8649CFF, 0x8A4A94FF)
                .fill(ridge(-0.36, 0.17, 0.62), 0x8A4CA2FF, 0x553A8CFF)
                .fill(ridge(-0.68, 0.11, 0.3), 0x46337FFF, 0x30265FFF);
    }

    /** A gilded panel for nine-slicing: its ornaments lie within a third of each side. */
    static Picture frame() {
        Shape panel = box(0, 0, 0.88, 0.88, 0.2);
        Picture picture = new Picture()
                .fill(panel, GOLD, darker(ORANGE, 0.1f))
                .fill(panel.grown(-0.08), INK)
                .fill(panel.grown(-0.12), RAISED)
                .fill(panel.grown(-0.24).rim(0.03), 0xFFC85750);
        Shape stud = star(4, 0.24, 0.15).moved(0.72, 0);
        for (double y : new double[] {-0.72, 0.72}) {
            picture.fill(stud.grown(0.035).moved(0, y).mirrored(), INK)
                    .fill(stud.moved(0, y).mirrored(), GOLD)
                    .fill(circle(0.72, y, 0.08).mirrored(), darker(RED, 0.1f));
        }
        return picture;
    }

    /** Two courses of a wall. All four edges meet. */
    static Picture bricks() {
        Picture picture = new Picture().fill(Shape.EVERYWHERE, WELL);
        double[][] bricks = {{0, 0.5, 0.5}, {-1, -0.5, 0.1}, {1, -0.5, 0.1}};
        for (double[] at : bricks) {
            Shape brick = box(at[0], at[1], 0.94, 0.44, 0.16);
            int color = Colors.lerp(MUTED, RAISED, (float) at[2]);
            picture.fill(brick, lighter(color, 0.16f)).fill(brick.within(brick.moved(0.04, -0.09)), color);
        }
        return picture;
    }

    /** White diagonal stripes. All four edges meet. */
    static Picture stripes() {
        return white((x, y) -> (Math.abs(Math.IEEEremainder(x - y, 2)) - 0.5) / Math.sqrt(2));
    }

    /** Two white sparkles, staggered so that they tile. */
    static Picture sparkles() {
        Shape sparkle = star(4, 0.4, 0.14).grown(0.03);
        return white(sparkle.moved(-0.5, 0.5).plus(sparkle.moved(0.5, -0.5)));
    }

    /** A swallow-tailed flag with a crest. */
    static Picture banner() {
        Shape cloth = polygon(-0.62, 0.98, 0.62, 0.98, 0.62, -0.96, 0, -0.56, -0.62, -0.96);
        Shape crest =
                star(4, 0.42, 0.13).moved(0, 0.2).plus(circle(0, 0.2, 0.28).rim(0.035));
        return new Picture()
                .fill(cloth, RED, darker(RED, 0.35f))
                .fill(cloth.grown(-0.08).rim(0.035), GOLD)
                .fill(crest, PAPER, GOLD);
    }

    static Picture light() {
        return new Picture().blur(circle(0, 0, 0.55), Colors.WHITE, 0.85);
    }

    static Picture white(Shape shape) {
        return new Picture().fill(shape, Colors.WHITE);
    }

    private static Shape ridge(double level, double height, double shift) {
        return (x, y) -> 0.7
                * (y - level - height * (zigzag(x + shift, 1) + 0.45 * zigzag(x - shift, 0.4) + 0.4 * zigzag(x, 2)));
    }

    private static double zigzag(double x, double period) {
        return 1 - 4 * Math.abs(Math.IEEEremainder(x, period)) / period;
    }
}

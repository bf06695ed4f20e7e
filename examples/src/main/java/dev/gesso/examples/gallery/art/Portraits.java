package dev.gesso.examples.gallery.art;

import static dev.gesso.examples.gallery.art.Palette.BLUE;
import static dev.gesso.examples.gallery.art.Palette.GOLD;
import static dev.gesso.examples.gallery.art.Palette.GREEN;
import static dev.gesso.examples.gallery.art.Palette.INK;
import static dev.gesso.examples.gallery.art.Palette.MUTED;
import static dev.gesso.examples.gallery.art.Palette.ORANGE;
import static dev.gesso.examples.gallery.art.Palette.PAPER;
import static dev.gesso.examples.gallery.art.Palette.RED;
import static dev.gesso.examples.gallery.art.Palette.STEEL;
import static dev.gesso.examples.gallery.art.Palette.VIOLET;
import static dev.gesso.examples.gallery.art.Palette.darker;
import static dev.gesso.examples.gallery.art.Palette.lighter;
import static dev.gesso.examples.gallery.art.Shape.below;
import static dev.gesso.examples.gallery.art.Shape.box;
import static dev.gesso.examples.gallery.art.Shape.circle;
import static dev.gesso.examples.gallery.art.Shape.line;
import static dev.gesso.examples.gallery.art.Shape.polygon;
import static dev.gesso.examples.gallery.art.Shape.rightOf;

import dev.gesso.color.Colors;

/** Paints the heroes. Each picture is opaque out to its corners. */
final class Portraits {
    private static final int SKIN = 0xF6C9A0FF;

    private Portraits() {}

    static Picture wizard() {
        Shape beard = polygon(-0.3, -0.24, 0.3, -0.24, 0.2, -0.58, 0, -0.82, -0.2, -0.58)
                .grown(0.08);
        Shape hat = polygon(-0.36, 0.24, 0.36, 0.24, 0.16, 0.62, 0.3, 0.82, -0.08, 0.7)
                .grown(0.03);
        return bust(BLUE, darker(VIOLET, 0.3f))
                .fill(circle(0, -0.04, 0.38), SKIN)
                .fill(beard, PAPER, STEEL)
                .fill(line(0.05, -0.2, 0.24, -0.27, 0.07).mirrored(), Colors.WHITE)
                .fill(circle(0, -0.12, 0.075), 0xE99F80FF)
                .fill(line(0.16, 0.02, 0.16, -0.02, 0.042).mirrored(), INK)
                .fill(hat, VIOLET, darker(VIOLET, 0.5f))
                .fill(hat.within(below(0.36)), GOLD)
                .fill(box(0, 0.2, 0.62, 0.07, 0.07), darker(VIOLET, 0.25f));
    }

    static Picture knight() {
        Shape helmet = box(0, -0.02, 0.42, 0.5, 0.4).plus(box(0, -0.3, 0.42, 0.24, 0.14));
        return bust(ORANGE, MUTED)
                .fill(circle(0.2, 0.48, 0.32).minus(circle(0.36, 0.3, 0.28)), RED)
                .fill(helmet, PAPER, STEEL)
                .fill(helmet.within(rightOf(0)), 0x2B315048)
                .fill(box(0, 0.02, 0.32, 0.07, 0.07).plus(box(0, -0.18, 0.055, 0.22, 0.05)), INK)
                .fill(circle(0.17, 0.02, 0.035).mirrored(), BLUE)
                .fill(box(0, 0.36, 0.055, 0.19, 0.05).plus(circle(0, -0.74, 0.09)), GOLD);
    }

    static Picture ranger() {
        Shape hood = circle(0, -0.04, 0.54).plus(polygon(-0.38, 0.34, 0, 0.72, 0.38, 0.34));
        Shape opening = circle(0, -0.08, 0.4);
        Shape face = circle(0, -0.12, 0.35);
        return bust(VIOLET, darker(GREEN, 0.55f))
                .fill(hood, GREEN, darker(GREEN, 0.55f))
                .fill(opening, darker(GREEN, 0.8f))
                .fill(face, SKIN)
                .fill(opening.within(circle(-0.26, 0.4, 0.4).plus(circle(0.36, 0.3, 0.28))), darker(ORANGE, 0.12f))
                .fill(line(0.14, -0.09, 0.14, -0.13, 0.042).mirrored(), INK)
                .fill(circle(0, -0.23, 0.1).within(below(-0.26)), darker(RED, 0.35f))
                .fill(circle(0, -0.68, 0.08), GOLD);
    }

    private static Picture bust(int backdrop, int clothes) {
        return new Picture()
                .fill(Shape.EVERYWHERE, darker(backdrop, 0.45f), darker(backdrop, 0.8f))
                .blur(circle(0, 0, 0.7), Colors.withAlpha(backdrop, 0.6f), 0.9)
                .fill(box(0, -1.1, 0.74, 0.62, 0.5), lighter(clothes, 0.3f), clothes);
    }
}

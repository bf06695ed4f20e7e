package dev.gesso.examples.gallery.art;

import static dev.gesso.examples.gallery.art.Palette.BLUE;
import static dev.gesso.examples.gallery.art.Palette.GOLD;
import static dev.gesso.examples.gallery.art.Palette.INK;
import static dev.gesso.examples.gallery.art.Palette.MUTED;
import static dev.gesso.examples.gallery.art.Palette.ORANGE;
import static dev.gesso.examples.gallery.art.Palette.PAPER;
import static dev.gesso.examples.gallery.art.Palette.RAISED;
import static dev.gesso.examples.gallery.art.Palette.RED;
import static dev.gesso.examples.gallery.art.Palette.STEEL;
import static dev.gesso.examples.gallery.art.Palette.WOOD;
import static dev.gesso.examples.gallery.art.Palette.darker;
import static dev.gesso.examples.gallery.art.Palette.lighter;
import static dev.gesso.examples.gallery.art.Shape.below;
import static dev.gesso.examples.gallery.art.Shape.box;
import static dev.gesso.examples.gallery.art.Shape.circle;
import static dev.gesso.examples.gallery.art.Shape.line;
import static dev.gesso.examples.gallery.art.Shape.polygon;
import static dev.gesso.examples.gallery.art.Shape.rightOf;
import static dev.gesso.examples.gallery.art.Shape.star;

import dev.gesso.color.Colors;

/** Paints things that a hero carries. */
final class Items {
    private static final int GLINT = 0xFFFFFFD0;
    private static final int SHADE = 0x2A0F3D38;

    private Items() {}

    static Picture gem(int color) {
        return outlined(polygon(-0.5, 0.68, 0.5, 0.68, 0.88, 0.2, 0, -0.82, -0.88, 0.2), color)
                .fill(polygon(-0.5, 0.68, -0.36, 0.2, -0.88, 0.2), lighter(color, 0.4f))
                .fill(polygon(-0.5, 0.68, 0, 0.68, -0.36, 0.2), lighter(color, 0.7f))
                .fill(polygon(0, 0.68, 0.36, 0.2, -0.36, 0.2), lighter(color, 0.45f))
                .fill(polygon(0, 0.68, 0.5, 0.68, 0.36, 0.2), lighter(color, 0.25f))
                .fill(polygon(0.5, 0.68, 0.88, 0.2, 0.36, 0.2), darker(color, 0.12f))
                .fill(polygon(-0.88, 0.2, -0.36, 0.2, 0, -0.82), darker(color, 0.2f))
                .fill(polygon(-0.36, 0.2, 0.36, 0.2, 0, -0.82), darker(color, 0.1f), lighter(color, 0.3f))
                .fill(polygon(0.36, 0.2, 0.88, 0.2, 0, -0.82), darker(color, 0.45f))
                .fill(star(4, 0.22, 0.05).moved(-0.36, 0.2), Colors.WHITE);
    }

    static Picture potion(int color) {
        Shape bulb = circle(0, -0.26, 0.62);
        Shape glass = bulb.plus(box(0, 0.42, 0.21, 0.2, 0));
        Shape lip = box(0, 0.6, 0.31, 0.08, 0.08);
        Shape cork = box(0, 0.72, 0.18, 0.17, 0.06);
        Shape liquid = bulb.grown(-0.08).within(below(0));
        return new Picture()
                .fill(glass.plus(lip).plus(cork).grown(0.06), INK)
                .fill(cork, lighter(WOOD, 0.2f))
                .fill(glass, STEEL, MUTED)
                .fill(glass.grown(-0.05), MUTED, RAISED)
                .fill(liquid, lighter(color, 0.3f), darker(color, 0.15f))
                .fill(liquid.minus(bulb.moved(-0.14, 0.12).grown(-0.06)), SHADE)
                .fill(liquid.minus(below(-0.08)), lighter(color, 0.55f))
                .fill(circle(0.16, -0.3, 0.075).plus(circle(-0.06, -0.52, 0.05)), 0xFFFFFF80)
                .fill(bulb.grown(-0.15).rim(0.08).within(circle(-0.46, -0.02, 0.26)), GLINT)
                .fill(lip, lighter(STEEL, 0.5f));
    }

    static Picture heart() {
        Shape heart = circle(0.4, 0.28, 0.47)
                .plus(polygon(0, 0.3, 0.68, 0, 0, -0.7, -0.2, -0.2).grown(0.073))
                .mirrored();
        return outlined(heart, RED)
                .fill(heart.minus(heart.moved(-0.1, 0.14)).within(below(0.5)), SHADE)
                .fill(line(-0.62, 0.34, -0.48, 0.5, 0.08), GLINT);
    }

    static Picture coin() {
        Shape face = circle(0, 0, 0.64);
        Shape stamp = star(4, 0.42, 0.15).grown(0.03);
        return outlined(circle(0, 0, 0.84), GOLD)
                .fill(face, darker(ORANGE, 0.25f))
                .fill(face.within(face.moved(0.03, -0.06)), ORANGE, GOLD)
                .fill(stamp.moved(0.02, -0.05), darker(ORANGE, 0.2f))
                .fill(stamp, lighter(GOLD, 0.65f));
    }

    static Picture medal() {
        Shape star = star(5, 0.82, 0.42).grown(0.08).moved(0, -0.07);
        Picture picture = outlined(star, GOLD);
        for (int point = 0; point < 5; point++) {
            Shape facet = polygon(0, 0, 0, 1.1, 0.41, 0.56).turned(point * 2 * Math.PI / 5);
            picture.fill(facet.moved(0, -0.07).within(star), 0xF0701A58);
        }
        return picture;
    }

    static Picture sword() {
        Shape blade = polygon(-0.16, -0.42, -0.16, 0.92, 0, 1.18, 0.16, 0.92, 0.16, -0.42);
        Shape guard = box(0, -0.48, 0.44, 0.09, 0.09).plus(circle(0, -1.04, 0.14));
        Shape grip = box(0, -0.76, 0.085, 0.24, 0);
        return new Picture()
                .fill(blade.plus(guard).plus(grip).grown(0.06), INK)
                .fill(blade, PAPER, STEEL)
                .fill(blade.within(rightOf(0)), STEEL, MUTED)
                .fill(grip, WOOD)
                .fill(guard, lighter(GOLD, 0.6f), ORANGE)
                .fill(circle(0, -0.48, 0.13), GOLD)
                .fill(circle(0, -0.48, 0.08), RED)
                .turn(-Math.PI / 4);
    }

    static Picture shield() {
        Shape shield = circle(-0.42, 0.2, 1.16)
                .minus(circle(0.72, 2.1, 1.42))
                .mirrored()
                .within(below(0.88));
        return outlined(shield, STEEL)
                .fill(shield.grown(-0.13), BLUE, darker(BLUE, 0.55f))
                .fill(star(4, 0.42, 0.13).moved(0, 0.04), PAPER, GOLD)
                .fill(shield.within(rightOf(0)), SHADE);
    }

    static Picture bolt() {
        Shape bolt = polygon(-0.08, 0.84, 0.44, 0.84, 0.16, 0.22, 0.56, 0.22, -0.26, -0.86, -0.06, -0.1, -0.48, -0.1)
                .grown(0.04);
        return outlined(bolt, GOLD).fill(bolt.minus(bolt.moved(-0.1, 0.03)), 0xF0701A80);
    }

    static Picture flame() {
        return outlined(drop(-0.28, 0.6, 0.12, 0.86).plus(drop(-0.28, 0.56, -0.52, 0.48)), RED)
                .fill(drop(-0.36, 0.46, 0.08, 0.44), ORANGE)
                .fill(drop(-0.48, 0.3, -0.02, 0.08), GOLD, PAPER);
    }

    /** A circle on the middle line, drawn out to a tip. */
    private static Shape drop(double centerY, double radius, double tipX, double tipY) {
        double towardsTip = Math.atan2(tipY - centerY, tipX);
        double toTangent = Math.acos(radius / Math.hypot(tipX, tipY - centerY));
        double leftX = radius * Math.cos(towardsTip + toTangent);
        double leftY = centerY + radius * Math.sin(towardsTip + toTangent);
        double rightX = radius * Math.cos(towardsTip - toTangent);
        double rightY = centerY + radius * Math.sin(towardsTip - toTangent);
        return circle(0, centerY, radius).plus(polygon(tipX, tipY, leftX, leftY, rightX, rightY));
    }

    private static Picture outlined(Shape shape, int color) {
        return new Picture().fill(shape.grown(0.06), INK).fill(shape, lighter(color, 0.35f), darker(color, 0.15f));
    }
}

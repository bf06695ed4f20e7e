package dev.gesso.examples.gallery.page;

import static dev.gesso.examples.gallery.art.Palette.BLUE;
import static dev.gesso.examples.gallery.art.Palette.GOLD;
import static dev.gesso.examples.gallery.art.Palette.GREEN;
import static dev.gesso.examples.gallery.art.Palette.ORANGE;
import static dev.gesso.examples.gallery.art.Palette.PAPER;
import static dev.gesso.examples.gallery.art.Palette.RAISED;
import static dev.gesso.examples.gallery.art.Palette.RED;
import static dev.gesso.examples.gallery.art.Palette.STEEL;
import static dev.gesso.examples.gallery.art.Palette.VIOLET;
import static dev.gesso.examples.gallery.art.Palette.WELL;
import static dev.gesso.examples.gallery.art.Palette.darker;
import static dev.gesso.examples.gallery.art.Palette.lighter;
import static dev.gesso.examples.gallery.kit.Kit.PILL;
import static dev.gesso.examples.gallery.kit.Kit.box;
import static dev.gesso.examples.gallery.kit.Kit.panel;
import static dev.gesso.examples.gallery.kit.Kit.place;
import static dev.gesso.examples.gallery.kit.Kit.rounded;
import static dev.gesso.examples.gallery.kit.Kit.swing;

import dev.gesso.color.Colors;
import dev.gesso.examples.gallery.art.Art;
import dev.gesso.examples.gallery.kit.Kit;
import dev.gesso.graphic.Box;
import dev.gesso.material.BoxStyle;
import dev.gesso.scene.AnchorPreset;
import dev.gesso.scene.Node;

/** What a {@link Box} can be. Only the portrait has a texture. */
final class ShapesPage {
    private ShapesPage() {}

    static void build(Kit kit) {
        corners(kit.card("Corners", 0, 0));
        borders(kit.card("Borders", 1, 0));
        gradients(kit.card("Linear gradients", 2, 0));
        orbs(kit.card("Radial gradients", 3, 0));
        shadows(kit.card("Shadows", 0, 1));
        playerFrame(kit, kit.card("A player frame", 1, 1, 2, 1));
        controls(kit.card("Controls", 3, 1));
    }

    private static void corners(Node card) {
        BoxStyle leaf = BoxStyle.PLAIN.withCornerRadii(44, 6, 44, 6);
        BoxStyle[] styles = {rounded(8), rounded(28), leaf, leaf.withCornerRadii(44, 44, 44, 6)};
        for (int i = 0; i < styles.length; i++) {
            box(quarter(card, i), styles[i], Colors.lerp(BLUE, VIOLET, i / 3f));
        }
    }

    private static void borders(Node card) {
        box(quarter(card, 0), rounded(20).withBorder(1, STEEL), Colors.CLEAR);
        box(quarter(card, 1), rounded(20).withBorder(3, GOLD), RAISED);
        box(quarter(card, 2), PILL.withBorder(12, GREEN), Colors.CLEAR);
        box(quarter(card, 3), PILL.withBorder(8, 0xFFFFFF70), RED);
    }

    private static void gradients(Node card) {
        int[][] pairs = {{GOLD, RED}, {RED, VIOLET}, {GREEN, BLUE}, {BLUE, darker(VIOLET, 0.3f)}};
        for (int i = 0; i < pairs.length; i++) {
            BoxStyle style = rounded(20).withLinearGradient((float) Math.PI / 4 * (i - 2), pairs[i][0], pairs[i][1]);
            quarter(card, i).add(new Box(style));
        }
    }

    private static void orbs(Node card) {
        int[] colors = {RED, GOLD, GREEN, BLUE};
        for (int i = 0; i < colors.length; i++) {
            int color = colors[i];
            BoxStyle.Gradient light = new BoxStyle.RadialGradient(
                    0.38f, 0.68f, 0.75f, 0.75f, lighter(color, 0.15f), darker(color, 0.55f));
            Node orb = quarter(card, i).add(new Box(PILL.withGradient(light))).node();
            place(orb, -14, 20, 36, 28)
                    .setRotationZ(0.6f)
                    .add(new Box(PILL.withRadialGradient(0xFFFFFFD0, 0xFFFFFF00)));
        }
    }

    private static void shadows(Node card) {
        Node sheet = panel(card, 0, 0, 224, 224, rounded(12), lighter(STEEL, 0.45f));
        for (int i = 0; i < 4; i++) {
            float height = 1 + 4 * i;
            Node tile = quarter(sheet, i).setLocalScale(0.82f, 0.82f);
            box(tile, rounded(20).withShadow(0, -height, 2 + 1.5f * height, 0x1C205070), Colors.WHITE);
        }
    }

    private static void playerFrame(Kit kit, Node card) {
        BoxStyle plate = BoxStyle.PLAIN
                .withCornerRadii(80, 20, 20, 80)
                .withVerticalGradient(lighter(RAISED, 0.05f), RAISED)
                .withBorder(1, 0xFFFFFF20)
                .withShadow(0, -10, 24, 0x00000080);
        place(card, 0, 0, 488, 160).add(new Box(plate));
        kit.picture(card, Art.RANGER, -164, 0, 128, PILL.withBorder(4, GOLD).withShadow(0, 0, 16, 0xFFC85760));
        int[] colors = {RED, BLUE, GOLD};
        for (int i = 0; i < colors.length; i++) {
            Node track = panel(card, 70, 38 - 42 * i + 4 * (i / 2f), 292, i < 2 ? 28 : 14, PILL, WELL);
            BoxStyle gloss = PILL.withVerticalGradient(lighter(colors[i], 0.3f), darker(colors[i], 0.15f));
            Node bar = Kit.stretched(track, "Bar").setSizeDelta(-6, -6);
            bar.add(new Box(gloss));
            swing(card, 0.95f - 0.1f * i, 0.3f, 3 - 0.5f * i, level -> bar.setAnchorMax(level, 1));
        }
    }

    private static void controls(Node card) {
        BoxStyle knob = PILL.withShadow(0, -2, 6, 0x00000080);
        for (int side = -1; side <= 1; side += 2) {
            Node toggle = panel(card, 56 * side, 72, 88, 48, PILL, side < 0 ? RAISED : GREEN);
            panel(toggle, 20 * side, 0, 38, 38, knob, side < 0 ? STEEL : PAPER);
        }
        Node track = panel(card, 0, 6, 200, 10, PILL, RAISED);
        Node level = box(Kit.stretched(track, "Level"), PILL, BLUE).node();
        box(place(level, 0, 0, 28, 28).setAnchors(AnchorPreset.MIDDLE_RIGHT), knob, PAPER);
        swing(card, 0.2f, 0.9f, 2, value -> level.setAnchorMax(value, 1));
        BoxStyle button = rounded(16)
                .withVerticalGradient(GOLD, ORANGE)
                .withBorder(1.5f, 0xFFFFFF60)
                .withShadow(0, -6, 18, 0xFF8E4D60);
        Node play = place(card, 0, -66, 200, 60).add(new Box(button)).node();
        for (int side = -1; side <= 1; side += 2) {
            box(place(play, 0, 6 * side, 24, 7).setRotationZ(-side * (float) Math.PI / 4), PILL, darker(ORANGE, 0.75f));
        }
    }

    private static Node quarter(Node card, int index) {
        return place(card, index % 2 * 108 - 54, index < 2 ? 54 : -54, 88, 88);
    }
}

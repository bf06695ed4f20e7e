package dev.gesso.examples.gallery.page;

import static dev.gesso.examples.gallery.art.Palette.GOLD;
import static dev.gesso.examples.gallery.art.Palette.INK;
import static dev.gesso.examples.gallery.art.Palette.RAISED;
import static dev.gesso.examples.gallery.art.Palette.RED;
import static dev.gesso.examples.gallery.art.Palette.STEEL;
import static dev.gesso.examples.gallery.art.Palette.VIOLET;
import static dev.gesso.examples.gallery.art.Palette.accent;
import static dev.gesso.examples.gallery.art.Palette.darker;
import static dev.gesso.examples.gallery.kit.Kit.CARD_SIZE;
import static dev.gesso.examples.gallery.kit.Kit.PILL;
import static dev.gesso.examples.gallery.kit.Kit.cycle;
import static dev.gesso.examples.gallery.kit.Kit.panel;
import static dev.gesso.examples.gallery.kit.Kit.place;
import static dev.gesso.examples.gallery.kit.Kit.rounded;
import static dev.gesso.examples.gallery.kit.Kit.swing;

import dev.gesso.color.Colors;
import dev.gesso.examples.gallery.art.Art;
import dev.gesso.examples.gallery.kit.Kit;
import dev.gesso.graphic.Box;
import dev.gesso.graphic.Image;
import dev.gesso.scene.Mask;
import dev.gesso.scene.Node;
import dev.gesso.scene.RectMask2D;

/** {@link RectMask2D} and {@link Mask}. None of them adds a draw. */
final class MasksPage {
    private static final int ROWS = 11;
    private static final float ROW_PITCH = 76;

    private MasksPage() {}

    static void build(Kit kit) {
        list(kit, kit.card("Soft clip", 0, 0, 1, 2));
        rotated(kit, kit.card("Rotated clip", 1, 0));
        bySprite(kit, kit.card("By sprite", 2, 0));
        byFill(kit, kit.card("By fill", 3, 0));
        torch(kit, kit.card("Soft mask", 1, 1));
        inverted(kit, kit.card("Inverted", 2, 1));
        nested(kit.card("Nested", 3, 1));
    }

    /** Rows fade out at the ends, and are culled beyond them. */
    private static void list(Kit kit, Node card) {
        Node viewport = place(card, 0, 0, CARD_SIZE, card.height() - 24);
        viewport.add(new RectMask2D()).setSoftness(0, 64);
        Node content = place(viewport, 0, 0, 0, 0);
        for (int i = 0; i < 2 * ROWS; i++) {
            Node row = panel(content, 0, (4 - i) * ROW_PITCH, 224, 66, rounded(16), RAISED);
            kit.slot(row, Art.loot(i), -79, 0, 54);
            float length = 64 + i % ROWS * 37 % 64;
            panel(row, length / 2 - 40, 10, length, 10, PILL, STEEL);
            panel(row, -16, -11, 48, 8, PILL, accent(i % ROWS));
        }
        cycle(card, 0, ROWS * ROW_PITCH, 20, y -> content.setAnchoredPosition(0, y));
    }

    /** The clip turns, and its content turns back. */
    private static void rotated(Kit kit, Node card) {
        Node clip = place(card, 0, 0, 168, 168);
        clip.add(new RectMask2D()).setCornerRadius(36);
        Node view = kit.image(clip, Art.DUSK, 0, 0, 224).node();
        cycle(card, 0, (float) Math.PI, 7, angle -> {
            clip.setRotationZ(angle);
            view.setRotationZ(-angle);
        });
    }

    private static void bySprite(Kit kit, Node card) {
        Node crest = kit.image(card, Art.CREST, 0, 0, 208).node();
        softMask(crest);
        Node hero = kit.image(crest, Art.RANGER, 0, 0, 232).node();
        swing(card, -12, 12, 2.6f, x -> hero.setAnchoredPosition(x, 0));
    }

    private static void byFill(Kit kit, Node card) {
        kit.picture(card, Art.WIZARD, 0, 0, 200, PILL).setColor(0x485070FF);
        Image dial = kit.dial(card, Art.DISC, 0, 0, 206, Colors.WHITE);
        softMask(dial.node());
        kit.image(dial.node(), Art.WIZARD, 0, 0, 200);
        swing(card, 0, 1, 2.5f, dial::setFillAmount);
    }

    private static void torch(Kit kit, Node card) {
        Node room = panel(card, 0, 0, 224, 224, rounded(12), INK);
        room.add(new Mask());
        Node light = kit.image(room, Art.LIGHT, 0, 0, 240).node();
        softMask(light);
        Node wall = place(light, 0, 0, 224, 224);
        wall.add(new Image(kit.sprite(Art.BRICKS, 44), Image.Type.TILED)).setColor(0xFFF0E0FF);
        for (int i = 0; i < 4; i++) {
            kit.image(wall, Art.loot(i + 2), i % 2 * 88 - 44, i < 2 ? 44 : -44, 64);
        }
        cycle(card, 0, 2 * (float) Math.PI, 6, angle -> {
            float x = 36 * (float) Math.cos(angle);
            float y = 36 * (float) Math.sin(angle);
            light.setAnchoredPosition(x, y);
            wall.setAnchoredPosition(-x, -y);
        });
    }

    /** A tutorial's veil, with a hole over the item to press. */
    private static void inverted(Kit kit, Node card) {
        kit.picture(card, Art.DUSK, 0, 0, 224, rounded(12));
        for (int i = 0; i < 9; i++) {
            kit.image(card, Art.loot(i + 1), (i % 3 - 1) * 68, (1 - Math.floorDiv(i, 3)) * 68, 52);
        }
        Node hole = place(card, 0, 0, 0, 0).add(new Box(PILL)).node();
        Mask mask = hole.add(new Mask());
        mask.setInverted(true);
        mask.setShowMaskGraphic(false);
        panel(hole, 0, 0, 224, 224, rounded(12), Colors.withAlpha(INK, 0.68f));
        swing(card, 76, 100, 1.2f, size -> hole.setSize(size, size));
    }

    /** Sixteen boxes, each turned a little and masked by all those before it. */
    private static void nested(Node card) {
        Node parent = card;
        for (int depth = 0; depth < 16; depth++) {
            float size = 224 * (float) Math.pow(0.9, depth);
            float inward = depth / 8f;
            int color =
                    inward < 1 ? Colors.lerp(darker(VIOLET, 0.55f), RED, inward) : Colors.lerp(RED, GOLD, inward - 1);
            Node level = panel(parent, 0, 0, size, size, rounded(size / 18).withBorder(1, 0xFFFFFF40), color);
            level.add(new Mask());
            if (depth > 0) {
                swing(card, 0.1f, 0.4f, 3, level::setRotationZ);
            }
            parent = level;
        }
    }

    private static void softMask(Node node) {
        Mask mask = node.add(new Mask());
        mask.setSoft(true);
        mask.setShowMaskGraphic(false);
    }
}

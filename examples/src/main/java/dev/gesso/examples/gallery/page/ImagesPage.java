package dev.gesso.examples.gallery.page;

import static dev.gesso.examples.gallery.art.Palette.BLUE;
import static dev.gesso.examples.gallery.art.Palette.GREEN;
import static dev.gesso.examples.gallery.art.Palette.RAISED;
import static dev.gesso.examples.gallery.art.Palette.RED;
import static dev.gesso.examples.gallery.art.Palette.WELL;
import static dev.gesso.examples.gallery.art.Palette.accent;
import static dev.gesso.examples.gallery.kit.Kit.SLOT;
import static dev.gesso.examples.gallery.kit.Kit.cycle;
import static dev.gesso.examples.gallery.kit.Kit.panel;
import static dev.gesso.examples.gallery.kit.Kit.place;
import static dev.gesso.examples.gallery.kit.Kit.swing;

import dev.gesso.examples.gallery.art.Art;
import dev.gesso.examples.gallery.kit.Kit;
import dev.gesso.graphic.Image;
import dev.gesso.graphic.RawImage;
import dev.gesso.scene.AnchorPreset;
import dev.gesso.scene.Node;
import dev.gesso.scene.RectMask2D;
import dev.gesso.texture.Sprite;
import dev.gesso.texture.Texture;
import java.util.List;

/** Each type of {@link Image}, and a {@link RawImage}. */
final class ImagesPage {
    private ImagesPage() {}

    static void build(Kit kit) {
        simple(kit, kit.card("Simple", 0, 0));
        sliced(kit, kit.card("Sliced", 1, 0, 2, 1));
        tiled(kit, kit.card("Tiled", 3, 0));
        bars(kit, kit.card("Linear fill", 0, 1));
        cooldowns(kit, kit.card("Radial fill", 1, 1));
        gauges(kit, kit.card("Gauges", 2, 1));
        scrolling(kit, kit.card("RawImage", 3, 1));
    }

    /** The potion keeps its shape in a rect that does not. */
    private static void simple(Kit kit, Node card) {
        Node bounds = panel(card, 0, 0, 208, 208, SLOT, WELL);
        Image potion = kit.image(bounds, Art.HEALTH_POTION, 0, 0, 144);
        potion.setPreserveAspect(true);
        potion.node().snapTo(AnchorPreset.STRETCH).setSizeDelta(-24, -24);
        swing(card, 0, 1, 2.4f, t -> bounds.setSize(112 + 96 * t, 208 - 72 * t));
    }

    private static void sliced(Kit kit, Node card) {
        Node frame = place(card, 0, 0, 0, 0);
        frame.add(new Image(kit.frame(), Image.Type.SLICED));
        for (int i = 0; i < 4; i++) {
            kit.slot(frame, Art.loot(i), 0, 0, 76).setAnchors(0.2f * (i + 1), 0.5f, 0.2f * (i + 1), 0.5f);
        }
        swing(card, 0, 1, 2.4f, t -> frame.setSize(420 + 92 * t, 208 - 72 * t));
    }

    private static void tiled(Kit kit, Node card) {
        Node wall = place(card, 0, 0, 0, 0);
        wall.add(new Image(kit.sprite(Art.BRICKS, 44), Image.Type.TILED));
        Image frame = Kit.stretched(wall, "Frame").add(new Image(kit.frame(), Image.Type.SLICED));
        frame.setFillCenter(false);
        frame.node().setSizeDelta(40, 40);
        kit.image(wall, Art.SHIELD, 0, 0, 72);
        swing(card, 0, 1, 2.4f, t -> wall.setSize(128 + 56 * t, 184 - 56 * t));
    }

    private static void bars(Kit kit, Node card) {
        for (int i = 0; i < 5; i++) {
            kit.image(card, Art.HEART, 44 * (i - 2), 76, 40, 0x485070FF);
            Image heart = filled(kit.image(card, Art.HEART, 44 * (i - 2), 76, 40), Image.FillMethod.HORIZONTAL);
            int before = i;
            swing(card, 5, 1.5f, 3, lives -> heart.setFillAmount(lives - before));
        }
        for (int i = 0; i < 2; i++) {
            Art potion = i == 0 ? Art.HEALTH_POTION : Art.MANA_POTION;
            kit.image(card, potion, 108 * i - 54, -36, 116, 0x485070FF);
            Image level = filled(kit.image(card, potion, 108 * i - 54, -36, 116), Image.FillMethod.VERTICAL);
            swing(card, 0.08f, 0.52f, 1.7f + 1.6f * i, level::setFillAmount);
        }
    }

    private static void cooldowns(Kit kit, Node card) {
        List<Art> skills = List.of(Art.FLAME, Art.BOLT, Art.SHIELD, Art.SWORD);
        for (int i = 0; i < skills.size(); i++) {
            Node dial = kit.image(card, Art.DISC, i % 2 * 112 - 56, i < 2 ? 56 : -56, 96, RAISED)
                    .node();
            kit.image(dial, skills.get(i), 0, 0, 56);
            Image shade = kit.dial(dial, Art.DISC, 0, 0, 96, 0x0C0E18B0);
            shade.setFillClockwise(false);
            Image ring = kit.dial(dial, Art.RING, 0, 0, 96, accent(1 + i + i / 2));
            cycle(card, 0, 1, 1.8f + 0.9f * i, ready -> {
                ring.setFillAmount(ready);
                shade.setFillAmount(1 - ready);
            });
        }
    }

    /** Half and quarter turns, on the top half and the top right quarter of a ring. */
    private static void gauges(Kit kit, Node card) {
        Texture ring = kit.sprite(Art.RING, 176).texture();
        float radius = ring.width() / 2f;
        Sprite half = Sprite.of(ring, 0, radius, 2 * radius, radius);
        gauge(place(card, 0, 58, 184, 92), half, Image.FillMethod.RADIAL_180, GREEN);
        kit.image(card, Art.EMERALD, 0, 40, 56);
        Sprite quarter = Sprite.of(ring, radius, radius, radius, radius);
        for (int side = -1; side <= 1; side += 2) {
            Node corner = place(card, 54 * side, -62, 84, 84).setLocalScale(side, -1);
            gauge(corner, quarter, Image.FillMethod.RADIAL_90, side < 0 ? RED : BLUE);
            kit.image(card, side < 0 ? Art.RUBY : Art.SAPPHIRE, 36 * side, -44, 40);
        }
    }

    private static void gauge(Node node, Sprite arc, Image.FillMethod method, int color) {
        node.add(new Image(arc)).setColor(RAISED);
        Image level = filled(Kit.stretched(node, "Level").add(new Image(arc)), method);
        level.setColor(color);
        swing(node, 0.15f, 0.95f, 2, level::setFillAmount);
    }

    private static void scrolling(Kit kit, Node card) {
        Node window = place(card, 0, 0, 224, 224);
        window.add(new RectMask2D()).setCornerRadius(12);
        RawImage view = place(window, 0, 0, 224, 224).add(new RawImage(kit.repeating(Art.DUSK, 224)));
        cycle(card, 0, 1, 16, x -> view.setUvRect(x, 0.01f, 0.98f, 0.98f));
    }

    private static Image filled(Image image, Image.FillMethod method) {
        image.setType(Image.Type.FILLED);
        image.setFillMethod(method);
        return image;
    }
}

package dev.gesso.examples.gallery.page;

import static dev.gesso.examples.gallery.art.Palette.BLUE;
import static dev.gesso.examples.gallery.art.Palette.GOLD;
import static dev.gesso.examples.gallery.art.Palette.GREEN;
import static dev.gesso.examples.gallery.art.Palette.INK;
import static dev.gesso.examples.gallery.art.Palette.MUTED;
import static dev.gesso.examples.gallery.art.Palette.ORANGE;
import static dev.gesso.examples.gallery.art.Palette.PAPER;
import static dev.gesso.examples.gallery.art.Palette.RED;
import static dev.gesso.examples.gallery.art.Palette.WELL;
import static dev.gesso.examples.gallery.art.Palette.darker;
import static dev.gesso.examples.gallery.art.Palette.lighter;
import static dev.gesso.examples.gallery.kit.Kit.PILL;
import static dev.gesso.examples.gallery.kit.Kit.box;
import static dev.gesso.examples.gallery.kit.Kit.cycle;
import static dev.gesso.examples.gallery.kit.Kit.panel;
import static dev.gesso.examples.gallery.kit.Kit.place;
import static dev.gesso.examples.gallery.kit.Kit.rounded;
import static dev.gesso.examples.gallery.kit.Kit.swing;

import dev.gesso.asset.Asset;
import dev.gesso.examples.custom.Liquid;
import dev.gesso.examples.gallery.art.Art;
import dev.gesso.examples.gallery.kit.Kit;
import dev.gesso.graphic.Box;
import dev.gesso.graphic.Image;
import dev.gesso.material.BlendMode;
import dev.gesso.material.Material;
import dev.gesso.material.MaterialShader;
import dev.gesso.scene.CanvasRenderer;
import dev.gesso.scene.Node;
import dev.gesso.texture.Texture;

/** The four blend modes, and two shaders of a game's own. */
final class MaterialsPage {
    private MaterialsPage() {}

    static void build(Kit kit) {
        int column = 0;
        for (BlendMode mode : BlendMode.values()) {
            blend(kit, kit.card(Kit.capitalized(mode.name()), column++, 0), mode);
        }
        orbs(kit.card("Custom GLSL with parameters", 0, 1, 2, 1));
        ramps(kit, kit.card("An extra texture", 2, 1, 2, 1));
    }

    private static void blend(Kit kit, Node card, BlendMode mode) {
        kit.picture(card, Art.DUSK, 0, 0, 224, rounded(12));
        Node wheel = place(card, 0, 0, 0, 0);
        int[] colors = {0xF0284CC8, 0x18C070C8, 0x2870FFC8};
        for (int i = 0; i < colors.length; i++) {
            double angle = 2 * Math.PI * i / colors.length;
            Image disc = kit.image(wheel, Art.DISC, 36 * (float) Math.sin(angle), 36 * (float) Math.cos(angle), 104);
            disc.setColor(colors[i]);
            disc.setMaterial(Material.of(mode));
        }
        cycle(card, 0, 2 * (float) Math.PI, 14, wheel::setRotationZ);
    }

    /** One material and one batch; each orb has its own colour, level and wave. */
    private static void orbs(Node card) {
        int[] colors = {RED, BLUE, GREEN};
        for (int i = 0; i < colors.length; i++) {
            Node socket = panel(card, 172 * (i - 1), 0, 152, 152, PILL.withBorder(4, MUTED), WELL);
            CanvasRenderer orb =
                    Liquid.addOrb(place(socket, 0, 0, 134, 134), colors[i]).canvasRenderer();
            swing(card, 0.85f - 0.1f * i, 0.2f, 4 - i, level -> orb.setFloat(Liquid.LEVEL, level));
            cycle(card, 0, 2 * (float) Math.PI, 2 + 0.3f * i, phase -> orb.setFloat(Liquid.PHASE, phase));
            box(place(socket, -34, 38, 30, 10).setRotationZ(0.73f), PILL, 0xD0DEFFB0);
        }
    }

    /** One portrait, recoloured through an extra texture. */
    private static void ramps(Kit kit, Node card) {
        Material recolor = Material.of(MaterialShader.load(Asset.resource(MaterialsPage.class, "ramp.glsl"))
                .withTexture("ramp"));
        kit.picture(card, Art.KNIGHT, -172, 0, 152, rounded(16));
        int[] frost = {INK, darker(BLUE, 0.6f), BLUE, PAPER};
        int[] fire = {INK, darker(RED, 0.45f), ORANGE, lighter(GOLD, 0.5f)};
        int[][] ramps = {frost, fire};
        for (int i = 0; i < ramps.length; i++) {
            Texture ramp = Texture.fromPixels(ramps[i].length, 1, ramps[i]);
            Box knight = kit.picture(card, Art.KNIGHT, 172 * i, 0, 152, rounded(16));
            knight.setMaterial(recolor.withTexture("ramp", ramp));
            place(card, 172 * i, -96, 152, 10)
                    .add(new Box(PILL.withBorder(1, 0xFFFFFF20)))
                    .setTexture(ramp);
        }
    }
}

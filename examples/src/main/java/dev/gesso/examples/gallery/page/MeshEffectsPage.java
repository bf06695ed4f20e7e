package dev.gesso.examples.gallery.page;

import static dev.gesso.examples.gallery.art.Palette.BLUE;
import static dev.gesso.examples.gallery.art.Palette.GOLD;
import static dev.gesso.examples.gallery.art.Palette.GREEN;
import static dev.gesso.examples.gallery.art.Palette.INK;
import static dev.gesso.examples.gallery.art.Palette.MUTED;
import static dev.gesso.examples.gallery.art.Palette.ORANGE;
import static dev.gesso.examples.gallery.art.Palette.PAPER;
import static dev.gesso.examples.gallery.art.Palette.RAISED;
import static dev.gesso.examples.gallery.art.Palette.RED;
import static dev.gesso.examples.gallery.art.Palette.VIOLET;
import static dev.gesso.examples.gallery.art.Palette.WELL;
import static dev.gesso.examples.gallery.art.Palette.accent;
import static dev.gesso.examples.gallery.art.Palette.darker;
import static dev.gesso.examples.gallery.art.Palette.lighter;
import static dev.gesso.examples.gallery.kit.Kit.PILL;
import static dev.gesso.examples.gallery.kit.Kit.box;
import static dev.gesso.examples.gallery.kit.Kit.cycle;
import static dev.gesso.examples.gallery.kit.Kit.panel;
import static dev.gesso.examples.gallery.kit.Kit.place;
import static dev.gesso.examples.gallery.kit.Kit.rounded;
import static dev.gesso.examples.gallery.kit.Kit.swing;

import dev.gesso.color.Colors;
import dev.gesso.effect.Gradient;
import dev.gesso.effect.Outline;
import dev.gesso.effect.PatternCutout;
import dev.gesso.effect.PositionAsUV1;
import dev.gesso.effect.Shadow;
import dev.gesso.examples.custom.RadarChart;
import dev.gesso.examples.custom.Ripple;
import dev.gesso.examples.gallery.art.Art;
import dev.gesso.examples.gallery.kit.Kit;
import dev.gesso.scene.AnchorPreset;
import dev.gesso.scene.Node;
import dev.gesso.texture.Texture;
import java.util.List;

/** The mesh effects, one of a game's own, and a graphic of a game's own. */
final class MeshEffectsPage {
    private MeshEffectsPage() {}

    static void build(Kit kit) {
        shadow(kit, kit.card("Shadow", 0, 0));
        outline(kit, kit.card("Outline", 1, 0));
        Gradient turning = Gradient.linear(0, GOLD, RED);
        Node linear = kit.image(kit.card("Linear Gradient", 2, 0), Art.CREST, 0, 0, 184)
                .node();
        linear.add(turning);
        kit.image(linear, Art.BOLT, 0, 0, 88);
        cycle(linear, 2.8f, 2.8f + 2 * (float) Math.PI, 6, angle -> turning.setLinear(angle, GOLD, RED));
        Node corners = kit.image(kit.card("Corner Gradient", 3, 0), Art.CREST, 0, 0, 184)
                .node();
        corners.add(Gradient.corners(BLUE, GREEN, VIOLET, RED));
        kit.image(corners, Art.SHIELD, 0, 0, 88);
        pattern(kit, kit.card("PositionAsUV1", 0, 1));
        stacked(kit, kit.card("Stacked", 1, 1));
        banner(kit, kit.card("A custom effect", 2, 1));
        chart(kit, kit.card("A custom Graphic", 3, 1));
    }

    private static void shadow(Kit kit, Node card) {
        panel(card, 0, 0, 224, 224, rounded(12), MUTED);
        Shadow shadow = kit.image(card, Art.SWORD, 0, 0, 160).node().add(new Shadow(0x00000060, 0, 0));
        swing(card, 4, 16, 2, distance -> shadow.setEffectDistance(distance / 2, -distance));
    }

    private static void outline(Kit kit, Node card) {
        Node crest =
                kit.image(card, Art.CREST, 0, 0, 176, darker(VIOLET, 0.45f)).node();
        crest.add(new Outline(GOLD, 2, 2));
        kit.image(crest, Art.SPARKLE, 0, 0, 104, PAPER).node().add(new Outline(INK, 2, 2));
    }

    /** The stripes keep their size as the mesh stretches. */
    private static void pattern(Kit kit, Node card) {
        Texture stripes = kit.repeating(Art.STRIPES, 12);
        for (int i = 0; i < 4; i++) {
            Node track = panel(card, 0, 78 - 52 * i, 208, 36, PILL, WELL);
            Node bar = place(track, 4, 0, 0, 28)
                    .setAnchors(AnchorPreset.MIDDLE_LEFT)
                    .setPivot(0, 0.5f);
            box(bar, PILL, accent(i + 2));
            bar.add(new PositionAsUV1());
            bar.add(new PatternCutout(stripes)).setAmount(0.3f);
            swing(card, 40, 200, 1.4f + 0.4f * i, width -> bar.setSize(width, 28));
        }
    }

    /** Each effect works on the last one's result. */
    private static void stacked(Kit kit, Node card) {
        panel(card, 0, 0, 224, 224, rounded(12), MUTED);
        for (int i = -1; i <= 1; i++) {
            Node sparkle = kit.image(card, Art.SPARKLE, 62 * i, i == 0 ? 28 : -44, i == 0 ? 136 : 76)
                    .node();
            sparkle.add(Gradient.vertical(lighter(GREEN, 0.5f), BLUE));
            sparkle.add(new Outline(INK, 2, 2));
            sparkle.add(new Shadow(0x00000020, 0, -8));
        }
    }

    private static void banner(Kit kit, Node card) {
        Ripple ripple = kit.image(card, Art.BANNER, 0, -6, 192).node().add(new Ripple());
        panel(card, 0, 92, 160, 12, PILL.withVerticalGradient(GOLD, ORANGE), Colors.WHITE);
        cycle(card, 0, 2 * (float) Math.PI, 2, ripple::setPhase);
    }

    private static void chart(Kit kit, Node card) {
        for (int ring = 3; ring > 0; ring--) {
            int color = Colors.lerp(MUTED, RAISED, ring / 3f);
            place(card, 0, -8, 56 * ring, 56 * ring)
                    .add(new RadarChart(1, 1, 1, 1, 1))
                    .setColor(color);
        }
        RadarChart chart = place(card, 0, -8, 168, 168).add(new RadarChart(0.9f, 0.5f, 0.8f, 0.45f, 0.7f));
        chart.node().add(Gradient.vertical(Colors.withAlpha(GREEN, 0.7f), Colors.withAlpha(BLUE, 0.7f)));
        swing(card, 0.35f, 0.95f, 1.8f, value -> chart.setValue(1, value));
        swing(card, 0.9f, 0.4f, 2.6f, value -> chart.setValue(3, value));
        List<Art> stats = List.of(Art.SWORD, Art.SHIELD, Art.HEART, Art.BOLT, Art.FLAME);
        for (int i = 0; i < stats.size(); i++) {
            double angle = 2 * Math.PI * i / stats.size();
            kit.image(card, stats.get(i), 104 * (float) Math.sin(angle), 104 * (float) Math.cos(angle) - 8, 30);
        }
    }
}

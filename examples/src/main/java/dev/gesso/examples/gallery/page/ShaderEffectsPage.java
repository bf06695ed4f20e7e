package dev.gesso.examples.gallery.page;

import static dev.gesso.examples.gallery.art.Palette.BLUE;
import static dev.gesso.examples.gallery.art.Palette.GREEN;
import static dev.gesso.examples.gallery.art.Palette.ORANGE;
import static dev.gesso.examples.gallery.art.Palette.VIOLET;
import static dev.gesso.examples.gallery.art.Palette.lighter;
import static dev.gesso.examples.gallery.kit.Kit.cycle;
import static dev.gesso.examples.gallery.kit.Kit.place;
import static dev.gesso.examples.gallery.kit.Kit.rounded;
import static dev.gesso.examples.gallery.kit.Kit.swing;

import dev.gesso.animation.Easing;
import dev.gesso.effect.Dissolve;
import dev.gesso.effect.Glow;
import dev.gesso.effect.Gradient;
import dev.gesso.effect.Greyscale;
import dev.gesso.effect.PatternCutout;
import dev.gesso.effect.Shine;
import dev.gesso.examples.custom.Flash;
import dev.gesso.examples.gallery.art.Art;
import dev.gesso.examples.gallery.kit.Kit;
import dev.gesso.graphic.Image;
import dev.gesso.scene.Node;
import java.util.List;

/** The shader effects, one of a game's own, and several at once. */
final class ShaderEffectsPage {
    private ShaderEffectsPage() {}

    static void build(Kit kit) {
        Node shield = kit.image(kit.card("Shine", 0, 0), Art.SHIELD, 0, 0, 168).node();
        cycle(shield, -1, 1.5f, 2.3f, shield.add(new Shine())::setProgress);

        Node gem = kit.image(kit.card("Glow", 1, 0), Art.AMETHYST, 0, 0, 144).node();
        swing(gem, 0.6f, 1.6f, 1.4f, gem.add(new Glow(VIOLET, 40))::setStrength);

        Node wizard = kit.picture(kit.card("Dissolve", 2, 0), Art.WIZARD, 0, 0, 184, rounded(20))
                .node();
        swing(wizard, 0, 1, 3.4f, wizard.add(new Dissolve())::setAmount);

        locked(kit, kit.card("Greyscale", 3, 0));
        pattern(kit, kit.card("PatternCutout", 0, 1));
        glowingShapes(kit, kit.card("Glow round shapes", 1, 1));

        hits(kit, kit.card("A custom effect", 2, 1));
        stacked(kit, kit.card("Stacked", 3, 1));
    }

    private static void locked(Kit kit, Node card) {
        List<Art> items = List.of(Art.FLAME, Art.EMERALD, Art.HEALTH_POTION, Art.STAR);
        for (int i = 0; i < items.size(); i++) {
            Node icon = kit.slot(card, items.get(i), i % 2 * 108 - 54, i < 2 ? 54 : -54, 96)
                    .child(0);
            Greyscale grey = icon.add(new Greyscale());
            int turn = i;
            swing(card, 0, 4, 3.4f, unlocked -> grey.setAmount(turn + 1 - unlocked));
        }
    }

    private static void pattern(Kit kit, Node card) {
        Node crest = kit.image(card, Art.CREST, 0, 0, 184).node();
        crest.add(Gradient.vertical(GREEN, BLUE));
        PatternCutout cutout = crest.add(new PatternCutout(kit.repeating(Art.SPARKLES, 44)));
        cutout.setScale(0.5f);
        cycle(card, 0, 44, 3, shift -> cutout.setOffset(shift, shift));
    }

    /** The halo follows a fill and a nine-slice too. */
    private static void glowingShapes(Kit kit, Node card) {
        Image ring = kit.dial(card, Art.RING, 0, 48, 104, lighter(GREEN, 0.5f));
        ring.node().add(new Glow(GREEN, 16)).setStrength(1.5f);
        swing(card, 0.1f, 1, 2.4f, ring::setFillAmount);
        kit.image(card, Art.BOLT, 0, 48, 52);

        Node panel = place(card, 0, -68, 192, 64);
        panel.add(new Image(kit.frame(), Image.Type.SLICED));
        panel.add(new Glow(ORANGE, 16));
    }

    private static void hits(Kit kit, Node card) {
        for (int i = 0; i < 3; i++) {
            Node heart = kit.image(card, Art.HEART, 56 * (i - 1), i == 1 ? 44 : -44, 100)
                    .node();
            Flash flash = heart.add(new Flash());
            float start = i / 3f;
            cycle(heart, start, start + 1, 2, time -> flash.setAmount(Easing.CUBIC_IN.apply(1 - time % 1)));
        }
    }

    private static void stacked(Kit kit, Node card) {
        Node star = kit.image(card, Art.STAR, 0, 0, 160).node();
        star.add(new Glow(ORANGE, 32));
        cycle(star, -1, 1.5f, 2.2f, star.add(new Shine())::setProgress);
        Dissolve dissolve = star.add(new Dissolve());
        dissolve.setEdgeColor(BLUE);
        dissolve.setGrain(28);
        swing(star, -0.3f, 1, 2.9f, dissolve::setAmount);
    }
}

package dev.gesso.examples.gallery.page;

import static dev.gesso.examples.gallery.art.Palette.BLUE;
import static dev.gesso.examples.gallery.art.Palette.GOLD;
import static dev.gesso.examples.gallery.art.Palette.MUTED;
import static dev.gesso.examples.gallery.art.Palette.PAPER;
import static dev.gesso.examples.gallery.art.Palette.RAISED;
import static dev.gesso.examples.gallery.art.Palette.VIOLET;
import static dev.gesso.examples.gallery.art.Palette.WELL;
import static dev.gesso.examples.gallery.art.Palette.accent;
import static dev.gesso.examples.gallery.kit.Kit.PILL;
import static dev.gesso.examples.gallery.kit.Kit.SLOT;
import static dev.gesso.examples.gallery.kit.Kit.box;
import static dev.gesso.examples.gallery.kit.Kit.cycle;
import static dev.gesso.examples.gallery.kit.Kit.forever;
import static dev.gesso.examples.gallery.kit.Kit.panel;
import static dev.gesso.examples.gallery.kit.Kit.place;
import static dev.gesso.examples.gallery.kit.Kit.swing;

import dev.gesso.animation.Easing;
import dev.gesso.animation.Tween;
import dev.gesso.color.Colors;
import dev.gesso.effect.Gradient;
import dev.gesso.examples.gallery.art.Art;
import dev.gesso.examples.gallery.kit.Kit;
import dev.gesso.graphic.Box;
import dev.gesso.graphic.Image;
import dev.gesso.material.BoxStyle;
import dev.gesso.scene.Node;
import dev.gesso.scene.Tweens;
import java.util.List;
import org.joml.Vector2f;

/** Tweens and cross-fades. Only the dial rebuilds a mesh. */
final class AnimationPage {
    private AnimationPage() {}

    static void build(Kit kit) {
        Node curves = kit.card("Easings", 0, 0, 4, 1);
        List<Easing> easings = List.of(
                Easing.LINEAR,
                Easing.CUBIC_IN,
                Easing.CUBIC_IN_OUT,
                Easing.BACK_OUT,
                Easing.ELASTIC_OUT,
                Easing.BOUNCE_OUT);
        for (int i = 0; i < easings.size(); i++) {
            plot(panel(curves, 188 * (i - 2.5f), 0, 172, 224, SLOT, WELL), easings.get(i), accent(i));
        }
        Tweens tweens = curves.ui().tweens();
        move(kit, kit.card("Position", 0, 1), tweens);
        scaleAndRotate(kit, kit.card("Scale and rotation", 1, 1), tweens);
        crossFade(kit, kit.card("Cross-fade", 2, 1));
        anyFloat(kit, kit.card("Any float", 3, 1));
    }

    /** Draws an easing as a chain of pills, and runs a bead along it. */
    private static void plot(Node sheet, Easing easing, int color) {
        int links = 88;
        for (int level = 0; level <= 1; level++) {
            panel(sheet, 0, 112 * level - 76, 136, 1, BoxStyle.PLAIN, RAISED);
        }
        for (int i = 0; i < links; i++) {
            Vector2f from = point(easing, (float) i / links, new Vector2f());
            Vector2f step = point(easing, (i + 1f) / links, new Vector2f()).sub(from);
            Node link = place(sheet, from.x + step.x / 2, from.y + step.y / 2, step.length() + 3, 3);
            box(link.setRotationZ((float) Math.atan2(step.y, step.x)), PILL, color);
        }
        Node bead = panel(sheet, 0, 0, 16, 16, PILL.withBorder(3, color).withShadow(0, 0, 10, color), PAPER);
        Vector2f at = new Vector2f();
        cycle(sheet, 0, 1.3f, 3, time -> bead.setAnchoredPosition(point(easing, Math.min(time, 1), at)));
    }

    private static Vector2f point(Easing easing, float time, Vector2f dest) {
        return dest.set(136 * time - 68, 112 * easing.apply(time) - 76);
    }

    private static void move(Kit kit, Node card, Tweens tweens) {
        for (int i = 0; i < 3; i++) {
            float x = 72 * (i - 1);
            Box pad = box(place(card, x, -92, 56, 8), PILL, MUTED);
            Node coin = kit.image(card, Art.COIN, x, -58, 64).node();
            forever(tweens.move(coin, x, 68, 0.55f)).setEasing(Easing.QUAD_OUT).setDelay(0.14f * i);
            forever(pad.crossFadeAlpha(0.3f, 0.55f, false)).setDelay(0.14f * i);
        }
    }

    private static void scaleAndRotate(Kit kit, Node card, Tweens tweens) {
        for (int layer = 0; layer < 2; layer++) {
            Node rays = kit.image(card, Art.CREST, 0, 0, 208 - 40 * layer, Colors.withAlpha(VIOLET, 0.25f))
                    .node();
            tweens.rotate(rays, (float) Math.PI * (2 * layer - 1), 10)
                    .setEasing(Easing.LINEAR)
                    .setRepeat(Tween.FOREVER, false);
        }
        Node star = kit.image(card, Art.STAR, 0, 4, 128).node().setLocalScale(0.75f, 0.75f);
        forever(tweens.scale(star, 1, 1, 0.6f)).setEasing(Easing.BACK_OUT);
    }

    /** The top row fades its colour, and the bottom row its alpha. */
    private static void crossFade(Kit kit, Node card) {
        for (int i = 0; i < 3; i++) {
            Image sparkle = kit.image(card, Art.SPARKLE, 72 * (i - 1), 48, 72);
            sparkle.canvasRenderer().setColor(GOLD);
            forever(sparkle.crossFadeColor(VIOLET, 1.5f, false)).setDelay(0.5f * i);
            Image heart = kit.image(card, Art.HEART, 72 * (i - 1), -48, 64);
            forever(heart.crossFadeAlpha(0.1f, 1.5f, false)).setDelay(0.5f * (2 - i));
        }
    }

    private static void anyFloat(Kit kit, Node card) {
        kit.picture(card, Art.WIZARD, 0, 0, 144, PILL);
        kit.image(card, Art.RING, 0, 0, 192, RAISED);
        Image experience = kit.image(card, Art.RING, 0, 0, 192);
        experience.setType(Image.Type.FILLED);
        experience.node().add(Gradient.horizontal(BLUE, VIOLET));
        swing(card, 0, 1, 2.4f, experience::setFillAmount);
    }
}

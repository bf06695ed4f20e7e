package dev.gesso.examples.gallery.screen;

import dev.gesso.color.Colors;
import dev.gesso.examples.gallery.kit.Kit;
import dev.gesso.graphic.Box;
import dev.gesso.scene.Node;

/** A bar of health or mana. What has just been lost shows pale, and then drains. */
final class Meter {
    private final Node trail;
    private final Box fill;
    private float shown;

    Meter(Node node, int color, float share) {
        Kit.box(node, Kit.PILL, 0x0C0E18D8);
        Node inside = Kit.stretched(node, "Inside").setOffsets(1.5f, 1.5f, -1.5f, -1.5f);
        trail = Kit.box(Kit.stretched(inside, "Trail"), Kit.PILL, 0xFFF1C9FF).node();
        fill = Kit.box(Kit.stretched(inside, "Fill"), Kit.PILL.withVerticalGradient(Colors.WHITE, 0xC4C4CCFF), color);
        jumpTo(share);
    }

    void setColor(int color) {
        fill.setColor(color);
    }

    void jumpTo(float share) {
        shown = share;
        fill.node().setAnchorMax(share, 1);
        trail.setActive(false);
    }

    void set(float share) {
        float before = shown;
        jumpTo(share);
        if (share < before) {
            trail.setActive(true).setAnchorMax(before, 1);
            trail.ui()
                    .tweens()
                    .value(trail, before, share, 0.5f, x -> trail.setAnchorMax(x, 1))
                    .setDelay(0.25f);
        }
    }
}

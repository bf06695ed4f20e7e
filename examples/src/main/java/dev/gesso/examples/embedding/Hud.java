package dev.gesso.examples.embedding;

import dev.gesso.graphic.Image;
import dev.gesso.scene.AnchorPreset;
import dev.gesso.scene.Node;
import dev.gesso.scene.Ui;
import dev.gesso.texture.Sprite;
import dev.gesso.texture.Texture;

/** A health bar and a row of item slots. It knows nothing of Vulkan. */
final class Hud {
    private static final int PANEL = 0x10131CE0;
    private static final int SLOT = 0xFFFFFF18;
    private static final int HEALTH = 0x4ADE80FF;
    private static final int[] ITEMS = {0xF87171FF, 0xFBBF24FF, 0x38BDF8FF, 0xA78BFAFF};
    private static final int RADIUS = 8;

    private final Sprite rounded = Sprite.of(Texture.generate(2 * RADIUS + 2, 2 * RADIUS + 2, Hud::roundedSquare))
            .withBorder(RADIUS, RADIUS, RADIUS, RADIUS);
    private final Node health;

    Hud(Ui ui) {
        Node screen = ui.createCanvas().node();

        Node bar = panel(screen, "Health bar", PANEL).setSize(220, 28);
        bar.snapTo(AnchorPreset.TOP_LEFT).setAnchoredPosition(20, -20);
        health = panel(bar, "Health", HEALTH).setAnchors(AnchorPreset.STRETCH).setOffsets(4, 4, -4, -4);

        for (int i = 0; i < ITEMS.length; i++) {
            Node slot = panel(screen, "Slot", SLOT).setSize(52, 52);
            slot.snapTo(AnchorPreset.BOTTOM_CENTER).setAnchoredPosition(60 * i - 90, 20);
            panel(slot, "Gem", ITEMS[i]).setSize(26, 26).setRotationZ((float) Math.PI / 4);
        }
    }

    /** Sets how full the bar is, from 0 to 1. */
    void setHealth(float fraction) {
        health.setAnchorMax(fraction, 1);
    }

    private Node panel(Node parent, String name, int color) {
        Node node = parent.createChild(name);
        node.add(new Image(rounded, Image.Type.SLICED)).setColor(color);
        return node;
    }

    private static int roundedSquare(int x, int y) {
        double fromCentre = Math.hypot(x - RADIUS - 0.5, y - RADIUS - 0.5);
        return 0xFFFFFF00 | (int) (255 * Math.max(0, Math.min(1, RADIUS + 0.5 - fromCentre)));
    }
}

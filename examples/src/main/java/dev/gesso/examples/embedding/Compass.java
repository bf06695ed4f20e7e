package dev.gesso.examples.embedding;

import dev.gesso.graphic.Box;
import dev.gesso.material.BoxStyle;
import dev.gesso.scene.Node;
import dev.gesso.scene.Ui;
import dev.gesso.text.Text;
import dev.gesso.text.layout.TextAnchor;
import dev.gesso.text.layout.TextFormat;

/** A UI of its own, which is drawn into the minimap's image: north, and the side that the player looks from. */
final class Compass {
    static final int PLAYER_COLOR = 0xFF5FA8FF;

    private static final float RADIUS = Hud.MAP_UNITS / 2f - 14;

    private final World world;
    private final Node player;

    Compass(Ui ui, World world) {
        this.world = world;
        Node map = ui.createCanvas().node();
        TextFormat letter = TextFormat.DEFAULT.withSize(15).withBold(true).withAlignment(TextAnchor.MIDDLE_CENTER);
        map.createChild("North").setSize(20, 20).setAnchoredPosition(0, RADIUS).add(new Text("N", letter));
        player = map.createChild("Player").setSize(14, 14);
        player.add(new Box(BoxStyle.PLAIN.withCornerRadius(7).withBorder(2, 0xFFFFFFFF)))
                .setColor(PLAYER_COLOR);
    }

    void update() {
        float scale = RADIUS / (float) Math.hypot(world.eye.x, world.eye.z);
        player.setAnchoredPosition(world.eye.x * scale, -world.eye.z * scale);
    }
}

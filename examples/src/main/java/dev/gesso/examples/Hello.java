package dev.gesso.examples;

import dev.gesso.color.Colors;
import dev.gesso.graphic.Box;
import dev.gesso.material.BoxStyle;
import dev.gesso.scene.Node;
import dev.gesso.scene.Ui;
import dev.gesso.vulkan.host.WindowHost;

/** Opens a window on a slowly turning rosette. */
public final class Hello {
    private Hello() {}

    public static void main(String[] args) {
        Ui ui = new Ui();
        Node rosette = ui.createCanvas().node().createChild("Rosette");
        BoxStyle style = BoxStyle.PLAIN.withCornerRadius(48).withShadow(0, 0, 20, 0x00000060);
        for (int i = 0; i < 12; i++) {
            Node petal = rosette.createChild("Petal")
                    .setSize(360 - 28 * i, 360 - 28 * i)
                    .setRotationZ(0.2f * i);
            petal.add(new Box(style)).setColor(Colors.lerp(0x5B3DF5FF, 0xFF8E9CFF, i / 11f));
        }
        try (WindowHost window = new WindowHost("Hello, Gesso", 800, 600)) {
            window.run(ui, seconds -> rosette.setRotationZ((float) ui.time() / 4));
        }
    }
}

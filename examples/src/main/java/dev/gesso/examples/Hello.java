package dev.gesso.examples;

import dev.gesso.graphic.Image;
import dev.gesso.mesh.Colors;
import dev.gesso.scene.Node;
import dev.gesso.scene.Ui;
import dev.gesso.vulkan.host.WindowHost;

/** Opens a window on a slowly turning rosette. */
public final class Hello {
    private Hello() {}

    public static void main(String[] args) {
        Ui ui = new Ui();
        Node rosette = ui.createCanvas().node().createChild("Rosette");
        for (int i = 0; i < 24; i++) {
            Node petal = rosette.createChild("Petal")
                    .setSize(360 - 14 * i, 360 - 14 * i)
                    .setRotationZ(0.12f * i);
            petal.add(new Image()).setColor(Colors.lerp(0x5B3DF5A0, 0xFFC857FF, i / 23f));
        }
        try (WindowHost window = new WindowHost("Hello, Gesso", 800, 600)) {
            window.run(ui, seconds -> rosette.setRotationZ((float) ui.time() / 4));
        }
    }
}

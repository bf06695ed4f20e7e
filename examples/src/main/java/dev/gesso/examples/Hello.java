package dev.gesso.examples;

import dev.gesso.control.Button;
import dev.gesso.control.Widgets;
import dev.gesso.scene.Node;
import dev.gesso.scene.Ui;
import dev.gesso.text.Text;
import dev.gesso.vulkan.host.WindowHost;

/** Opens a window with a label and a button. */
public final class Hello {
    private Hello() {}

    public static void main(String[] args) {
        try (WindowHost window = new WindowHost("Hello, Gesso", 800, 600);
                Ui ui = new Ui()) {
            Node dialog = Widgets.dialog(ui.createCanvas().node(), "Greeting");
            Text label = Widgets.heading(dialog, "Hello, Gesso");
            Button.createPrimary(dialog, "Say hello").onClick(() -> label.setText("Hello to you"));
            window.run(ui);
        }
    }
}

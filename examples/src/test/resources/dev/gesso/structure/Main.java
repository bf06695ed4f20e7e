package com.example.game;

import dev.gesso.asset.Asset;
import dev.gesso.effect.Greyscale;
import dev.gesso.effect.Shine;
import dev.gesso.graphic.Image;
import dev.gesso.mesh.VertexHelper;
import dev.gesso.scene.Graphic;
import dev.gesso.scene.Node;
import dev.gesso.scene.Ui;
import dev.gesso.text.Text;
import dev.gesso.vulkan.host.HostConfig;
import dev.gesso.vulkan.host.OffscreenHost;
import dev.gesso.vulkan.host.Pixels;
import java.io.UncheckedIOException;
import java.lang.StackWalker.Option;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;

/** The game that ModulesTest builds. It uses all that reads a resource or reflects, and prints what it finds. */
public final class Main {
    public static void main(String[] args) {
        System.out.println("module: " + Ui.class.getModule().getName());
        draw();
        rebuildOften();
        try {
            Asset.resource(Main.class, "hidden.txt").read();
        } catch (UncheckedIOException e) {
            System.out.println(e.getMessage());
        }
    }

    private static void draw() {
        HostConfig config = HostConfig.of(96, 96).withShaderErrorHandler(e -> System.out.println(e.getMessage()));
        try (OffscreenHost host = new OffscreenHost(config);
                Ui ui = new Ui()) {
            Node screen = ui.createCanvas().node();
            Node back = screen.createChild("Back").setSize(96, 96);
            back.add(new Image()).setColor(0xFF0000FF);
            back.add(new Greyscale());
            // One built-in effect alone would need no compiler.
            back.add(new Shine());
            String words = Asset.resource(Main.class, "art/words.txt").readText();
            Text label = screen.createChild("Label").setSize(80, 80).add(new Text(words));
            label.setFontSize(30);
            Pixels pixels = host.screenshot(ui);
            System.out.printf("corner: %08X%n", pixels.color(95, 0));
            System.out.println("white: "
                    + (Arrays.stream(pixels.colors())
                                    .filter(color -> color == -1)
                                    .count()
                            > 50));
            System.out.println("lines: " + label.carets().lineCount());

            // These need ICU4J's rules for direction, and its Thai dictionary.
            label.setText("\u05E9\u05DC\u05D5\u05DD \u0E2A\u0E27\u0E31\u0E2A\u0E14\u0E35\u0E04\u0E23\u0E31\u0E1A");
            System.out.println("foreign text wraps: " + (label.carets().lineCount() > 1));
        }
    }

    private static void rebuildOften() {
        try (Ui ui = new Ui()) {
            Node screen = ui.createCanvas().node();
            List<Probe> probes = new ArrayList<>();
            for (int i = 0; i < 1000; i++) {
                probes.add(screen.createChild("Probe").add(new Probe()));
            }
            Probe first = probes.get(0);
            for (int frame = 0; frame < 1000 && !first.inCopiedLoop; frame++) {
                first.watching = true;
                probes.forEach(Probe::setVerticesDirty);
                ui.update(0);
            }
            System.out.println("copied loop: " + first.inCopiedLoop);
            first.resized = false;
            first.node().setSize(3, 4);
            System.out.println("resized: " + first.resized);
        }
    }

    /** A private class of a package that is neither exported nor open. */
    private static final class Probe extends Graphic {
        boolean watching;
        boolean inCopiedLoop;
        boolean resized;

        @Override
        protected void onPopulateMesh(VertexHelper mesh) {
            mesh.addQuad(0, 0, 1, 1, -1);
            if (watching) {
                inCopiedLoop = StackWalker.getInstance(Set.of(Option.SHOW_HIDDEN_FRAMES))
                        .walk(frames ->
                                frames.anyMatch(frame -> frame.getClassName().contains("MeshLoop/")));
            }
        }

        @Override
        protected void onRectTransformDimensionsChange() {
            super.onRectTransformDimensionsChange();
            resized = true;
        }
    }
}

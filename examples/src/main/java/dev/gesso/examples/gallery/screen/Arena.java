package dev.gesso.examples.gallery.screen;

import dev.gesso.color.Colors;
import dev.gesso.examples.gallery.art.Art;
import dev.gesso.examples.gallery.art.Palette;
import dev.gesso.examples.gallery.kit.Kit;
import dev.gesso.graphic.RawImage;
import dev.gesso.material.BoxStyle;
import dev.gesso.scene.Billboard;
import dev.gesso.scene.Camera;
import dev.gesso.scene.Canvas;
import dev.gesso.scene.Node;
import dev.gesso.scene.RenderMode;
import dev.gesso.scene.UIBehaviour;
import org.joml.Matrix4f;
import org.joml.Quaternionf;

/** Stands in for a game's 3D scene: a sky and a floor, which are canvases too, seen by a camera that sways round them. */
final class Arena extends UIBehaviour {
    /** The UI units to a metre of the world. */
    static final float UNITS = 100;

    static final float RADIUS = 7;

    private static final float SWAY = 0.3f;

    private final Camera camera = new Camera();
    private final Matrix4f matrix = new Matrix4f();

    /** Holds the canvases, which are root canvases and so cannot be under the screen's. */
    private final Node world;

    private final Node floor;

    Arena(Kit kit, Node screen) {
        world = screen.ui().root().createChild("World");
        Node horizon = paintSky(kit, canvas("Sky", RenderMode.screenSpace(camera, 80), -2));
        floor = canvas("Floor", RenderMode.worldSpace(camera), -1)
                .setLocalScale(1 / UNITS)
                .setLocalRotation(new Quaternionf().rotateX((float) -Math.PI / 2));
        paveFloor();

        screen.add(this);
        Kit.swing(screen, -SWAY, SWAY, 9, angle -> {
            float aspect = Math.max(1f, ui().screenWidth()) / Math.max(1, ui().screenHeight());
            camera.setProjection(matrix.setPerspective(0.62f, aspect, 0.1f, 100, true));
            camera.setView(matrix.setLookAt(
                    15 * (float) Math.sin(angle), 4.6f, 15 * (float) Math.cos(angle), 0, 0.45f, 0, 0, 1, 0));
            horizon.setAnchoredPosition(angle * 300, 0);
        });
    }

    /** Adds a canvas that stands at a point of the floor and faces the camera. */
    Node billboard(String name, Billboard kind, float x, float height, float z) {
        RenderMode mode = RenderMode.worldSpace(camera).withBillboard(kind);
        Node node = canvas(name, mode, kind == Billboard.SCREEN_SIZED ? 1 : 0).setLocalPosition(x, height, z);
        return kind == Billboard.SCREEN_SIZED ? node : node.setLocalScale(1 / UNITS);
    }

    /** Adds a node that lies on the floor. */
    Node decal(String name, float x, float z, float metres) {
        return floor.createChild(name)
                .setSize(metres * UNITS, metres * UNITS)
                .setAnchoredPosition(x * UNITS, -z * UNITS);
    }

    @Override
    protected void onDestroy() {
        world.destroy();
    }

    private Node canvas(String name, RenderMode mode, int order) {
        Canvas canvas = world.createChild(name).add(new Canvas());
        canvas.setRenderMode(mode);
        canvas.setSortingOrder(order);
        return canvas.node();
    }

    /** Returns the part that slides as the camera turns. */
    private static Node paintSky(Kit kit, Node sky) {
        band(sky, "Dusk", 0.5f, 1, BoxStyle.PLAIN.withVerticalGradient(0x2B2466FF, 0xFF8E7BFF));
        Node horizon =
                sky.createChild("Horizon").setAnchors(-0.15f, 0.38f, 1.15f, 1).setSizeDelta(0, 0);
        Node sun = horizon.createChild("Sun")
                .setAnchors(0.62f, 0.58f, 0.62f, 0.58f)
                .setSize(110, 110);
        Props.scenery(sun, Kit.PILL.withShadow(0, 0, 110, 24, 0xFFD9A0B0), 0xFFF1C9FF);
        RawImage ridges = Kit.stretched(horizon, "Ridges").add(new RawImage(kit.repeating(Art.RIDGES, 512)));
        ridges.setUvRect(0, 0.01f, 2.4f, 0.98f);
        ridges.setRaycastTarget(false);
        band(sky, "Depths", 0, 0.39f, BoxStyle.PLAIN.withVerticalGradient(0x30265FFF, 0x14122BFF));
        return horizon;
    }

    private static void band(Node sky, String name, float bottom, float top, BoxStyle style) {
        Props.scenery(sky.createChild(name).setAnchors(0, bottom, 1, top).setSizeDelta(0, 0), style, Colors.WHITE);
    }

    private void paveFloor() {
        BoxStyle slab = Kit.PILL
                .withRadialGradient(0x4A3F8CFF, 0x241F4EFF)
                .withBorder(10, 0x8C74E0FF)
                .withShadow(0, 0, 160, 0xA47BFF70);
        Props.scenery(decal("Slab", 0, 0, 2 * RADIUS), slab, Colors.WHITE);
        for (float metres : new float[] {12.4f, 8.4f, 3.2f}) {
            Props.scenery(decal("Ring", 0, 0, metres), Kit.PILL.withBorder(4, 0xC9B4FF48), Colors.CLEAR);
        }
        for (int i = 0; i < 24; i++) {
            double angle = 2 * Math.PI * i / 24;
            Node rune = decal("Rune", 5.2f * (float) Math.cos(angle), 5.2f * (float) Math.sin(angle), 0.5f);
            rune.setRotationZ((float) (Math.PI / 4 - angle));
            int color = i % 3 == 0 ? Colors.withAlpha(Palette.GOLD, 0.7f) : 0xC9B4FF40;
            Props.scenery(rune, Kit.rounded(6).withBorder(4, color), Colors.CLEAR);
        }
    }
}

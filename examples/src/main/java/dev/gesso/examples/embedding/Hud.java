package dev.gesso.examples.embedding;

import dev.gesso.control.Button;
import dev.gesso.control.Widgets;
import dev.gesso.graphic.Box;
import dev.gesso.graphic.RawImage;
import dev.gesso.material.BoxStyle;
import dev.gesso.scene.AnchorPreset;
import dev.gesso.scene.Camera;
import dev.gesso.scene.Canvas;
import dev.gesso.scene.Node;
import dev.gesso.scene.RectMask2D;
import dev.gesso.scene.RenderMode;
import dev.gesso.scene.Ui;
import dev.gesso.text.Text;
import dev.gesso.text.layout.TextAnchor;
import dev.gesso.text.layout.TextFormat;
import dev.gesso.texture.Texture;

/** The game's UI: a quest with a button, a minimap, and a sign that stands on the island. It knows nothing of Vulkan. */
final class Hud {
    static final int MAP_UNITS = 176;
    static final int SIGN_COLOR = 0x27305CFF;

    private static final int MARGIN = 20;

    /** The engine binds its own image to this. */
    final Texture minimap = Texture.external(MAP_UNITS, MAP_UNITS);

    private final World world;
    private final Camera camera = new Camera();
    private final Text status;
    private final Button button;

    Hud(Ui ui, World world, String subtitle) {
        this.world = world;

        Node screen = ui.createCanvas().node();
        Node quest = Widgets.dialog(screen, "Quest");
        quest.snapTo(AnchorPreset.TOP_LEFT).setAnchoredPosition(MARGIN, -MARGIN);
        Widgets.heading(quest, "The last lighthouse");
        status = Widgets.label(quest, "");
        button = Button.createPrimary(quest, "Beacon");
        button.onClick(this::toggleBeacon);

        Widgets.hint(quest, subtitle);
        describeBeacon();
        addMinimap(screen);
        addSign(ui);
    }

    void update() {
        camera.set(world.view, world.projection);
    }

    private void toggleBeacon() {
        world.beaconLit = !world.beaconLit;
        describeBeacon();
    }

    private void describeBeacon() {
        status.setText(world.beaconLit ? "The ships can find home." : "Night is falling.");
        button.label().setText(world.beaconLit ? "Put it out" : "Light the beacon");
    }

    private void addMinimap(Node screen) {
        Node frame = screen.createChild("Minimap").setSize(MAP_UNITS + 8, MAP_UNITS + 8);
        frame.snapTo(AnchorPreset.TOP_RIGHT).setAnchoredPosition(-MARGIN, -MARGIN);
        frame.add(new Box(BoxStyle.PLAIN.withCornerRadius(MAP_UNITS).withShadow(0, -6, 20, 0x00000080)))
                .setColor(0xECEEF6FF);
        Node map = frame.createChild("Map").setSize(MAP_UNITS, MAP_UNITS);
        map.add(new RectMask2D()).setCornerRadius(MAP_UNITS / 2f);
        map.createChild("Picture").setSize(MAP_UNITS, MAP_UNITS).add(new RawImage(minimap));
    }

    private void addSign(Ui ui) {
        Canvas sign = ui.createCanvas();
        sign.setRenderMode(RenderMode.worldSpace(camera).withDepthTest(true));
        Node board = sign.node().setName("Sign").setSize(440, 130).setLocalScale(0.01f);
        board.setLocalPosition(1.8f, 2.1f, 0.52f);
        board.add(new Box(BoxStyle.PLAIN.withCornerRadius(18).withBorder(6, 0xE0B050FF)))
                .setColor(SIGN_COLOR);
        TextFormat lettering = TextFormat.DEFAULT.withSize(58).withBold(true).withAlignment(TextAnchor.MIDDLE_CENTER);
        board.createChild("Name")
                .setSize(440, 130)
                .add(new Text("Gull Harbour", lettering))
                .setColor(0xF5E6C0FF);
    }
}

package dev.gesso.examples.gallery.screen;

import dev.gesso.color.Colors;
import dev.gesso.control.Widgets;
import dev.gesso.examples.gallery.art.Art;
import dev.gesso.examples.gallery.art.Palette;
import dev.gesso.examples.gallery.kit.Kit;
import dev.gesso.examples.gallery.screen.Fighter.Role;
import dev.gesso.graphic.Box;
import dev.gesso.layout.ContentSizeFitter;
import dev.gesso.layout.ContentSizeFitter.FitMode;
import dev.gesso.layout.Padding;
import dev.gesso.material.BoxStyle;
import dev.gesso.scene.AnchorPreset;
import dev.gesso.scene.Canvas;
import dev.gesso.scene.Node;
import dev.gesso.scene.UIBehaviour;
import dev.gesso.text.Text;
import dev.gesso.text.layout.TextAnchor;
import java.util.List;
import java.util.Objects;

/** A HUD over a 3D arena. Click a fighter or a name plate to target it, and an ability to use it. */
public final class HudScreen extends UIBehaviour {
    private static final int GLASS = 0x12142AD0;
    private static final float MARGIN = 24;

    private static final List<Role> ROLES = List.of(
            new Role("Maren", Art.WIZARD, false, -1.2f, 3.4f, 980),
            new Role("Sir Aldous", Art.KNIGHT, false, -4.4f, 0.6f, 1100),
            new Role("Wren", Art.RANGER, false, -2.6f, -3.4f, 620),
            new Role("Black Knight", Art.KNIGHT, true, 1.9f, 1.2f, 840),
            new Role("Hexer", Art.WIZARD, true, 1.1f, -4.6f, 1200),
            new Role("Poacher", Art.RANGER, true, 5.6f, -0.4f, 430));

    private final Kit kit;
    private final List<Fighter> fighters;
    private final UnitFrame targetFrame;
    private final UnitFrame playerFrame;
    private final Text objective;
    private Fighter target;

    private HudScreen(Kit kit, Node screen) {
        this.kit = kit;
        Arena arena = new Arena(kit, screen);
        fighters = ROLES.stream()
                .map(role -> new Fighter(kit, arena, role, this::setTarget))
                .toList();
        playerFrame = new UnitFrame(screen, "Player", MARGIN);
        playerFrame.show(fighters.get(0));
        targetFrame = new UnitFrame(screen, "Target", MARGIN + 300);
        minimap(screen);
        objective = quest(screen);
        ActionBar.build(kit, screen, this::changeTargetsHealth);
        target = fighters.get(3);
        setTarget(target);
        showObjective();
    }

    public static void build(Kit kit, Node screen) {
        screen.add(new HudScreen(kit, screen));
    }

    @Override
    protected void onEnable() {
        matchScale();
    }

    @Override
    protected void onRectTransformDimensionsChange() {
        matchScale();
    }

    private void matchScale() {
        Canvas canvas = Objects.requireNonNull(node().canvas());
        fighters.forEach(fighter -> fighter.setPlateScale(canvas.scaleFactor()));
    }

    private void setTarget(Fighter fighter) {
        target.setTargeted(false);
        target = fighter;
        fighter.setTargeted(true);
        targetFrame.show(fighter);
    }

    private void changeTargetsHealth(int amount) {
        target.changeHealth(amount);
        targetFrame.update(target);
        playerFrame.update(fighters.get(0));
        showObjective();
    }

    private void showObjective() {
        long defeated = fighters.stream()
                .filter(fighter -> fighter.role.hostile() && fighter.health() == 0)
                .count();
        objective.setText("Defeat the challengers  " + defeated + " / 3");
    }

    private void minimap(Node screen) {
        float size = 150;
        Node map = Props.pinned(screen, "Map", AnchorPreset.TOP_RIGHT, -MARGIN, -MARGIN, size, size);
        Kit.box(map, Kit.PILL.withBorder(3, Palette.GOLD).withShadow(0, -3, 12, 0x00000080), GLASS);
        Kit.panel(map, 0, 0, 0.8f * size, 0.8f * size, Kit.PILL.withBorder(1, 0xC9B4FF60), 0x8C74E030);
        float scale = 0.4f * size / Arena.RADIUS;
        BoxStyle dot = Kit.PILL.withBorder(1.5f, Palette.INK);
        for (Role role : ROLES) {
            Kit.panel(map, role.x() * scale, -role.z() * scale, 10, 10, dot, role.color());
        }
        Node north = Props.pinned(map, "North", AnchorPreset.TOP_CENTER, 0, 10, 22, 22);
        Kit.box(north, Kit.PILL.withBorder(2, Palette.GOLD), Palette.INK);
        Props.outlined(Kit.stretched(north, "Letter"), "N", 12, TextAnchor.MIDDLE_CENTER);
    }

    private static Text quest(Node screen) {
        Node card = Widgets.column(screen, "Quest", 4, Padding.all(14))
                .setWidth(250)
                .snapTo(AnchorPreset.BOTTOM_RIGHT)
                .setAnchoredPosition(-MARGIN, 58);
        card.add(new ContentSizeFitter(FitMode.UNCONSTRAINED, FitMode.PREFERRED_SIZE));
        Kit.box(card, Kit.rounded(12).withBorder(1, 0xFFFFFF20), GLASS);
        Text title = Props.outlined(card.createChild("Title"), "Trial at Dusk", 15, TextAnchor.MIDDLE_LEFT);
        title.setColor(Palette.GOLD);
        Text objective = Props.outlined(card.createChild("Objective"), "", 13, TextAnchor.MIDDLE_LEFT);
        objective.setBold(false);
        return objective;
    }

    /** A portrait, a name and health, in the top left corner. */
    private final class UnitFrame {
        private final Box portrait;
        private final Text name;
        private final Text numbers;
        private final Meter meter;

        UnitFrame(Node screen, String title, float x) {
            Node frame = Props.pinned(screen, title, AnchorPreset.TOP_LEFT, x, -MARGIN, 280, 76);
            BoxStyle outline = BoxStyle.PLAIN.withCornerRadii(38, 14, 14, 38).withBorder(1, 0xFFFFFF20);
            Kit.box(frame, outline.withShadow(0, -3, 12, 0x00000060), GLASS);
            portrait = Props.portrait(kit, frame, Art.WIZARD, 64, Colors.WHITE);
            portrait.node().snapTo(AnchorPreset.MIDDLE_LEFT).setAnchoredPosition(6, 0);
            Node caption = Props.pinned(frame, "Name", AnchorPreset.TOP_LEFT, 82, -11, 180, 24);
            name = Props.outlined(caption, "", 17, TextAnchor.MIDDLE_LEFT);
            Node bar = Props.pinned(frame, "Health", AnchorPreset.BOTTOM_LEFT, 80, 15, 186, 20);
            meter = new Meter(bar, Colors.WHITE, 1);
            numbers = Props.outlined(Kit.stretched(bar, "Numbers"), "", 12, TextAnchor.MIDDLE_CENTER);
        }

        void show(Fighter fighter) {
            portrait.setTexture(kit.sprite(fighter.role.face(), 64).texture());
            portrait.setStyle(portrait.style().withBorder(2.5f, fighter.role.color()));
            name.setText(fighter.role.name());
            meter.setColor(fighter.role.color());
            meter.jumpTo(fighter.share());
            update(fighter);
        }

        void update(Fighter fighter) {
            meter.set(fighter.share());
            numbers.setText(fighter.health() + " / " + Fighter.MAX_HEALTH);
        }
    }
}

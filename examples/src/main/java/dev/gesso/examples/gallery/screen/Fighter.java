package dev.gesso.examples.gallery.screen;

import dev.gesso.animation.Easing;
import dev.gesso.color.Colors;
import dev.gesso.event.EventTrigger;
import dev.gesso.examples.gallery.art.Art;
import dev.gesso.examples.gallery.art.Palette;
import dev.gesso.examples.gallery.kit.Kit;
import dev.gesso.graphic.Box;
import dev.gesso.scene.AnchorPreset;
import dev.gesso.scene.Billboard;
import dev.gesso.scene.Node;
import dev.gesso.text.Text;
import dev.gesso.text.layout.TextAnchor;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;

/** Someone in the arena: a token that shrinks with distance, under a name plate that does not. */
final class Fighter {
    static final int MAX_HEALTH = 1200;

    private static final int TOKEN = 120;

    record Role(String name, Art face, boolean hostile, float x, float z, int health) {
        int color() {
            return hostile ? Palette.RED : Palette.GREEN;
        }
    }

    final Role role;

    private final Node plate;
    private final Meter meter;
    private final Box mark;
    private int health;

    Fighter(Kit kit, Arena arena, Role role, Consumer<Fighter> onClick) {
        this.role = role;
        health = role.health();
        Node shadow = arena.decal("Shadow", role.x(), role.z(), 1.7f);
        Props.scenery(shadow, Kit.PILL.withRadialGradient(0x0C0E18C0, 0x0C0E1800), Colors.WHITE);
        Node ring = arena.decal("Mark", role.x(), role.z(), 1.9f);
        mark = Props.scenery(ring, Kit.PILL.withBorder(9, Palette.GOLD), 0xFFC85728);
        mark.canvasRenderer().setAlpha(0);

        Node token = arena.billboard(role.name() + " token", Billboard.WORLD_SIZED, role.x(), 0.85f, role.z());
        Node face = Props.portrait(kit, token, role.face(), TOKEN, role.color()).node();
        Kit.swing(face, -5, 5, 1.1f + Math.abs(role.x()) / 9, y -> face.setAnchoredPosition(0, y));

        plate = arena.billboard(role.name(), Billboard.SCREEN_SIZED, role.x(), 1.55f, role.z())
                .setSize(104, 36)
                .setPivot(0.5f, 0);
        Node name = Props.pinned(plate, "Name", AnchorPreset.TOP_STRETCH, 0, 0, 0, 22);
        Props.outlined(name, role.name(), 14, TextAnchor.MIDDLE_CENTER).setColor(Palette.lighter(role.color(), 0.7f));
        meter = new Meter(
                Props.pinned(plate, "Health", AnchorPreset.BOTTOM_STRETCH, 0, 3, 0, 10), role.color(), share());
        for (Node part : List.of(token, plate)) {
            EventTrigger.onClick(part, event -> {
                if (event.isOwner()) {
                    onClick.accept(this);
                }
            });
        }
    }

    int health() {
        return health;
    }

    float share() {
        return (float) health / MAX_HEALTH;
    }

    /** Has the plate keep the HUD's scale. */
    void setPlateScale(float pixelsPerUnit) {
        Objects.requireNonNull(plate.canvas()).setScaleFactor(pixelsPerUnit);
    }

    void setTargeted(boolean targeted) {
        mark.crossFadeAlpha(targeted ? 1 : 0, 0.15f, true);
    }

    /** Heals or hurts, and floats the number up from the plate. */
    void changeHealth(int amount) {
        health = Math.max(0, Math.min(MAX_HEALTH, health + amount));
        meter.set(share());
        Node number = Props.pinned(plate, "Number", AnchorPreset.TOP_CENTER, 0, 20, 100, 30);
        Text text = Props.outlined(number, (amount > 0 ? "+" : "") + amount, 26, TextAnchor.MIDDLE_CENTER);
        text.setColor(amount > 0 ? Palette.GREEN : Palette.GOLD);
        text.setRaycastTarget(false);
        text.crossFadeAlpha(0, 1, false).setEasing(Easing.CUBIC_IN);
        number.ui().tweens().move(number, 0, 70, 1).onComplete(number::destroy);
    }
}

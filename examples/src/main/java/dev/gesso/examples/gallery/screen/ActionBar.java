package dev.gesso.examples.gallery.screen;

import dev.gesso.animation.Easing;
import dev.gesso.color.Colors;
import dev.gesso.control.Button;
import dev.gesso.control.ColorBlock;
import dev.gesso.control.Widgets;
import dev.gesso.event.EventSystem;
import dev.gesso.examples.gallery.art.Art;
import dev.gesso.examples.gallery.kit.Kit;
import dev.gesso.graphic.Image;
import dev.gesso.layout.ContentSizeFitter;
import dev.gesso.material.BoxStyle;
import dev.gesso.scene.AnchorPreset;
import dev.gesso.scene.Node;
import dev.gesso.scene.RectMask2D;
import dev.gesso.text.Text;
import dev.gesso.text.layout.TextAnchor;
import java.util.List;
import java.util.function.IntConsumer;

/** A row of abilities: buttons with looks of their own, which cool down. */
final class ActionBar {
    private static final int SIZE = 60;
    private static final float RADIUS = 12;
    private static final BoxStyle FACE = Kit.rounded(RADIUS)
            .withVerticalGradient(0x454C7AFF, 0x22263FFF)
            .withBorder(1.5f, 0xFFFFFF38)
            .withShadow(0, -3, 10, 0x00000090);
    private static final ColorBlock TINTS =
            new ColorBlock(0xC8C8D0FF, Colors.WHITE, 0x9090A0FF, 0xC8C8D0FF, 0x808080FF, 0.1f);

    private record Ability(String name, Art icon, int healthChange, float cooldown) {}

    private static final List<Ability> ABILITIES = List.of(
            new Ability("Strike", Art.SWORD, -90, 1),
            new Ability("Fireball", Art.FLAME, -240, 4),
            new Ability("Lightning", Art.BOLT, -180, 3),
            new Ability("Starfall", Art.STAR, -420, 9),
            new Ability("Mend", Art.HEART, 260, 5),
            new Ability("Potion", Art.HEALTH_POTION, 500, 12));

    private ActionBar() {}

    static void build(Kit kit, Node screen, IntConsumer changeHealth) {
        Node bar = Widgets.row(screen, "Abilities", 10)
                .snapTo(AnchorPreset.BOTTOM_CENTER)
                .setAnchoredPosition(0, 58);
        bar.add(new ContentSizeFitter());
        ABILITIES.forEach(ability -> slot(kit, bar, ability, changeHealth));
        EventSystem.of(screen.ui()).setFirstSelected(bar.firstChild());
    }

    private static void slot(Kit kit, Node bar, Ability ability, IntConsumer changeHealth) {
        Node node = Widgets.sized(bar, ability.name(), SIZE, SIZE);
        Kit.box(node, FACE, Colors.WHITE);
        kit.image(node, ability.icon(), 0, 0, 44);

        Node clip = Kit.stretched(node, "Cooldown").setActive(false);
        clip.add(new RectMask2D()).setCornerRadius(RADIUS);
        Image sweep = kit.dial(clip, Art.DISC, 0, 0, 2 * SIZE, 0x0C0E18C8);
        sweep.setFillClockwise(false);
        Text seconds = Props.outlined(Kit.stretched(clip, "Seconds"), "", 18, TextAnchor.MIDDLE_CENTER);

        Button button = node.add(new Button());
        button.setTransition(TINTS);
        button.onClick(() -> {
            if (!clip.isActiveSelf()) {
                changeHealth.accept(ability.healthChange());
                clip.setActive(true);
                node.ui()
                        .tweens()
                        .value(node, 1, 0, ability.cooldown(), left -> {
                            sweep.setFillAmount(left);
                            seconds.setNumber(left * ability.cooldown(), 1);
                        })
                        .setEasing(Easing.LINEAR)
                        .onComplete(() -> clip.setActive(false));
            }
        });
    }
}

package dev.gesso.control;

import dev.gesso.color.Colors;
import dev.gesso.control.internal.dimming.Dimming;
import dev.gesso.control.internal.look.Look;
import dev.gesso.graphic.Box;
import dev.gesso.scene.Graphic;
import dev.gesso.scene.Node;
import java.util.function.BiConsumer;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * How one themed control shows its state. It lights up under the pointer or the visible focus, but not for merely having been
 * clicked last, and when it is disabled its children fade with it.
 */
class ThemedTransition implements Transition {
    // For a light fill, and one that the program has chosen: as it is at rest, and darker when lit or pressed.
    private static final Tints DARKENING = new Tints(Colors.WHITE, 0xF0F0F2FF, 0xDADADEFF);

    final Dimming dimming;

    private final Selectable control;
    private Tints tints = DARKENING;
    private @Nullable Look fillLook;
    private @Nullable Graphic filled;
    private boolean recoloured;
    private boolean showing;

    private record Tints(int normal, int lit, int pressed) {}

    ThemedTransition(Selectable control, Node node) {
        this.control = control;
        dimming = new Dimming(node);
    }

    /** Gives a control this transition. It is best added to its node afterwards, so that it shows its state only once. */
    static ThemedTransition install(Selectable control, Node node, Graphic target) {
        ThemedTransition transition = new ThemedTransition(control, node);
        control.setTransition(transition);
        control.setTargetGraphic(target);
        return transition;
    }

    /** Makes a control's box stand on the surface as a button does. */
    static void raise(Selectable control, Box box, ToIntFunction<Theme> fill) {
        ThemedTransition transition = install(control, box.node(), box);
        Themed.bind(box.node(), (theme, look) -> {
            look.setStyle(box, Themed.outlined(theme, theme.cornerRadius(), 0.1f));
            transition.setFill(look, box, fill.applyAsInt(theme));
        });
    }

    /** Styles the child whose boxes overlap, and again when dimming starts or ends. The action mutes its colours; see {@link Dimming}. */
    void bindLayers(Node child, BiConsumer<Theme, Look> paint) {
        Themed.bind(child, (theme, look) -> {
            dimming.setSurface(theme.surface());
            paint.accept(theme, look);
        });
        Look look = Look.of(child);
        dimming.setLayers(child, () -> paint.accept(Theme.of(child.ui()), look));
    }

    /** Colours the target so that it shows a fill at rest. A tint only darkens, so a dark fill is painted as lit and tinted down. */
    void setFill(Look look, Graphic target, int fill) {
        if (filled == null) {
            filled = target;
            fillLook = look;
            target.registerDirtyVerticesCallback(this::followColor);
        }
        if (Theme.isDark(fill)) {
            // The tint reaches the border too, so a nearly black fill is lit by little.
            float lift = Math.min(0.1f, 0.01f + 0.35f * Colors.green(fill));
            int light = Colors.withAlpha(Colors.lerp(fill, Colors.WHITE, lift), Colors.alpha(fill));
            look.setColor(target, light);
            int rest = Colors.rgba(
                    Colors.red(fill) / Colors.red(light),
                    Colors.green(fill) / Colors.green(light),
                    Colors.blue(fill) / Colors.blue(light),
                    1);
            setTints(rest, Colors.WHITE, Colors.multiply(rest, 0xD8D8D8FF));
        } else {
            look.setColor(target, fill);
            setTints(DARKENING.normal, DARKENING.lit, DARKENING.pressed);
        }
    }

    void setTints(int normal, int lit, int pressed) {
        tints = new Tints(normal, lit, pressed);
        showAtOnce();
    }

    @Override
    public void apply(Selectable shown, boolean instant) {
        showing = true;
        dimming.setDim(!control.isInteractable());
        recoloured = isRecoloured();
        Tints chosen = recoloured ? DARKENING : tints;
        int normal = chosen.normal;
        Graphic target = control.targetGraphic();
        boolean fadesAlone = target != null && target.node() == control.node();
        int tint = switch (control.state()) {
            case DISABLED -> fadesAlone ? Colors.withAlpha(normal, Dimming.ALPHA * Colors.alpha(normal)) : normal;
            case PRESSED -> chosen.pressed;
            default -> control.isHovered() || control.hasVisibleFocus() ? chosen.lit : normal;
        };
        control.fadeTint(tint, instant ? 0 : fadeDuration());
    }

    @Override
    public void clear(Selectable shown) {
        showing = false;
        dimming.setDim(false);
        control.fadeTint(Colors.WHITE, 0);
    }

    private boolean isRecoloured() {
        return fillLook != null && filled != null && (filled != control.targetGraphic() || !fillLook.ownsColor(filled));
    }

    private void followColor() {
        if (recoloured != isRecoloured()) {
            showAtOnce();
        }
    }

    private void showAtOnce() {
        if (showing) {
            apply(control, true);
        }
    }
}

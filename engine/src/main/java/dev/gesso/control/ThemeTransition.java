package dev.gesso.control;

import dev.gesso.color.Colors;
import dev.gesso.graphic.Box;
import dev.gesso.material.BoxStyle;
import dev.gesso.scene.CanvasGroup;
import dev.gesso.scene.Graphic;
import dev.gesso.scene.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * How one themed control shows its state. It lights up under the pointer or the visible focus, but not for merely having been
 * clicked last, and when it is disabled its children fade with it.
 */
final class ThemeTransition implements Transition {
    private static final float DISABLED_ALPHA = 0.45f;

    private final List<CanvasGroup> dimmed = new ArrayList<>(0);
    private @Nullable Node layered;
    private Consumer<Theme> paintLayers = theme -> {};
    private boolean disabled;
    private int normal = Colors.WHITE;
    private int lit = Colors.WHITE;
    private int pressed = Colors.WHITE;

    /** Gives a control this transition. */
    static ThemeTransition install(Selectable control, Graphic target) {
        ThemeTransition transition = new ThemeTransition();
        control.setTransition(transition);
        control.setTargetGraphic(target);
        return transition;
    }

    /** Makes a control's box stand on the surface as a button does. */
    static void raise(Selectable control, Box box, ToIntFunction<Theme> fill) {
        ThemeTransition transition = install(control, box);
        Theme.bind(box.node(), theme -> {
            box.setStyle(BoxStyle.PLAIN
                    .withCornerRadius(theme.cornerRadius())
                    .withBorder(1, Colors.withAlpha(theme.text(), 0.1f)));
            transition.setFill(control, box, fill.applyAsInt(theme));
        });
    }

    /** Colours the target so that it shows a fill at rest. A tint only darkens, so a dark fill is painted as lit and tinted down. */
    void setFill(Selectable control, Graphic target, int fill) {
        if (Theme.isDark(fill)) {
            // The tint reaches the border too, so a nearly black fill is lit by little.
            float lift = Math.min(0.1f, 0.01f + 0.35f * Colors.green(fill));
            int light = Colors.withAlpha(Colors.lerp(fill, Colors.WHITE, lift), Colors.alpha(fill));
            target.setColor(light);
            int rest = Colors.rgba(
                    Colors.red(fill) / Colors.red(light),
                    Colors.green(fill) / Colors.green(light),
                    Colors.blue(fill) / Colors.blue(light),
                    1);
            setTints(control, rest, Colors.WHITE, Colors.multiply(rest, 0xD8D8D8FF));
        } else {
            target.setColor(fill);
            setTints(control, Colors.WHITE, 0xF0F0F2FF, 0xDADADEFF);
        }
    }

    /** Styles a child whose layers would show through each other if it faded. It is painted in {@link #muted} colours instead. */
    void bindLayers(Node child, Consumer<Theme> paint) {
        layered = child;
        paintLayers = paint;
        Theme.bind(child, paint);
    }

    /** Returns a colour as it would look on the surface at the control's present strength. */
    int muted(Theme theme, int color) {
        return disabled ? Colors.lerp(Colors.withAlpha(theme.surface(), 1), color, DISABLED_ALPHA) : color;
    }

    void setTints(Selectable control, int normalTint, int litTint, int pressedTint) {
        normal = normalTint;
        lit = litTint;
        pressed = pressedTint;
        if (control.transition() == this && control.isActiveAndEnabled()) {
            apply(control, true);
        }
    }

    @Override
    public void apply(Selectable control, boolean instant) {
        Graphic target = control.targetGraphic();
        boolean fadesAlone = target != null && target.node() == control.node();
        int tint = switch (control.state()) {
            case DISABLED -> fadesAlone ? Colors.withAlpha(normal, DISABLED_ALPHA * Colors.alpha(normal)) : normal;
            case PRESSED -> pressed;
            default -> control.isHovered() || control.hasVisibleFocus() ? lit : normal;
        };
        control.fadeTint(tint, instant ? 0 : fadeDuration());
        dim(control.node(), !control.isInteractable());
    }

    @Override
    public void clear(Selectable control) {
        control.fadeTint(Colors.WHITE, 0);
        dim(control.node(), false);
    }

    /** The groups go on the children, which leaves the control's own node free for the user's. */
    private void dim(Node node, boolean dim) {
        if (dim == disabled) {
            return;
        }
        disabled = dim;
        if (Parts.alive(layered) != null) {
            paintLayers.accept(Theme.of(node.ui()));
        }
        if (!dim) {
            dimmed.forEach(CanvasGroup::destroy);
            dimmed.clear();
            return;
        }
        for (Node child = node.firstChild(); child != null; child = child.nextSibling()) {
            if (child != layered && child.component(CanvasGroup.class) == null) {
                CanvasGroup group = child.add(new CanvasGroup());
                group.setAlpha(DISABLED_ALPHA);
                dimmed.add(group);
            }
        }
    }
}

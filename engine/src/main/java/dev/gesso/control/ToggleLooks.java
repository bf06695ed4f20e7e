package dev.gesso.control;

import dev.gesso.color.Colors;
import dev.gesso.graphic.Box;
import dev.gesso.layout.Axis;
import dev.gesso.layout.LayoutElement;
import dev.gesso.material.BoxStyle;
import dev.gesso.scene.AnchorPreset;
import dev.gesso.scene.Node;
import dev.gesso.text.layout.TextAnchor;
import java.util.List;
import java.util.function.Function;

/** Builds the themed check box, radio button and switch. Each is a label and a frame, over which the accent fades in. */
final class ToggleLooks {
    private static final float SIZE = 20;
    private static final float GAP = 10;
    private static final float SWITCH_WIDTH = 40;
    private static final float SWITCH_HEIGHT = 22;
    private static final float SWITCH_INSET = 3;

    private ToggleLooks() {}

    static Toggle checkBox(Node parent, CharSequence text, boolean on) {
        Toggle toggle = new Toggle();
        toggle.setOn(on);
        Box accent = build(
                parent,
                text,
                toggle,
                SIZE,
                SIZE,
                theme -> BoxStyle.PLAIN.withCornerRadius(0.65f * theme.cornerRadius()));
        List<Box> tick = List.of(
                Parts.stroke(accent.node(), -4.5f, -0.25f, -1.5f, -3.25f),
                Parts.stroke(accent.node(), -1.5f, -3.25f, 4.5f, 3.25f));
        Theme.bind(accent.node(), theme -> tick.forEach(stroke -> stroke.setColor(theme.onAccent())));
        toggle.setMarks(accent, tick.get(0), tick.get(1));
        return toggle;
    }

    static Toggle radio(Node parent, CharSequence text, ToggleGroup group) {
        Toggle toggle = new Toggle();
        Box accent = build(parent, text, toggle, SIZE, SIZE, theme -> Parts.PILL);
        Box dot = accent.node().createChild("Dot").setSize(8, 8).add(new Box(Parts.PILL));
        Theme.bind(dot.node(), theme -> dot.setColor(theme.onAccent()));
        toggle.setMarks(accent, dot);
        toggle.setGroup(group);
        return toggle;
    }

    static Toggle slidingSwitch(Node parent, CharSequence text, boolean on) {
        Box knob = new Box(Parts.KNOB);
        Toggle toggle = new Switch(knob);
        toggle.setOn(on);
        Box accent = build(parent, text, toggle, SWITCH_WIDTH, SWITCH_HEIGHT, theme -> Parts.PILL);
        float diameter = SWITCH_HEIGHT - 2 * SWITCH_INSET;
        accent.node().createChild("Knob").setSize(diameter, diameter).add(knob);
        toggle.label().node().setAsFirstSibling().add(new LayoutElement().setFlexibleSize(Axis.HORIZONTAL, 1));
        toggle.setMarks(accent);
        return toggle;
    }

    /** Returns the accent's box. */
    private static Box build(
            Node parent, CharSequence text, Toggle toggle, float width, float height, Function<Theme, BoxStyle> shape) {
        Node node = NaturalSize.control(parent, text.toString(), width, SIZE + 8);
        Widgets.arrangeInRow(node, text.isEmpty() ? 0 : GAP, 0, TextAnchor.MIDDLE_LEFT);
        node.add(new Parts.HitArea());
        node.add(toggle);
        Box frame = NaturalSize.rigid(node, "Frame", width, height).add(new Box());
        Box accent = frame.node().createChild("On").snapTo(AnchorPreset.STRETCH).add(new Box());
        toggle.label = Widgets.caption(node, text, Theme::text);
        node.setWidth(width + GAP + toggle.label.node().width());
        toggle.setFocusRingTarget(frame.node());
        ThemeTransition transition = ThemeTransition.install(toggle, frame);
        boolean sunken = width == height;
        Theme.bind(node, theme -> {
            BoxStyle style = shape.apply(theme);
            frame.setStyle(
                    sunken ? style.withBorder(1.5f, Colors.lerp(theme.border(), theme.mutedText(), 0.5f)) : style);
            transition.setFill(toggle, frame, sunken ? theme.well() : theme.border());
            accent.setStyle(style);
            accent.setColor(theme.accent());
        });
        return accent;
    }

    private static final class Switch extends Toggle {
        private final Box knob;

        Switch(Box knob) {
            this.knob = knob;
        }

        @Override
        protected void showValue(boolean instant) {
            super.showValue(instant);
            if (knob.hasNode() && !knob.isDestroyed()) {
                float x = (isOn() ? 1 : -1) * (SWITCH_WIDTH - SWITCH_HEIGHT) / 2;
                var slide = ui().tweens()
                        .move(knob.node(), x, 0, 1.5f * FADE_SECONDS)
                        .setIgnoreTimeScale(true);
                if (instant) {
                    slide.complete();
                }
            }
        }
    }
}

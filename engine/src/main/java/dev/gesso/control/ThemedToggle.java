package dev.gesso.control;

import dev.gesso.animation.Tween;
import dev.gesso.color.Colors;
import dev.gesso.control.internal.dimming.Dimming;
import dev.gesso.control.internal.look.FirmSize;
import dev.gesso.control.internal.look.NaturalSize;
import dev.gesso.graphic.Box;
import dev.gesso.graphic.HitArea;
import dev.gesso.layout.Axis;
import dev.gesso.layout.HorizontalLayoutGroup;
import dev.gesso.layout.LayoutElement;
import dev.gesso.material.BoxStyle;
import dev.gesso.scene.AnchorPreset;
import dev.gesso.scene.Node;
import dev.gesso.text.Text;
import dev.gesso.text.layout.TextAnchor;
import java.util.List;
import java.util.function.Function;

/** Builds the themed tab, check box, radio button and switch. The last three are a label and a frame, over which the accent fades in. */
final class ThemedToggle {
    private static final float SIZE = 20;
    private static final float GAP = 10;
    private static final float SWITCH_WIDTH = 40;
    private static final float SWITCH_HEIGHT = 22;
    private static final float SWITCH_KNOB = 16;
    private static final float UNDERLINE = 3;

    private final Toggle toggle;
    private final Node node;
    private final HorizontalLayoutGroup row = Widgets.rowGroup(TextAnchor.MIDDLE_LEFT);
    private final Box frame;
    private final Box accent;

    private ThemedToggle(Node parent, CharSequence text, Toggle toggle, float width, float height) {
        this.toggle = toggle;
        float gap = text.isEmpty() ? 0 : GAP;
        node = NaturalSize.control(parent, Widgets.nameFor(text), width, SIZE + 8);
        row.setSpacing(gap);
        node.add(new HitArea());

        frame = Widgets.sized(node, "Frame", width, height).add(new Box());
        accent = frame.node().createChild("On").snapTo(AnchorPreset.STRETCH).add(new Box());
        Text label = Widgets.caption(node, text, Theme::text);
        toggle.label = label;
        toggle.setFocusRingTarget(frame.node());
        FirmSize firm = node.add(new FirmSize(label));
        Themed.bindSizes(node, (theme, look) -> {
            float needed = label.isDestroyed() ? 0 : label.preferredSize(Axis.VERTICAL);
            look.setSizeDelta(node, firm.fit(width + gap), Math.max(SIZE + 8, needed));
        });
    }

    static Toggle checkBox(Node parent, CharSequence text, boolean on) {
        ThemedToggle looks = new ThemedToggle(parent, text, new Toggle(), SIZE, SIZE);
        List<Box> tick = Themed.tick(looks.accent.node());
        looks.finish(theme -> BoxStyle.PLAIN.withCornerRadius(0.65f * theme.cornerRadius()), tick.get(0), tick.get(1));
        looks.toggle.setOn(on);
        looks.toggle.takeNewMarks(looks.accent, tick.get(0), tick.get(1));
        return looks.toggle;
    }

    static Toggle radio(Node parent, CharSequence text, ToggleGroup group) {
        ThemedToggle looks = new ThemedToggle(parent, text, new Toggle(), SIZE, SIZE);
        Box dot = looks.accent.node().createChild("Dot").setSize(8, 8).add(new Box(Themed.PILL));
        looks.finish(theme -> Themed.PILL, dot);
        looks.toggle.takeNewMarks(looks.accent, dot);
        looks.toggle.setGroup(group);
        return looks.toggle;
    }

    static Toggle slidingSwitch(Node parent, CharSequence text, boolean on) {
        Box knob = new Box(Themed.KNOB);
        ThemedToggle looks = new ThemedToggle(parent, text, new Switch(knob), SWITCH_WIDTH, SWITCH_HEIGHT);
        looks.accent
                .node()
                .createChild("Knob")
                .setSize(SWITCH_KNOB, SWITCH_KNOB)
                .add(knob);
        looks.finish(theme -> Themed.PILL, knob);
        looks.toggle.label().node().setAsFirstSibling().add(new LayoutElement().setFlexibleSize(Axis.HORIZONTAL, 1));
        looks.toggle.setOn(on);
        looks.toggle.setMarks(looks.accent);
        return looks.toggle;
    }

    static Toggle tab(Node parent, CharSequence text, ToggleGroup group, Node page) {
        if (parent.isChildOf(page)) {
            throw new IllegalArgumentException("The tab \"" + text + "\" cannot lie in its own page, " + page);
        }
        Node node = parent.createChild(Widgets.nameFor(text));
        Box box = node.add(new Box());
        Tab tab = node.add(new Tab(page));
        tab.label = Widgets.centredCaption(node, text, Theme::text, 1);
        Node line = node.createChild("Underline");
        line.add(new LayoutElement().setIgnoreLayout(true));
        Box underline = line.snapTo(AnchorPreset.BOTTOM_STRETCH).add(new Box(Themed.PILL));
        ThemedTransition.install(tab, node, box).setTints(0xFFFFFF00, Colors.WHITE, 0xD8D8D8FF);
        Themed.bind(node, (theme, look) -> {
            look.setStyle(box, BoxStyle.PLAIN.withCornerRadius(theme.cornerRadius()));
            look.setColor(box, theme.control());
            look.setColor(underline, theme.accent());
            look.setSizeDelta(line, -2 * theme.padding(), UNDERLINE);
        });
        tab.setMarks(underline);
        tab.setGroup(group);
        return tab;
    }

    /** Styles the parts, and then adds the group and the toggle to their node. */
    private void finish(Function<Theme, BoxStyle> shape, Box... inks) {
        ThemedTransition transition = ThemedTransition.install(toggle, node, frame);
        boolean sunken = !(toggle instanceof Switch);
        Dimming dimming = transition.dimming;
        transition.bindLayers(frame.node(), (theme, look) -> {
            BoxStyle style = shape.apply(theme);
            int outline = dimming.muted(Colors.lerp(theme.border(), theme.mutedText(), 0.6f));
            look.setStyle(frame, sunken ? style.withBorder(1.5f, outline) : style);
            transition.setFill(look, frame, dimming.muted(sunken ? theme.well() : theme.border()));
            look.setStyle(accent, style);
            look.setColor(accent, dimming.muted(theme.accent()));
            for (Box ink : inks) {
                look.setColor(ink, dimming.muted(sunken ? theme.onAccent() : Colors.WHITE));
            }
        });
        node.add(row);
        node.add(toggle);
    }

    /** Shows a page while it is on. */
    private static final class Tab extends Toggle {
        private final Node page;

        Tab(Node page) {
            this.page = page;
        }

        @Override
        protected void showValue(boolean instant) {
            super.showValue(instant);
            if (!page.isDestroyed()) {
                page.setActive(isOn());
            }
        }

        /** The group turns another tab on, whose page would otherwise show through this one's. */
        @Override
        protected void onDestroy() {
            super.onDestroy();
            if (isOn() && !page.isDestroyed()) {
                page.setActive(false);
            }
        }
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
                Tween slide = ui().tweens()
                        .move(knob.node(), x, 0, 1.5f * FADE_SECONDS)
                        .setIgnoreTimeScale(true);
                if (instant) {
                    slide.complete();
                }
            }
        }
    }
}

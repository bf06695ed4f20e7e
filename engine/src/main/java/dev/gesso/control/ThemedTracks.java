package dev.gesso.control;

import dev.gesso.color.Colors;
import dev.gesso.control.internal.look.NaturalSize;
import dev.gesso.graphic.Box;
import dev.gesso.graphic.HitArea;
import dev.gesso.layout.Axis;
import dev.gesso.scene.AnchorPreset;
import dev.gesso.scene.Node;

/** Builds the themed slider and scrollbar. */
final class ThemedTracks {
    private static final float KNOB = 18;
    private static final float RAIL = 6;
    private static final float BAR = 12;
    private static final float BAR_INSET = 3;
    private static final float LENGTH = 200;

    private ThemedTracks() {}

    /** Takes a slider with its settings made, so that its parts are placed only once. */
    static Slider slider(Node parent, String name, Slider slider) {
        try (var held = Themed.building(parent)) {
            Axis axis = slider.direction().axis();
            Node node = strip(parent, name, axis, KNOB + 10);
            Box rail = inset(node, "Rail", axis, 0).add(new Box(Themed.PILL));
            // The fill starts at the rail's end, and stops under the knob's middle.
            Node track = inset(node, "Track", axis, KNOB / 2);
            Box fill = track.createChild("Fill").snapTo(AnchorPreset.STRETCH).add(new Box(Themed.PILL));
            fill.node().setSizeDelta(axis.pick(KNOB, 0), axis.pick(0, KNOB));
            Box knob = track.createChild("Handle").setSize(KNOB, KNOB).add(new Box(Themed.KNOB));

            slider.setFill(fill.node());
            slider.setHandle(knob.node());
            slider.setFocusRingTarget(knob.node());
            ThemedTransition transition = ThemedTransition.install(slider, node, knob);
            transition.bindLayers(track, (theme, look) -> {
                look.setColor(fill, transition.dimming.muted(theme.accent()));
                look.setColor(knob, transition.dimming.muted(Colors.WHITE));
            });
            Themed.bind(node, (theme, look) -> look.setColor(rail, theme.border()));
            return node.add(slider);
        }
    }

    static Scrollbar scrollbar(Node parent, Direction direction) {
        Node node = strip(parent, "Scrollbar", direction.axis(), BAR);
        Node track = node.createChild("Track")
                .snapTo(AnchorPreset.STRETCH)
                .setOffsets(BAR_INSET, BAR_INSET, -BAR_INSET, -BAR_INSET);
        Node handle = track.createChild("Handle").snapTo(AnchorPreset.STRETCH);
        Box thumb = handle.add(new Box(Themed.PILL));

        Scrollbar scrollbar = node.add(new Scrollbar());
        scrollbar.setNavigation(Navigation.NONE);
        scrollbar.setDirection(direction);
        scrollbar.setMinHandleLength(2 * BAR);
        scrollbar.setHandle(handle);
        ThemedTransition.install(scrollbar, node, thumb).setTints(0xFFFFFF70, 0xFFFFFFB8, Colors.WHITE);
        Themed.bind(node, (theme, look) -> look.setColor(thumb, theme.mutedText()));
        return scrollbar;
    }

    private static Node strip(Node parent, String name, Axis axis, float thickness) {
        Node node = NaturalSize.control(parent, name, axis.pick(LENGTH, thickness), axis.pick(thickness, LENGTH));
        node.add(new HitArea());
        return node;
    }

    /** Adds a child as thick as the rail, which stops short of both ends. */
    private static Node inset(Node parent, String name, Axis axis, float margin) {
        return parent.createChild(name)
                .snapTo(axis == Axis.HORIZONTAL ? AnchorPreset.MIDDLE_STRETCH : AnchorPreset.STRETCH_CENTER)
                .setSizeDelta(axis.pick(-2 * margin, RAIL), axis.pick(RAIL, -2 * margin));
    }
}

package dev.gesso.control;

import dev.gesso.color.Colors;
import dev.gesso.graphic.Box;
import dev.gesso.layout.LayoutElement;
import dev.gesso.material.BoxStyle;
import dev.gesso.scene.AnchorPreset;
import dev.gesso.scene.Node;

/** The line round the control that a navigating player is on. It exists only meanwhile. */
final class FocusRing {
    /** How far it reaches outside the control. A view that reveals a control leaves at least this much room. */
    static final float REACH = 3.5f;

    private static final float WIDTH = 2;

    private FocusRing() {}

    static Node around(Node target) {
        Node ring = target.createChild("Focus ring");
        ring.add(new LayoutElement().setIgnoreLayout(true));
        ring.snapTo(AnchorPreset.STRETCH).setOffsets(-REACH, -REACH, REACH, REACH);
        Box box = ring.add(new Box());
        box.setColor(Colors.CLEAR);
        box.setRaycastTarget(false);
        Theme.bind(ring, theme -> {
            float radius = target.graphic() instanceof Box inner
                    ? inner.style().corners().topLeft()
                    : theme.cornerRadius() / 2;
            box.setStyle(BoxStyle.PLAIN.withCornerRadius(radius + REACH).withBorder(WIDTH, theme.focus()));
        });
        return ring;
    }
}

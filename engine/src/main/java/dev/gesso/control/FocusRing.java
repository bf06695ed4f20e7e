package dev.gesso.control;

import dev.gesso.color.Colors;
import dev.gesso.control.internal.placement.Placement;
import dev.gesso.graphic.Box;
import dev.gesso.layout.LayoutElement;
import dev.gesso.material.BoxStyle;
import dev.gesso.scene.AnchorPreset;
import dev.gesso.scene.Job;
import dev.gesso.scene.Node;
import dev.gesso.scene.UIBehaviour;
import dev.gesso.scene.UpdatePhase;
import org.joml.Vector4f;

/** The line round the control that a navigating player is on. It exists only meanwhile. */
final class FocusRing extends UIBehaviour {
    private static final float REACH = Placement.FOCUS_RING_REACH;
    private static final float WIDTH = 2;

    private final Job following = new Job(this, UpdatePhase.FOLLOW, this::keepInView);
    private final Node target;
    private final Vector4f frame = new Vector4f();

    private FocusRing(Node target) {
        this.target = target;
    }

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
        ring.add(new FocusRing(target));
        return ring;
    }

    /** Draws in where the control lies against the edge of its clip or of the screen, which would cut the ring off. */
    private void keepInView() {
        Node clip = Placement.clipAbove(target);
        Node area = clip == null ? Placement.screenOf(target) : clip;
        if (area != null && Placement.of(ui()).boxOfAncestor(area, target, frame)) {
            node().setOffsets(
                            -reachWithin(target.xMin() - frame.x),
                            -reachWithin(target.yMin() - frame.y),
                            reachWithin(frame.z - target.xMax()),
                            reachWithin(frame.w - target.yMax()));
        }
    }

    @Override
    protected void onEnable() {
        following.scheduleInEveryUpdate();
    }

    /** A side that is out of view anyway keeps its place, so that scrolling past does not rebuild the ring. */
    private static float reachWithin(float room) {
        return room < -1 ? REACH : Math.max(0, Math.min(REACH, room));
    }
}

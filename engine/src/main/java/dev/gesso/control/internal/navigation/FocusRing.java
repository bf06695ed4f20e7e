package dev.gesso.control.internal.navigation;

import dev.gesso.color.Colors;
import dev.gesso.control.internal.area.Areas;
import dev.gesso.control.internal.part.Parts;
import dev.gesso.graphic.Box;
import dev.gesso.material.BoxStyle;
import dev.gesso.scene.Job;
import dev.gesso.scene.Node;
import dev.gesso.scene.UIBehaviour;
import dev.gesso.scene.UpdatePhase;
import org.joml.Vector4f;

/** The line round the control that a navigating player is on. It exists only meanwhile. */
public final class FocusRing extends UIBehaviour {
    private static final float REACH = Areas.FOCUS_RING_REACH;
    private static final float WIDTH = 2;

    private final Job following = new Job(this, UpdatePhase.FOLLOW, this::keepInView);
    private final Node target;
    private final Box box = new Box();
    private final Vector4f frame = new Vector4f();

    private FocusRing(Node target) {
        this.target = target;
    }

    /** Adds a child to a node, with a ring that shows once it has been painted. */
    public static FocusRing around(Node target) {
        Node node = Parts.cover(target, "Focus ring").setOffsets(-REACH, -REACH, REACH, REACH);
        FocusRing ring = new FocusRing(target);
        node.add(ring.box).setColor(Colors.CLEAR);
        ring.box.setRaycastTarget(false);
        return node.add(ring);
    }

    /** Sets the colour. The corners follow those of the target's box, or if it has none a default radius. */
    public void paint(int color, float defaultRadius) {
        float radius =
                target.graphic() instanceof Box inner ? inner.style().corners().topLeft() : defaultRadius;
        box.setStyle(BoxStyle.PLAIN.withCornerRadius(radius + REACH).withBorder(WIDTH, color));
    }

    /** Moves a side inwards where the control lies against the edge of its clip or of the screen, which would cut the ring off. */
    private void keepInView() {
        Node clip = Areas.clipAbove(target);
        Node area = clip == null ? Areas.screenOf(target) : clip;
        if (area != null && Areas.of(ui()).boxOfAncestor(area, target, frame)) {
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

package dev.gesso.inspector;

import dev.gesso.graphic.Box;
import dev.gesso.scene.Node;
import org.joml.Vector2f;

/** A straight, anti-aliased line between two points of its parent, measured from where its anchors are. */
final class Stroke extends Box {
    private final float thickness;

    private Stroke(float thickness) {
        this.thickness = thickness;
    }

    static Stroke create(Node parent, float thickness, int color) {
        Stroke stroke = parent.createChild("Stroke").add(new Stroke(thickness));
        stroke.setColor(color);
        stroke.setRaycastTarget(false);
        return stroke;
    }

    /** An upright line is not turned, so that it snaps to pixels. */
    Stroke place(float fromX, float fromY, float toX, float toY) {
        float across = Math.abs(toX - fromX);
        float up = Math.abs(toY - fromY);
        Node node = node().setAnchoredPosition((fromX + toX) / 2, (fromY + toY) / 2);
        if (Math.min(across, up) < 0.01f) {
            node.setSize(across + thickness, up + thickness).setRotationZ(0);
        } else {
            node.setSize(Vector2f.length(across, up) + thickness, thickness)
                    .setRotationZ((float) Math.atan2(toY - fromY, toX - fromX));
        }
        return this;
    }
}

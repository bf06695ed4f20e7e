package dev.gesso.graphic;

import dev.gesso.scene.Node;
import org.joml.Vector2f;

/** A straight, anti-aliased line between two points of its parent, measured from where its anchors are. */
public final class Stroke extends Box {
    private final float thickness;

    private Stroke(float thickness) {
        this.thickness = thickness;
    }

    /** Adds a child with a line that takes no hits. {@link #place} puts it somewhere. */
    public static Stroke create(Node parent, float thickness, int color) {
        Stroke stroke = parent.createChild("Stroke").add(new Stroke(thickness));
        stroke.setColor(color);
        stroke.setRaycastTarget(false);
        return stroke;
    }

    /** Sets the ends. An upright or level line is not turned, so that a pixel-perfect canvas snaps it. */
    public Stroke place(float fromX, float fromY, float toX, float toY) {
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

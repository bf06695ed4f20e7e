package dev.gesso.inspector;

import dev.gesso.mesh.VertexHelper;
import dev.gesso.scene.MaskableGraphic;
import dev.gesso.scene.Node;
import org.joml.Vector2f;
import org.joml.Vector4f;

/** A picture of anchors: the parent as a frame, a child where the anchors would hold it, and a dot on each anchor. */
final class AnchorIcon extends MaskableGraphic {
    private static final float DOT = 2;

    /** The least x and y, and the greatest, within the parent. */
    private final Vector4f anchors = new Vector4f();

    private final Vector2f min = new Vector2f();
    private final Vector2f max = new Vector2f();

    static AnchorIcon create(Node parent, float size) {
        AnchorIcon icon = parent.createChild("Icon").setSize(size, size).add(new AnchorIcon());
        icon.setRaycastTarget(false);
        return icon;
    }

    void show(Node node, int dotColor) {
        show(node.anchorMin(min).x, min.y, node.anchorMax(max).x, max.y, dotColor);
    }

    void show(float minX, float minY, float maxX, float maxY, int dotColor) {
        setColor(dotColor);
        if (!anchors.equals(clamp(minX), clamp(minY), clamp(maxX), clamp(maxY))) {
            anchors.set(clamp(minX), clamp(minY), clamp(maxX), clamp(maxY));
            setVerticesDirty();
        }
    }

    @Override
    protected void onPopulateMesh(VertexHelper mesh) {
        float size = node().width();
        float low = -size / 2;
        Flashes.addFrame(mesh, low, low, -low, -low, 1, Looks.FAINT);
        float inset = 4;
        float room = size - 2 * inset;
        float child = 2 * Math.round(room / 5);
        mesh.addQuad(
                low + inset + anchors.x * (room - child),
                low + inset + anchors.y * (room - child),
                low + inset + anchors.z * (room - child) + child,
                low + inset + anchors.w * (room - child) + child,
                Looks.MUTED);
        for (int corner = 0; corner < 4; corner++) {
            float x = low + size * (corner % 2 == 0 ? anchors.x : anchors.z);
            float y = low + size * (corner / 2 == 0 ? anchors.y : anchors.w);
            mesh.addQuad(x - DOT, y - DOT, x + DOT, y + DOT, color());
        }
    }

    private static float clamp(float share) {
        return Math.max(0, Math.min(1, share));
    }
}

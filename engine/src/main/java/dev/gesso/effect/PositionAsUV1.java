package dev.gesso.effect;

import dev.gesso.mesh.VertexChannel;
import dev.gesso.mesh.VertexHelper;
import dev.gesso.scene.Canvas;

/**
 * Stores each vertex's position, as it is at this effect's turn, in its uv1, so that a material can lay a pattern over
 * the graphic. It enables that channel on whichever canvas it finds itself under.
 */
public final class PositionAsUV1 extends BaseMeshEffect {
    /** Makes the effect, which has no settings. */
    public PositionAsUV1() {}

    @Override
    public void modifyMesh(VertexHelper mesh) {
        for (int i = 0, count = mesh.currentVertCount(); i < count; i++) {
            mesh.setChannel(i, VertexChannel.UV1, mesh.x(i), mesh.y(i), 0, 0);
        }
    }

    @Override
    protected void onEnable() {
        enableChannel();
    }

    @Override
    protected void onTransformParentChanged() {
        enableChannel();
    }

    @Override
    protected void onCanvasHierarchyChanged() {
        enableChannel();
    }

    private void enableChannel() {
        Canvas canvas = node().canvas();
        if (canvas != null) {
            canvas.setChannelEnabled(VertexChannel.UV1, true);
        }
    }
}

package dev.gesso.effect;

import dev.gesso.scene.Graphic;
import dev.gesso.scene.MeshModifier;
import dev.gesso.scene.UIBehaviour;

/**
 * A component that edits the mesh of its node's graphic. The mesh is rebuilt when the effect is added, removed, switched
 * or animated. Override {@link #modifyMesh}, and call {@link #setVerticesDirty()} from each setter:
 *
 * <pre>{@code
 * final class Slant extends BaseMeshEffect {
 *     public void modifyMesh(VertexHelper mesh) {
 *         for (int i = 0; i < mesh.currentVertCount(); i++) {
 *             mesh.setPosition(i, mesh.x(i) + 0.2f * mesh.y(i), mesh.y(i));
 *         }
 *     }
 * }
 * }</pre>
 */
public abstract class BaseMeshEffect extends UIBehaviour implements MeshModifier {
    /** Makes an effect, which does nothing until it is added to a node with a graphic. */
    protected BaseMeshEffect() {}

    /** Has the graphic rebuild its mesh. Does nothing while this effect is off, or there is no node or no graphic. */
    protected final void setVerticesDirty() {
        Graphic graphic = isActiveAndEnabled() ? node().graphic() : null;
        if (graphic != null) {
            graphic.setVerticesDirty();
        }
    }
}

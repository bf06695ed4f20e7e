package dev.gesso.scene;

import dev.gesso.mesh.VertexHelper;

/**
 * A component that edits the mesh of its node's graphic. Enabled modifiers run in component order, each on the last one's
 * result. Adding, removing or switching one rebuilds the mesh; when its own settings change, it calls
 * {@link Graphic#setVerticesDirty()}.
 */
public interface MeshModifier {
    /** Edits the mesh in place, in the node's coordinates. The helper is lent for this call alone. */
    void modifyMesh(VertexHelper mesh);

    /** Returns how much further, in any direction, the mesh reaches after this modifier. See {@link Graphic#overhang}. */
    default float overhang() {
        return 0;
    }

    /**
     * Returns true if this only moves vertices, or adds copies or a gradient, whatever the colours are; by default false. A text, or
     * any graphic that {@linkplain Graphic#isMultipliedByColor is multiplied by its colour}, may then take a new one with no rebuild.
     */
    default boolean ignoresColors() {
        return false;
    }

    /**
     * Returns true if {@link #modifyMesh} makes the same calls whatever the graphic's colour and sprite are, and whatever the rect is
     * apart from passing it to {@link VertexHelper#multiplyByGradient}; by default false. If a node's modifiers are all steady and leave
     * their work to the shader, they need not run again until {@link Graphic#setVerticesDirty()} is called. A gradient's box that
     * equals the rect then follows the rect, so a modifier with a fixed box is not steady.
     */
    default boolean isSteady() {
        return false;
    }
}

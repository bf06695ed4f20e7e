package dev.gesso.testing;

import dev.gesso.material.BlendMode;
import dev.gesso.material.Material;
import dev.gesso.mesh.UIVertex;
import dev.gesso.mesh.VertexHelper;
import dev.gesso.scene.MaterialModifier;
import dev.gesso.scene.MeshModifier;
import dev.gesso.scene.UIBehaviour;

/** Modifiers whose order shows in the result. */
public final class Modifiers {
    private Modifiers() {}

    /** Maps each vertex's x to {@code x * 0.9 + shift}. */
    public static final class Squeeze extends UIBehaviour implements MeshModifier {
        final float shift;

        public Squeeze(float shift) {
            this.shift = shift;
        }

        @Override
        public float overhang() {
            return Math.abs(shift) + 40;
        }

        @Override
        public void modifyMesh(VertexHelper mesh) {
            UIVertex vertex = new UIVertex();
            for (int i = 0; i < mesh.currentVertCount(); i++) {
                mesh.populateUIVertex(vertex, i);
                vertex.position.x = vertex.position.x * 0.9f + shift;
                mesh.setUIVertex(vertex, i);
            }
        }
    }

    /** Replaces the blend mode. */
    public static final class Blend extends UIBehaviour implements MaterialModifier {
        final BlendMode mode;

        public Blend(BlendMode mode) {
            this.mode = mode;
        }

        @Override
        public Material getModifiedMaterial(Material base) {
            return base.withBlendMode(mode);
        }
    }
}

package dev.gesso.internal.geometry;

import dev.gesso.internal.memory.Memory;
import dev.gesso.internal.memory.OffHeapBuffer;
import dev.gesso.mesh.VertexHelper;

/**
 * Reads a fill or a tiled sprite from the words of a draw buffer, as the triangles that it stands for. The shader draws fewer and larger
 * ones, and the pixel tests hold the two pictures together.
 */
public final class StoredRecords {
    private final OffHeapBuffer records = new OffHeapBuffer("decoded records", 2 * MeshShape.RECORD_BYTES);
    private final VertexHelper mesh = new VertexHelper();

    /** Applies a gradient that is waiting to the vertices as they are, as a decoder does, since the shader splits no triangles. */
    public static void applyGradientUnsplit(VertexHelper helper) {
        MeshBuffer buffer = (MeshBuffer) helper.storage();
        MeshEffects effects = buffer.effects;
        int copies = effects.copyCount;
        if (effects.hasGradient) {
            effects.clear();
            effects.gradient.multiplyVertices(buffer.triangles());
            if (copies > 0) {
                effects.addCopies(copies, effects.copyX, effects.copyY, effects.copyColor, effects.copyFlags);
            }
        }
    }

    public VertexHelper quad(int[] words, int at) {
        return load(MeshShape.QUADS, words, at);
    }

    public VertexHelper fill(int[] words, int at) {
        return load(MeshShape.LINEAR_FILL, words, at);
    }

    public VertexHelper tiles(int[] words, int at, boolean withCenter) {
        return load(withCenter ? MeshShape.TILED_SLICES : MeshShape.HOLLOW_TILED_SLICES, words, at);
    }

    private VertexHelper load(int form, int[] words, int at) {
        for (int word = 0; word < 2 * MeshShape.RECORD_WORDS; word++) {
            Memory.putInt(records, records.address() + 4L * word, words[at + word]);
        }
        ((MeshBuffer) mesh.storage()).load(form, records, records.address(), form == MeshShape.QUADS ? 1 : 2);
        return mesh;
    }
}

package dev.gesso.scene;

import dev.gesso.internal.Copies;
import dev.gesso.internal.DrawData;
import dev.gesso.internal.GeometryArena;
import dev.gesso.mesh.VertexHelper;
import java.io.IOException;
import java.io.InputStream;
import java.lang.invoke.MethodHandles;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The hottest loop of a frame: it rebuilds the graphics that need a new mesh and nothing else.
 *
 * <p>The JIT inlines a virtual call only where it has seen one or two classes, and any real UI has more kinds of graphic than
 * that. So a class that keeps a UI busy gets a copy of this class to itself, in which {@code onPopulateMesh} is inlined. That
 * takes a third off a rebuild, for users' graphics as for ours.
 */
final class MeshLoop implements RebuildQueue.Loop {
    private static final int DUE = UIBehaviour.LIVE | Graphic.AWAITS_REBUILD | Graphic.VERTICES_DIRTY;
    private static final int COMPLICATIONS = Graphic.CULLED
            | Graphic.MATERIAL_DIRTY
            | Graphic.SPRITE_DIRTY
            | Graphic.HAS_SHADERS
            | Graphic.IS_MASK
            | Graphic.OVERRIDES_REBUILD;

    /** Returns an instance of a new copy of this class. */
    static RebuildQueue.Loop copy() {
        try (InputStream code = MeshLoop.class.getResourceAsStream("MeshLoop.class")) {
            Class<?> copy = MethodHandles.lookup()
                    .defineHiddenClass(Objects.requireNonNull(code).readAllBytes(), true)
                    .lookupClass();
            return (RebuildQueue.Loop) copy.getDeclaredConstructor().newInstance();
        } catch (IOException | ReflectiveOperationException | RuntimeException | Error cannotDefineClasses) {
            // An ahead-of-time compiled program has no class files, and no JIT to gain from a copy.
            return new MeshLoop();
        }
    }

    @Override
    public int run(int[] queue, int count, @Nullable Graphic[] byElement, DrawData drawData, VertexHelper mesh) {
        GeometryArena geometry = drawData.geometry;
        Copies copies = drawData.copies;
        int firstLeft = count;
        // Backwards: what was dirtied last is still in the cache, and what will be dirtied first is left there.
        for (int i = count - 1; i >= 0; i--) {
            int element = queue[i];
            Graphic graphic = byElement[element];
            if (graphic == null || (graphic.flags & (DUE | COMPLICATIONS)) != DUE || !graphic.hasValidSize()) {
                queue[--firstLeft] = element;
                continue;
            }
            graphic.flags &= ~(Graphic.AWAITS_REBUILD | Graphic.VERTICES_DIRTY);
            long base = geometry.openNext(mesh, element);
            try {
                graphic.onPopulateMesh(mesh);
                if ((graphic.flags & Graphic.HAS_MESH_MODIFIERS) != 0) {
                    int noted = RebuildSteps.modifyMesh(graphic, mesh);
                    if (!copies.keepInPlace(element, noted, mesh)) {
                        RebuildSteps.keepMesh(graphic, mesh, noted);
                    }
                } else if (!geometry.extendRun(mesh, base) && !geometry.keepInPlace(mesh)) {
                    RebuildSteps.keepMesh(graphic, mesh, 0);
                }
            } catch (Throwable failure) {
                GeometryArena.close(mesh);
                RebuildSteps.discardMesh(graphic, failure);
            }
        }
        GeometryArena.close(mesh);
        return firstLeft;
    }
}

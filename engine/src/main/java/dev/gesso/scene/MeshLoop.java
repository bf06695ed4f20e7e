package dev.gesso.scene;

import dev.gesso.internal.geometry.GeometryArena;
import dev.gesso.mesh.VertexHelper;
import java.io.IOException;
import java.io.InputStream;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodHandles.Lookup;
import java.lang.reflect.UndeclaredThrowableException;
import java.util.Arrays;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The hottest loop of a frame: it rebuilds the graphics that need a new mesh and nothing else.
 *
 * <p>The JIT inlines a virtual call only where it has seen one or two classes, and any real UI has more kinds of graphic than
 * that. So a class that keeps a UI busy gets a copy of this class to itself, in which {@code onPopulateMesh} is inlined. That
 * takes a third off a rebuild, for users' graphics as for ours.
 */
final class MeshLoop {
    static final RebuildQueue.Loop SHARED = MeshLoop::run;

    private static final int DUE = UIBehaviour.LIVE | Graphic.AWAITS_REBUILD | Graphic.VERTICES_DIRTY;
    private static final int COMPLICATIONS = Graphic.CULLED
            | Graphic.MATERIAL_DIRTY
            | Graphic.SPRITE_DIRTY
            | Graphic.HAS_SHADERS
            | Graphic.IS_MASK
            | Graphic.INSIDE_OUT
            | Graphic.OVERRIDES_REBUILD;

    private MeshLoop() {}

    /**
     * Returns a new copy of the loop, behind a method handle. The JIT cannot see through that, so it compiles the loop on its own.
     * Inlined into its callers, the loop runs out of registers and takes a quarter longer.
     */
    static RebuildQueue.Loop copy() {
        // Nothing is looked up by a name that is written here, since an obfuscator changes them all.
        String classFile = "/" + MeshLoop.class.getName().replace('.', '/') + ".class";
        Class<?>[] parameters = RebuildQueue.Loop.class.getMethods()[0].getParameterTypes();
        MethodHandle run;
        try (InputStream code = MeshLoop.class.getResourceAsStream(classFile)) {
            Lookup copy = MethodHandles.lookup()
                    .defineHiddenClass(Objects.requireNonNull(code).readAllBytes(), true);
            MethodHandle typed = copy.unreflect(Stream.of(copy.lookupClass().getDeclaredMethods())
                    .filter(method -> Arrays.equals(method.getParameterTypes(), parameters))
                    .findAny()
                    .orElseThrow());
            // ProGuard does not rename the classes in a handle's call, so that call must name none.
            run = typed.asType(typed.type().erase());
        } catch (IOException | ReflectiveOperationException | RuntimeException | Error cannotDefineClasses) {
            // An ahead-of-time compiled program has no class files, and no JIT to gain from a copy.
            return SHARED;
        }
        return (queue, count, byElement, geometry, mesh) -> {
            try {
                return (int)
                        run.invokeExact((Object) queue, count, (Object) byElement, (Object) geometry, (Object) mesh);
            } catch (RuntimeException | Error failure) {
                throw failure;
            } catch (Throwable checked) {
                throw new UndeclaredThrowableException(checked);
            }
        };
    }

    private static int run(
            int[] queue, int count, @Nullable Graphic[] byElement, GeometryArena geometry, VertexHelper mesh) {
        GeometryArena.requireClosed(mesh);
        int firstLeft = count;
        // Backwards: what was dirtied last is still in the cache, and what will be dirtied first is left there.
        for (int i = count - 1; i >= 0; i--) {
            int element = queue[i];
            Graphic graphic = byElement[element];
            if (graphic == null || (graphic.flags & (DUE | COMPLICATIONS)) != DUE) {
                queue[--firstLeft] = element;
                continue;
            }
            graphic.flags &= ~(Graphic.AWAITS_REBUILD | Graphic.VERTICES_DIRTY);
            long base = geometry.openNext(mesh, element);
            try {
                populate(graphic, mesh);
                if ((graphic.flags & Graphic.HAS_MESH_MODIFIERS) != 0) {
                    int noted = RebuildSteps.modifyMesh(graphic, mesh);
                    if (!graphic.ui().drawData.copies.keepInPlaceIfQuick(element, noted, mesh)) {
                        RebuildSteps.keepMesh(graphic, mesh, noted);
                    }
                } else if (!geometry.keepInPlaceIfQuick(mesh, base)) {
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

    /**
     * The JIT's profile of a graphic's own method covers all its branches, and one that makes a call has the loop save its registers
     * for every graphic. Each side here is compiled knowing which branch it will take.
     */
    @SuppressWarnings("DuplicateBranches")
    private static void populate(Graphic graphic, VertexHelper mesh) {
        if (graphic.hasUsualMesh()) {
            graphic.onPopulateMesh(mesh);
        } else {
            graphic.onPopulateMesh(mesh);
        }
    }
}

package dev.gesso.scene;

import dev.gesso.internal.geometry.GeometryArena;
import dev.gesso.internal.geometry.MeshBuffer;
import dev.gesso.mesh.VertexHelper;
import java.io.IOException;
import java.io.InputStream;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The hottest loop of a frame: it rebuilds the graphics that need a new mesh, and no new material.
 *
 * <p>The JIT inlines a virtual call only where it has seen one or two classes, and any real UI has more kinds of graphic than
 * that. So a class that keeps a UI busy gets a copy of this class to itself, in which {@code onPopulateMesh} is inlined, for users'
 * graphics as for ours. "Tuning" in docs/architecture.md has the gain.
 */
final class MeshLoop implements RebuildQueue.Loop {
    static final RebuildQueue.Loop SHARED = new MeshLoop();

    /** Returns an object of a new copy of this class. */
    static RebuildQueue.Loop copy() {
        // The name is not written here, since an obfuscator changes it.
        String classFile = "/" + MeshLoop.class.getName().replace('.', '/') + ".class";
        try (InputStream code = MeshLoop.class.getResourceAsStream(classFile)) {
            Class<?> copy = MethodHandles.lookup()
                    .defineHiddenClass(Objects.requireNonNull(code).readAllBytes(), true)
                    .lookupClass();
            return outOfLine(copy.getDeclaredConstructor().newInstance());
        } catch (IOException | ReflectiveOperationException | RuntimeException | Error cannotDefineClasses) {
            // An ahead-of-time compiled program has no class files, and no JIT to gain from a copy.
            return SHARED;
        }
    }

    /** Calls a loop through a method handle, which the JIT cannot inline. In its caller, the loop would run out of registers. */
    private static RebuildQueue.Loop outOfLine(Object loop) throws IllegalAccessException {
        MethodHandle typed =
                MethodHandles.lookup().unreflect(RebuildQueue.Loop.class.getMethods()[0]);
        // ProGuard does not rename the classes in a handle's call, so that call must name none.
        MethodHandle run = typed.asType(typed.type().erase()).bindTo(loop);
        return (queue, count, byElement, geometry, mesh) ->
                (int) run.invokeExact((Object) queue, count, (Object) byElement, (Object) geometry, (Object) mesh);
    }

    @Override
    public int run(int[] queue, int count, @Nullable Graphic[] byElement, GeometryArena geometry, VertexHelper mesh) {
        RebuildSteps.bufferOf(mesh).requireClosed();
        int firstLeft = count;
        // Backwards: what was dirtied last is still in the cache, and what will be dirtied first is left there.
        for (int i = count - 1; i >= 0; i--) {
            int element = queue[i];
            Graphic graphic = byElement[element];
            if (graphic == null || !graphic.takePlainRebuild()) {
                queue[--firstLeft] = element;
                continue;
            }
            // Read in each round, so that the JIT sees that it is the buffer which onPopulateMesh fills.
            MeshBuffer buffer = RebuildSteps.bufferOf(mesh);
            geometry.open(buffer, element);
            try {
                graphic.onPopulateMesh(mesh);
                if (graphic.areModifiersDue() || !geometry.keepInPlace(buffer)) {
                    RebuildSteps.finishMesh(graphic, mesh);
                }
                if (graphic.mayNeedRectOrSprite()) {
                    if (graphic.sendsRect()) {
                        graphic.sendRect();
                    }
                    if (graphic.takeSpriteDirt()) {
                        RebuildSteps.updateSprite(graphic);
                    }
                }
            } catch (Throwable failure) {
                buffer.close();
                RebuildSteps.discardMesh(graphic, failure);
            }
        }
        RebuildSteps.bufferOf(mesh).close();
        return firstLeft;
    }
}

package dev.gesso.scene;

import dev.gesso.internal.geometry.GeometryArena;
import dev.gesso.internal.table.Elements;
import dev.gesso.mesh.VertexHelper;
import java.lang.reflect.UndeclaredThrowableException;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * One UI's dirty graphics of one class. They are kept as element ids, because storing an int costs none of the garbage
 * collector's barriers. The id of a graphic that is destroyed while it waits is freed from here.
 */
final class RebuildQueue {
    /** See {@link MeshLoop}. */
    interface Loop {
        /** Rebuilds what it can, moves the other ids to the end of the batch, in order, and returns where those start. */
        int run(int[] queue, int count, @Nullable Graphic[] byElement, GeometryArena geometry, VertexHelper mesh)
                throws Throwable;
    }

    /** About as many as it takes to earn back the time that copying and compiling a class costs. */
    private static final int MESHES_BEFORE_OWN_LOOP = 200_000;

    // The UI's, kept here to be one step from a graphic that is being changed.
    final UiGuard threads;
    final Elements tables;
    final GeometryArena geometry;

    /** Whether the class has a rebuild of its own, which the loop would skip. */
    final boolean overridesRebuild;

    /** Whether it may add to a superclass's mesh, and so read settings that the superclass changes without a rebuild. */
    final boolean extendsMesh;

    private Loop loop = MeshLoop.SHARED;
    private long meshesInLoop;
    private int[] elements = new int[16];
    private int size;
    private int batchSize;
    private int members;

    RebuildQueue(Ui ui, ComponentClasses.Traits traits) {
        threads = ui.threads;
        tables = ui.drawData.elements;
        geometry = ui.geometry;
        overridesRebuild = traits.overridesRebuild();
        extendsMesh = overridesRebuild || traits.extendsMesh();
    }

    /** Makes room for another graphic. */
    void join() {
        // Each can be added once before a batch and once during it. With room for both, adding needs no check.
        int needed = size + 2 * ++members;
        if (needed > elements.length) {
            elements = Arrays.copyOf(elements, needed + needed / 4);
        }
    }

    void leave() {
        members--;
    }

    void add(int element) {
        elements[size++] = element;
    }

    boolean isEmpty() {
        return size == 0;
    }

    /** Tells the observers of each graphic that is waiting. */
    void announce(Ui ui) {
        for (int i = 0; i < size; i++) {
            ui.observers.rebuilding(ui.graphicRegistry.ofElement(elements[i]));
        }
    }

    /** Leaves what is added from now on to the next update. */
    void closeBatch() {
        batchSize = size;
    }

    /** Rebuilds the batch, and returns how many meshes that made. */
    int rebuildBatch(Ui ui) {
        if (batchSize == 0) {
            return 0;
        }
        // User code may replace an array by a larger copy, but the batch is in this one.
        int[] batch = elements;
        int firstLeft = overridesRebuild ? 0 : runLoop(ui);
        int meshes = firstLeft;
        for (int i = firstLeft; i < batchSize; i++) {
            Graphic graphic = ui.graphicRegistry.ofElement(batch[i]);
            if (graphic == null) {
                ui.drawData.elements.free(batch[i]);
            } else if (rebuild(graphic)) {
                meshes++;
            }
        }
        size -= batchSize;
        System.arraycopy(elements, batchSize, elements, 0, size);
        if (meshesInLoop < MESHES_BEFORE_OWN_LOOP && (meshesInLoop += firstLeft) >= MESHES_BEFORE_OWN_LOOP) {
            loop = MeshLoop.copy();
        }
        return meshes;
    }

    private int runLoop(Ui ui) {
        try {
            return loop.run(elements, batchSize, ui.graphicRegistry.byElement, ui.geometry, ui.lentMesh);
        } catch (RuntimeException | Error failure) {
            throw failure;
        } catch (Throwable checked) {
            throw new UndeclaredThrowableException(checked);
        } finally {
            ui.geometry.markRuns();
        }
    }

    /** Returns whether the graphic's mesh was due. */
    private static boolean rebuild(Graphic graphic) {
        boolean meshDue = graphic.isMeshDue();
        graphic.leaveQueue();
        if (!graphic.isActiveAndEnabled()) {
            return false;
        }
        try {
            graphic.rebuild(CanvasUpdate.PRE_RENDER);
        } catch (Throwable failure) {
            graphic.ui().waitingGraphics.failed(graphic, "failed to rebuild", failure);
        }
        return meshDue;
    }
}

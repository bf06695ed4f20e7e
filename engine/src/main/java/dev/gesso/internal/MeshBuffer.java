package dev.gesso.internal;

import static dev.gesso.internal.MeshShape.HOLLOW_SLICES;
import static dev.gesso.internal.MeshShape.QUADS;
import static dev.gesso.internal.MeshShape.RECORD_BYTES;
import static dev.gesso.internal.MeshShape.SLICES;
import static dev.gesso.internal.MeshShape.TRIANGLES;
import static org.lwjgl.system.MemoryUtil.memAddress0;
import static org.lwjgl.system.MemoryUtil.memCopy;
import static org.lwjgl.system.MemoryUtil.memGetFloat;
import static org.lwjgl.system.MemoryUtil.memGetInt;
import static org.lwjgl.system.MemoryUtil.memPutFloat;
import static org.lwjgl.system.MemoryUtil.memPutLong;

import java.nio.ByteBuffer;

/**
 * The storage behind a vertex helper.
 *
 * <p>A mesh stays in the most compact form that can hold it: nine-slices, quads, or at last a {@link TriangleMesh}. The
 * compact forms are written straight into the graphic's slot in the arena for as long as they fit, and into scratch
 * memory after that. Capacity is checked once for each primitive, which is then written unchecked.
 */
public abstract class MeshBuffer {
    /** The most vertices in one mesh; a quad counts as four. */
    public static final int MAX_VERTICES = 1 << 20;

    /** The most triangles in one mesh. */
    public static final int MAX_TRIANGLES = 1 << 21;

    private static final int CLOSED = -1;
    private static final int COLOR_OFFSET = 32;

    final TriangleMesh triangleMesh = new TriangleMesh();

    int form = QUADS;
    long base;
    int count;

    /** Whether {@link #base} is a slot in the arena. */
    boolean inPlace;

    private int capacity;
    private ByteBuffer scratch = ByteBuffer.allocateDirect(0);
    private ByteBuffer spare = scratch;

    protected MeshBuffer() {}

    /** Adds an axis-aligned quad whose numbers are known to be finite. */
    protected final void appendQuad(
            float x0, float y0, float x1, float y1, float u0, float v0, float u1, float v1, int color) {
        if ((form == QUADS && count < capacity) || makeRoom(QUADS, 1)) {
            putQuad(base + (long) count++ * RECORD_BYTES, x0, y0, x1, y1, u0, v0, u1, v1, color);
        } else {
            appendQuadVertices(x0, y0, x1, y1, u0, v0, u1, v1, color);
        }
    }

    /**
     * Starts a nine-slice, and returns the address at which to {@link #putQuad} its outer quad and then its inner one.
     * {@link #endSlice} follows.
     */
    protected final long beginSlice(boolean hollow) {
        int wanted = hollow ? HOLLOW_SLICES : SLICES;
        if (count + 2 <= capacity && (form == wanted || (form == QUADS && count == 0))) {
            form = wanted;
        } else if (!makeRoom(wanted, 2)) {
            spare = atLeast(spare, 2);
            return memAddress0(spare);
        }
        return base + (long) count * RECORD_BYTES;
    }

    protected final void endSlice(long address, boolean hollow) {
        int written = hollow ? HOLLOW_SLICES : SLICES;
        if (form == written) {
            count += 2;
        } else {
            appendCells(address, written);
        }
    }

    /** Writes one record, and returns the address of the next. */
    protected static long putQuad(
            long at, float x0, float y0, float x1, float y1, float u0, float v0, float u1, float v1, int color) {
        memPutFloat(at, x0);
        memPutFloat(at + 4, y0);
        memPutFloat(at + 8, x1);
        memPutFloat(at + 12, y1);
        memPutFloat(at + 16, u0);
        memPutFloat(at + 20, v0);
        memPutFloat(at + 24, u1);
        memPutFloat(at + 28, v1);
        memPutLong(at + COLOR_OFFSET, Words.pair(color, 0));
        return at + RECORD_BYTES;
    }

    /** Puts copies behind the mesh, which keeps its form. The offsets are known to be finite pairs. */
    protected final void insertCopies(float[] offsets, float scaleX, float scaleY, int color, boolean multiplyAlpha) {
        long records = (long) count * (offsets.length / 2 + 1);
        if (form == TRIANGLES) {
            MeshCopies.ofTriangles(triangleMesh, offsets, scaleX, scaleY, color, multiplyAlpha);
            return;
        }
        if (form == CLOSED || records > capacity) {
            requireVertexCount(countVertices() * (offsets.length / 2 + 1L));
            moveToScratch((int) records);
        }
        MeshCopies.ofRecords(base, count, offsets, scaleX, scaleY, color, multiplyAlpha);
        count = (int) records;
    }

    /** Returns the mesh as vertices and indices, converting it for good if it was compact. */
    protected final TriangleMesh triangles() {
        if (form != TRIANGLES) {
            convertTo(TRIANGLES);
        }
        return triangleMesh;
    }

    protected final int countVertices() {
        return form == TRIANGLES ? triangleMesh.vertexCount() : 4 * quadCount();
    }

    protected final int countIndices() {
        return form == TRIANGLES ? triangleMesh.indexCount() : 6 * quadCount();
    }

    protected final void reset() {
        requireOpen();
        form = QUADS;
        count = 0;
    }

    protected static void requireFinite(float a, float b, float c, float d) {
        if (!Float.isFinite((a + b) + (c + d))) {
            throw notFinite(a, b, c, d);
        }
    }

    static void requireVertexCount(long vertices) {
        if (vertices > MAX_VERTICES) {
            throw new IllegalStateException("A mesh holds at most " + MAX_VERTICES + " vertices");
        }
    }

    /** Starts an empty mesh in a slot of the arena. */
    final void open(long slotAddress, int slotCapacity) {
        if (form != CLOSED) {
            throw new IllegalStateException("A graphic cannot be rebuilt while another one's mesh is being built");
        }
        form = QUADS;
        base = slotAddress;
        capacity = slotCapacity;
        count = 0;
        inPlace = true;
    }

    /** Makes every call fail until the next {@link #open}, so that a kept reference cannot reach the arena. */
    final void close() {
        form = CLOSED;
        inPlace = false;
    }

    final void requireOpen() {
        if (form == CLOSED) {
            throw new IllegalStateException(
                    "This VertexHelper was lent for one rebuild and cannot be kept; make your own with new VertexHelper()");
        }
    }

    /** Moves the mesh out of the arena, whose slots are about to change. */
    final void leaveArena() {
        if (inPlace) {
            moveToScratch(count);
        }
    }

    /** Replaces the mesh by a copy of compact records. */
    final void load(int newForm, long address, int records) {
        reset();
        moveToScratch(records);
        memCopy(address, base, (long) records * RECORD_BYTES);
        form = newForm;
        count = records;
    }

    private int quadCount() {
        requireOpen();
        return MeshShape.entries(MeshShape.of(form, 0, count));
    }

    /** Makes room for more records of a form, and returns false if the mesh has to take them in a more general one. */
    private boolean makeRoom(int wanted, int records) {
        requireOpen();
        if (form == TRIANGLES) {
            return false;
        }
        if (count > 0 && form != wanted && form != QUADS) {
            convertTo(QUADS);
        }
        if (count > 0 && form != wanted) {
            return false;
        }
        form = wanted;
        if (count + records > capacity) {
            requireVertexCount(4L * MeshShape.entries(MeshShape.of(form, 0, count + records)));
            moveToScratch(count + records);
        }
        return true;
    }

    private void moveToScratch(int records) {
        ByteBuffer target = atLeast(scratch, records);
        if (count > 0 && base != memAddress0(target)) {
            memCopy(base, memAddress0(target), (long) count * RECORD_BYTES);
        }
        scratch = target;
        base = memAddress0(scratch);
        capacity = Math.min(scratch.capacity() / RECORD_BYTES, MAX_VERTICES / 4);
        inPlace = false;
    }

    private void convertTo(int newForm) {
        requireOpen();
        int oldForm = form;
        int records = count;
        long from = base;
        if (newForm == QUADS) {
            // The quads will overwrite the slices that they come from.
            spare = atLeast(spare, records);
            from = memAddress0(spare);
            memCopy(base, from, (long) records * RECORD_BYTES);
        } else {
            triangleMesh.clear();
            inPlace = false;
            capacity = 0;
        }
        form = newForm;
        count = 0;
        for (int record = 0; record < records; record += oldForm == QUADS ? 1 : 2) {
            long at = from + (long) record * RECORD_BYTES;
            if (oldForm == QUADS) {
                appendBetween(at, at + 4, at + 8, at + 12, memGetInt(at + COLOR_OFFSET));
            } else {
                appendCells(at, oldForm);
            }
        }
    }

    private void appendCells(long slice, int sliceForm) {
        for (int nth = 0; nth < MeshShape.cells(sliceForm); nth++) {
            int cell = MeshShape.cell(sliceForm, nth);
            appendBetween(
                    gridLine(slice, cell / 3),
                    gridLine(slice + 4, cell % 3),
                    gridLine(slice, cell / 3 + 1),
                    gridLine(slice + 4, cell % 3 + 1),
                    memGetInt(slice + COLOR_OFFSET));
        }
    }

    /** Returns the address of a nine-slice's first, second, third or fourth line along one axis. */
    private static long gridLine(long outerMin, int line) {
        return outerMin + (line == 1 || line == 2 ? RECORD_BYTES : 0) + (line >= 2 ? 8 : 0);
    }

    /** Adds the quad between four stored edges, each of which has its texture coordinate four words on. */
    private void appendBetween(long left, long bottom, long right, long top, int color) {
        appendQuad(
                memGetFloat(left),
                memGetFloat(bottom),
                memGetFloat(right),
                memGetFloat(top),
                memGetFloat(left + 16),
                memGetFloat(bottom + 16),
                memGetFloat(right + 16),
                memGetFloat(top + 16),
                color);
    }

    private void appendQuadVertices(
            float x0, float y0, float x1, float y1, float u0, float v0, float u1, float v1, int color) {
        int first = triangleMesh.addVertex(x0, y0, u0, v0, color);
        triangleMesh.addVertex(x0, y1, u0, v1, color);
        triangleMesh.addVertex(x1, y1, u1, v1, color);
        triangleMesh.addVertex(x1, y0, u1, v0, color);
        triangleMesh.addQuadIndices(first);
    }

    private static ByteBuffer atLeast(ByteBuffer buffer, int records) {
        int bytes = records * RECORD_BYTES;
        return buffer.capacity() >= bytes ? buffer : ByteBuffer.allocateDirect(Math.max(bytes * 2, 16 * RECORD_BYTES));
    }

    private static IllegalArgumentException notFinite(float a, float b, float c, float d) {
        return new IllegalArgumentException(
                "Vertex data must be finite, but is (%s, %s, %s, %s)".formatted(a, b, c, d));
    }
}

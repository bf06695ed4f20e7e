package dev.gesso.internal.geometry;

import static dev.gesso.internal.geometry.MeshShape.HOLLOW_SLICES;
import static dev.gesso.internal.geometry.MeshShape.QUADS;
import static dev.gesso.internal.geometry.MeshShape.RECORD_BYTES;
import static dev.gesso.internal.geometry.MeshShape.SLICES;
import static dev.gesso.internal.geometry.MeshShape.TRIANGLES;
import static org.lwjgl.system.MemoryUtil.memAddress0;
import static org.lwjgl.system.MemoryUtil.memCopy;
import static org.lwjgl.system.MemoryUtil.memGetFloat;
import static org.lwjgl.system.MemoryUtil.memGetInt;
import static org.lwjgl.system.MemoryUtil.memPutFloat;
import static org.lwjgl.system.MemoryUtil.memPutLong;

import dev.gesso.check.internal.Checks;
import dev.gesso.guard.internal.Guarded;
import dev.gesso.internal.util.Words;
import java.nio.ByteBuffer;

/**
 * The storage behind a vertex helper.
 *
 * <p>A mesh stays in the most compact form that can hold it: nine-slices, quads, or at last a {@link TriangleMesh}. The
 * compact forms are written straight over the graphic's last mesh in the arena, for as long as the new one has the same
 * form and is no larger, and into scratch memory after that. Room is checked once for each primitive, which is then written unchecked.
 * Making room holds the thread guard, so that a parallel stream which fills a mesh is refused before it can move the memory.
 */
public abstract class MeshBuffer extends Guarded {
    /** The most vertices in one mesh; a quad counts as four. */
    public static final int MAX_VERTICES = 1 << 20;

    /** The most triangles in one mesh. */
    public static final int MAX_TRIANGLES = 1 << 21;

    /** The most quads in a text's mesh: eight for each character, which may need several glyphs, an underline and copies. */
    static final int MAX_GLYPH_QUADS = 8 * Checks.MAX_TEXT_LENGTH;

    static final int NO_ROOM = -1;

    private static final int CLOSED = -1;

    /** Added to the form while copies are only noted, so that every call takes its slow path and makes them first. */
    private static final int COPIES_NOTED = 4;

    /** So few that their copies cannot pass {@link #MAX_VERTICES}. */
    private static final int MAX_BYTES_TO_NOTE = MAX_VERTICES / (5 * 18) * RECORD_BYTES;

    private static final int COLOR_OFFSET = 32;

    final TriangleMesh triangleMesh = new TriangleMesh();

    int form = QUADS;
    long base;
    /** The bytes of compact records at {@link #base}. */
    int size;

    /** How many copies were noted. Lying between the two, it stops the JIT from loading both at once, which stalls after a store. */
    int copyCount;

    /**
     * A record may start below this. In the arena it is even, usually the last mesh's size, and anywhere else it is odd, so that one comparison
     * with {@link #size} tells whether the mesh lies in place with the shape that it had.
     */
    int limit = NO_ROOM;

    /** Whether whoever finishes this mesh will ask for {@link #takeNotedCopies}. */
    boolean mayNoteCopies;

    // What the noted copies are like.
    float copyX;
    float copyY;
    int copyColor;
    boolean copyMultipliesAlpha;

    /** The most quads while the mesh is compact. A text raises it until the mesh is closed. */
    int maxQuads = MAX_VERTICES / 4;

    private ByteBuffer scratch = ByteBuffer.allocateDirect(0);
    private ByteBuffer spare = scratch;

    protected MeshBuffer() {
        super("VertexHelper");
    }

    /** Adds an axis-aligned quad whose numbers are known to be finite. */
    protected final void appendQuad(
            float x0, float y0, float x1, float y1, float u0, float v0, float u1, float v1, int color) {
        // The offset that is checked is the one that is used, whatever another thread does to the field.
        int at = size;
        if (form != QUADS || at >= limit) {
            at = makeRoom(QUADS, 1);
            if (at == NO_ROOM) {
                appendQuadVertices(x0, y0, x1, y1, u0, v0, u1, v1, color);
                return;
            }
        }
        size = at + RECORD_BYTES;
        putQuad(base + at, x0, y0, x1, y1, u0, v0, u1, v1, color);
    }

    /**
     * Starts a nine-slice, and returns the address at which to {@link #putQuad} its outer quad and then its inner one.
     * {@link #endSlice} follows.
     */
    protected final long beginSlice(boolean hollow) {
        int wanted = hollow ? HOLLOW_SLICES : SLICES;
        int at = size;
        if (form != wanted || at + RECORD_BYTES >= limit) {
            at = makeRoom(wanted, 2);
        }
        if (at != NO_ROOM) {
            return base + at;
        }
        spare = atLeast(spare, 2);
        return memAddress0(spare);
    }

    protected final void endSlice(long address, boolean hollow) {
        int written = hollow ? HOLLOW_SLICES : SLICES;
        if (form == written) {
            size += 2 * RECORD_BYTES;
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

    /**
     * Puts one copy behind the mesh, or four along the diagonals. If nothing follows, they are never made: the shader draws the one
     * mesh several times.
     */
    protected final void addDiagonalCopies(int count, float x, float y, int color, boolean multiplyAlpha) {
        requireOpen();
        copyCount = count;
        copyX = x;
        copyY = y;
        copyColor = color;
        copyMultipliesAlpha = multiplyAlpha;
        if (mayNoteCopies && form != TRIANGLES && size <= MAX_BYTES_TO_NOTE) {
            form |= COPIES_NOTED;
        } else {
            makeDiagonalCopies();
        }
    }

    /** Puts copies behind the mesh, which keeps its form. The offsets are known to be finite pairs. */
    protected final void insertCopies(float[] offsets, float scaleX, float scaleY, int color, boolean multiplyAlpha) {
        try (var held = hold()) {
            requireOpen();
            long bytes = (long) size * (offsets.length / 2 + 1);
            if (form == TRIANGLES) {
                MeshCopies.ofTriangles(triangleMesh, offsets, scaleX, scaleY, color, multiplyAlpha);
                return;
            }
            if (bytes > limit + 1) {
                requireVertexCount(countVertices() * (offsets.length / 2 + 1L), 4 * maxQuads);
                moveToScratch((int) bytes / RECORD_BYTES);
            }
            MeshCopies.ofRecords(base, size, offsets, scaleX, scaleY, color, multiplyAlpha);
            size = (int) bytes;
        }
    }

    /** Returns the mesh as vertices and indices, converting it for good if it was compact. */
    protected final TriangleMesh triangles() {
        if (form != TRIANGLES) {
            requireOpen();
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
        if (form == TRIANGLES) {
            form = QUADS;
        }
        size = 0;
    }

    protected static void requireFinite(float a, float b, float c, float d) {
        if (!Float.isFinite((a + b) - (c + d))) {
            throw notFinite(a, b, c, d);
        }
    }

    static void requireVertexCount(long vertices) {
        requireVertexCount(vertices, MAX_VERTICES);
    }

    private static void requireVertexCount(long vertices, int most) {
        if (vertices > most) {
            throw new IllegalStateException("A mesh holds at most " + most + " vertices");
        }
    }

    /** Starts an empty mesh over one of a compact form in the arena, whose size is given, or else {@link #NO_ROOM}. */
    final void open(long address, int lastForm, int lastSize) {
        form = lastForm;
        base = address;
        size = 0;
        limit = lastSize;
    }

    final void requireClosed() {
        if (form != CLOSED) {
            throw new IllegalStateException("A graphic cannot be rebuilt while another one's mesh is being built");
        }
    }

    /** Makes every call fail until the next {@link #open}, so that a kept reference cannot reach the arena. */
    final void close() {
        form = CLOSED;
        maxQuads = MAX_VERTICES / 4;
    }

    /** Comes before every look at the mesh but an append that fits, so it also makes the copies that were only noted. */
    final void requireOpen() {
        if ((form & COPIES_NOTED) != 0) {
            if (form == CLOSED) {
                throw new IllegalStateException(
                        "This VertexHelper was lent for one rebuild and cannot be kept; make your own with new VertexHelper()");
            }
            form &= ~COPIES_NOTED;
            makeDiagonalCopies();
        }
    }

    /** Returns how many copies are noted, and leaves the mesh without them. */
    final int takeNotedCopies() {
        mayNoteCopies = false;
        int count = (form & COPIES_NOTED) != 0 ? copyCount : 0;
        form &= ~COPIES_NOTED;
        return count;
    }

    /** Moves the mesh out of the arena, whose slots are about to change. */
    final void leaveArena() {
        if (form != CLOSED && limit % 2 == 0) {
            moveToScratch(records());
        }
    }

    /** Replaces the mesh by a copy of compact records. */
    final void load(int newForm, long address, int records) {
        reset();
        moveToScratch(records);
        memCopy(address, base, (long) records * RECORD_BYTES);
        form = newForm;
        size = records * RECORD_BYTES;
    }

    final int records() {
        return size / RECORD_BYTES;
    }

    private int quadCount() {
        requireOpen();
        return MeshShape.entries(MeshShape.of(form, 0, records()));
    }

    /** Makes room for more records of a form, and returns their offset, or {@link #NO_ROOM} if the mesh needs a more general form. */
    private int makeRoom(int wanted, int records) {
        try (var held = hold()) {
            requireOpen();
            if (form == TRIANGLES) {
                return NO_ROOM;
            }
            if (size > 0 && form != wanted && form != QUADS) {
                convertTo(QUADS);
            }
            if (size > 0 && form != wanted) {
                return NO_ROOM;
            }
            requireVertexCount(4L * MeshShape.entries(MeshShape.of(wanted, 0, records() + records)), 4 * maxQuads);
            int at = size;
            moveToScratch(at / RECORD_BYTES + records);
            form = wanted;
            return at;
        }
    }

    final void moveToScratch(int records) {
        ByteBuffer target = atLeast(scratch, records);
        long address = memAddress0(target);
        if (size > 0 && base != address) {
            memCopy(base, address, size);
        }
        // Storing a reference costs a memory fence under some collectors, even if it is the same.
        if (address != memAddress0(scratch)) {
            scratch = target;
        }
        base = address;
        limit = Math.min(scratch.capacity(), maxQuads * RECORD_BYTES) - 1;
    }

    private void makeDiagonalCopies() {
        insertCopies(
                copyCount == 1 ? MeshCopies.SHADOW : MeshCopies.OUTLINE, copyX, copyY, copyColor, copyMultipliesAlpha);
    }

    private void convertTo(int newForm) {
        try (var held = hold()) {
            int oldForm = form;
            int records = records();
            long from = base;
            if (newForm == QUADS) {
                // The quads will overwrite the slices that they come from.
                spare = atLeast(spare, records);
                from = memAddress0(spare);
                memCopy(base, from, (long) records * RECORD_BYTES);
            } else {
                triangleMesh.clear();
            }
            form = newForm;
            size = 0;
            limit = NO_ROOM;
            for (int record = 0; record < records; record += oldForm == QUADS ? 1 : 2) {
                long at = from + (long) record * RECORD_BYTES;
                if (oldForm == QUADS) {
                    appendBetween(at, at + 4, at + 8, at + 12, memGetInt(at + COLOR_OFFSET));
                } else {
                    appendCells(at, oldForm);
                }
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

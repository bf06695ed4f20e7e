package dev.gesso.internal.geometry;

import static dev.gesso.internal.geometry.MeshShape.GLYPHS;
import static dev.gesso.internal.geometry.MeshShape.GLYPH_BYTES;
import static dev.gesso.internal.geometry.MeshShape.HOLLOW_SLICES;
import static dev.gesso.internal.geometry.MeshShape.QUADS;
import static dev.gesso.internal.geometry.MeshShape.RECORD_BYTES;
import static dev.gesso.internal.geometry.MeshShape.SLICES;
import static dev.gesso.internal.geometry.MeshShape.TRIANGLES;

import dev.gesso.check.internal.Checks;
import dev.gesso.guard.internal.ThreadGuard;
import dev.gesso.internal.memory.Memory;
import dev.gesso.internal.memory.Memory.Extent;
import dev.gesso.internal.memory.OffHeapBuffer;
import dev.gesso.internal.util.Words;
import dev.gesso.texture.Sprite;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A mesh that is being built: the storage behind a {@code VertexHelper}.
 *
 * <p>The mesh stays in the most compact <em>form</em> that can hold it: glyphs, nine-slices, quads, or at last a {@link TriangleMesh}. In a
 * rebuild, the compact forms are written straight over the graphic's last mesh in the {@link GeometryArena}. Once the new mesh is
 * larger or of another form, it moves to this buffer's scratch memory.
 *
 * <p>Room is checked once for each primitive. Making room holds the thread guard, so that a parallel stream which fills a mesh is
 * refused before it can move the memory.
 */
public final class MeshBuffer {
    public static final int MAX_VERTICES = 1 << 20;
    public static final int MAX_TRIANGLES = 1 << 21;

    /** The most quads in a text's mesh: eight for each character, which may need several glyphs, an underline and copies. */
    static final int MAX_GLYPH_QUADS = 8 * Checks.MAX_TEXT_LENGTH;

    static final int NO_ROOM = -1;

    // Where a quad's fields are in its record, in bytes. A y follows its x, and a corner's uv lies UV bytes after its
    // position.
    static final int MIN = 0;
    static final int MAX = 8;
    static final int UV = 16;
    static final int COLOR = 32;
    static final int FLAGS = 36;

    /** The form of a UI's buffer between rebuilds. It has the bit {@link #COPIES_DEFERRED}, so one test finds either. */
    private static final int CLOSED = -1;

    /** A bit of the form while copies are deferred, so that every call takes its slow path, which makes them first. */
    private static final int COPIES_DEFERRED = 8;

    /** So few that the mesh and its copies cannot pass {@link #MAX_VERTICES}: a record of a nine-slice counts as 18. */
    private static final int MAX_BYTES_TO_DEFER = MAX_VERTICES / (5 * 18) * RECORD_BYTES;

    private static final int LEAST_SCRATCH_BYTES = 16 * RECORD_BYTES;

    final TriangleMesh triangleMesh = new TriangleMesh();

    int form = QUADS;

    /** The address of the compact records. */
    long base;

    /** How many bytes of them there are. */
    int size;

    /** How many bytes fit at {@link #base}. */
    int limit = NO_ROOM;

    /** While the mesh lies over the last one in the arena and has its form, that one's size. Otherwise {@link #NO_ROOM}. */
    int lastSize = NO_ROOM;

    // The deferred copies.
    int copyCount;
    float copyX;
    float copyY;
    int copyColor;
    boolean copyMultipliesAlpha;

    /** The most quads while the mesh is compact. A text raises it until the mesh is closed. */
    int maxQuads = MAX_VERTICES / 4;

    /** Set only in the buffer that a UI lends. No other holds glyphs, whose numbers mean nothing outside that UI. */
    @Nullable GlyphReader glyphs;

    private final OffHeapBuffer scratch = new OffHeapBuffer("a mesh's scratch memory", LEAST_SCRATCH_BYTES);

    /** Holds nine-slices or glyphs while they are cut into quads. */
    private final OffHeapBuffer spare = new OffHeapBuffer("a mesh's spare memory", 2 * RECORD_BYTES);

    /** What {@link #base} points into: the scratch memory or a slot. It is kept up only under {@link Memory#CHECKED}. */
    Extent home = scratch;

    private boolean mayDeferCopies;
    private boolean defersColor;
    private int deferredColor;
    private ThreadGuard threads = new ThreadGuard("VertexHelper");

    /** Takes the guard of the UI that lends this buffer, which a rebuild holds already. */
    public void shareGuard(ThreadGuard guard) {
        threads = guard;
    }

    /** Adds an axis-aligned quad whose numbers are known to be finite. */
    public void addQuad(float x0, float y0, float x1, float y1, float u0, float v0, float u1, float v1, int color) {
        // Read once, so that the offset that is checked is the one that is used, whatever another thread does to the
        // field.
        int at = size;
        if (form != QUADS || at >= limit) {
            at = makeRoom(QUADS, 1);
            if (at == NO_ROOM) {
                triangleMesh.addQuad(x0, y0, x1, y1, u0, v0, u1, v1, color);
                return;
            }
        }
        size = at + RECORD_BYTES;
        putQuad(home, base + at, x0, y0, x1, y1, u0, v0, u1, v1, color);
    }

    /** Adds a sprite as a nine-slice, given its outer edges and then its inner ones, which are known to be finite. */
    public void addSlice(
            float x0,
            float y0,
            float x1,
            float y1,
            float left,
            float bottom,
            float right,
            float top,
            Sprite sprite,
            boolean fillCenter,
            int color) {
        int wanted = fillCenter ? SLICES : HOLLOW_SLICES;
        int at = size;
        if (form != wanted || at + RECORD_BYTES >= limit) {
            at = makeRoom(wanted, 2);
        }
        Extent target = at == NO_ROOM ? spare : home;
        long outer = at == NO_ROOM ? spare.address() : base + at;
        putQuad(target, outer, x0, y0, x1, y1, sprite.u0(), sprite.v0(), sprite.u1(), sprite.v1(), color);
        float u0 = sprite.innerU0();
        float v0 = sprite.innerV0();
        putQuad(
                target,
                outer + RECORD_BYTES,
                left,
                bottom,
                right,
                top,
                u0,
                v0,
                sprite.innerU1(),
                sprite.innerV1(),
                color);
        if (at == NO_ROOM) {
            addCells(spare, outer, wanted);
        } else {
            size = at + 2 * RECORD_BYTES;
        }
    }

    /** Puts one copy behind the mesh, or four along the diagonals. After {@link #deferCopies}, they may be left to the shader. */
    public void addDiagonalCopies(int count, float x, float y, int color, boolean multiplyAlpha) {
        requireOpen();
        copyCount = count;
        copyX = x;
        copyY = y;
        copyColor = color;
        copyMultipliesAlpha = multiplyAlpha;
        if (mayDeferCopies && form != TRIANGLES && size <= MAX_BYTES_TO_DEFER) {
            form |= COPIES_DEFERRED;
        } else {
            makeDiagonalCopies();
        }
    }

    /** Puts copies behind the mesh, which stays compact if it is. The offsets are known to be finite pairs. */
    public void addCopies(float[] offsets, float scaleX, float scaleY, int color, boolean multiplyAlpha) {
        try (var held = threads.hold()) {
            expandGlyphs();
            applyDeferredColor();
            long bytes = (long) size * (offsets.length / 2 + 1);
            if (form == TRIANGLES) {
                MeshCopies.ofTriangles(triangleMesh, offsets, scaleX, scaleY, color, multiplyAlpha);
                return;
            }
            if (bytes > limit) {
                requireVertexCount(vertexCount() * (offsets.length / 2 + 1L), 4 * maxQuads);
                moveToScratch((int) bytes / RECORD_BYTES);
            }
            MeshCopies.ofRecords(this, offsets, scaleX, scaleY, color, multiplyAlpha);
            size = (int) bytes;
        }
    }

    /** From now on, diagonal copies are made only if something else is done to the mesh. {@link #takeDeferredCopies} must follow. */
    public void deferCopies() {
        mayDeferCopies = true;
    }

    /** Returns how many copies are still deferred, for {@link Copies} to keep, and leaves the mesh without them. */
    public int takeDeferredCopies() {
        mayDeferCopies = false;
        int count = (form & COPIES_DEFERRED) != 0 ? copyCount : 0;
        form &= ~COPIES_DEFERRED;
        return count;
    }

    /** Notes that the mesh is to be multiplied by a colour, which the shader can do. {@link #takeDeferredColor} must follow. */
    public void deferColor(int color) {
        defersColor = true;
        deferredColor = color;
    }

    /** Multiplies the mesh now, if that is still to be done. Deferred copies stay so. */
    public void applyDeferredColor() {
        if (defersColor) {
            defersColor = false;
            MeshColors.multiply(this, form & ~COPIES_DEFERRED, deferredColor);
        }
    }

    /** Returns whether the colour is still deferred, and so is left to the shader. */
    public boolean takeDeferredColor() {
        boolean deferred = defersColor;
        defersColor = false;
        return deferred;
    }

    /** Returns the mesh as vertices and indices, converting it for good if it was compact. */
    public TriangleMesh triangles() {
        if (form != TRIANGLES) {
            requireOpen();
            // A vertex has no flag to keep its own colour from the shader's.
            if (defersColor && MeshColors.keepsAnyRgb(this)) {
                applyDeferredColor();
            }
            convertTo(TRIANGLES);
        }
        return triangleMesh;
    }

    public int vertexCount() {
        return form == TRIANGLES ? triangleMesh.vertexCount() : 4 * quadCount();
    }

    public int indexCount() {
        return form == TRIANGLES ? triangleMesh.indexCount() : 6 * quadCount();
    }

    public void clear() {
        requireOpen();
        if (form == TRIANGLES) {
            form = QUADS;
        }
        size = 0;
    }

    /** Throws if a rebuild is using the buffer. */
    public void requireClosed() {
        if (form != CLOSED) {
            throw new IllegalStateException("A graphic cannot be rebuilt while another one's mesh is being built");
        }
    }

    /** Makes every call fail until the arena next opens the buffer, so that a helper which a program kept cannot reach the arena. */
    public void close() {
        form = CLOSED;
        maxQuads = MAX_VERTICES / 4;
    }

    public static void requireFinite(float a, float b, float c, float d) {
        if (!Float.isFinite((a + b) - (c + d))) {
            throw notFinite(a, b, c, d);
        }
    }

    static void requireVertexCount(long vertices, int most) {
        if (vertices > most) {
            throw new IllegalStateException("A mesh holds at most " + most + " vertices");
        }
    }

    /** Throws if the buffer is closed, and makes any deferred copies. Every call but an append that fits starts with this. */
    void requireOpen() {
        if ((form & COPIES_DEFERRED) != 0) {
            if (form == CLOSED) {
                throw new IllegalStateException(
                        "This VertexHelper was lent for one rebuild and cannot be kept; make your own with new VertexHelper()");
            }
            form &= ~COPIES_DEFERRED;
            makeDiagonalCopies();
        }
    }

    /** Turns any glyphs into quads, which mean the same in any graphic of any UI. It throws if the buffer is closed. */
    public void expandGlyphs() {
        requireOpen();
        if (form == GLYPHS) {
            convertTo(QUADS);
        }
    }

    /** Makes room for more glyphs or styles, or returns false if this mesh cannot hold any. */
    boolean reserveGlyphs(int count) {
        int bytes = size + count * GLYPH_BYTES;
        return (form == GLYPHS && bytes <= limit) || (glyphs != null && makeRoomForGlyphs(bytes));
    }

    /** Sets the flags of the quad that has just been added. Triangles have none. */
    void flagLastQuad(int flags) {
        if (flags != 0 && form == QUADS) {
            Memory.putInt(home, base + size - RECORD_BYTES + FLAGS, flags);
        }
    }

    /** Returns the shape of a compact mesh. */
    int shape() {
        return MeshShape.of(form, 0, form == GLYPHS ? size / GLYPH_BYTES : size / RECORD_BYTES);
    }

    boolean isOutOfArena() {
        return form == CLOSED || base == scratch.address();
    }

    /** Moves an open mesh out of the arena, whose slots are about to change. */
    void leaveArena() {
        if (!isOutOfArena()) {
            moveToScratch(records());
        }
    }

    /** Replaces the mesh by a copy of compact records. */
    void load(int newForm, Extent source, long address, int records) {
        clear();
        moveToScratch(records);
        form = newForm;
        size = records * RECORD_BYTES;
        Memory.copy(source, address, scratch, base, size);
    }

    int records() {
        return MeshShape.records(size);
    }

    /** Gives an empty mesh room, so that a graphic's first quad takes the same road as those of its later rebuilds. */
    void startInScratch() {
        if (Memory.CHECKED) {
            home = scratch;
        }
        base = scratch.address();
        limit = LEAST_SCRATCH_BYTES;
    }

    /** Moves the mesh to scratch memory, if it is not there, with room for so many records. */
    void moveToScratch(int records) {
        assert records * RECORD_BYTES >= size;
        boolean there = base == scratch.address();
        scratch.reserve(records * RECORD_BYTES, there ? size : 0);
        if (size > 0 && !there) {
            Memory.copy(home, base, scratch, scratch.address(), size);
        }
        startInScratch();
        limit = Math.min(scratch.capacity() / RECORD_BYTES, maxQuads) * RECORD_BYTES;
        lastSize = NO_ROOM;
    }

    private int quadCount() {
        expandGlyphs();
        return MeshShape.entries(shape());
    }

    private boolean makeRoomForGlyphs(int bytes) {
        try (var held = threads.hold()) {
            requireOpen();
            if (form == TRIANGLES || (size > 0 && form != GLYPHS)) {
                return false;
            }
            requireVertexCount(4L * (bytes / GLYPH_BYTES), 4 * maxQuads);
            moveToScratch(MeshShape.records(bytes));
            form = GLYPHS;
            return true;
        }
    }

    /** Makes room for more records of a form, and returns their offset, or {@link #NO_ROOM} if the mesh needs a more general form. */
    private int makeRoom(int wanted, int records) {
        try (var held = threads.hold()) {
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

    private void makeDiagonalCopies() {
        addCopies(
                copyCount == 1 ? MeshCopies.SHADOW : MeshCopies.OUTLINE, copyX, copyY, copyColor, copyMultipliesAlpha);
    }

    private void convertTo(int newForm) {
        try (var held = threads.hold()) {
            int oldForm = form;
            int bytes = size;
            Extent source = home;
            long from = base;
            if (newForm == QUADS) {
                // The quads will overwrite the records that they come from.
                spare.reserve(bytes, 0);
                Memory.copy(source, from, spare, spare.address(), bytes);
                source = spare;
                from = spare.address();
            } else {
                triangleMesh.clear();
            }
            form = newForm;
            size = 0;
            limit = NO_ROOM;
            lastSize = NO_ROOM;
            if (oldForm == GLYPHS) {
                Objects.requireNonNull(glyphs).start(source, from, bytes);
                glyphs.addQuadsTo(this);
                return;
            }
            for (long at = from; at < from + bytes; at += oldForm == QUADS ? RECORD_BYTES : 2 * RECORD_BYTES) {
                if (oldForm == QUADS) {
                    addBetween(
                            source, at + MIN, at + MIN + 4, at + MAX, at + MAX + 4, Memory.getInt(source, at + COLOR));
                } else {
                    addCells(source, at, oldForm);
                }
            }
        }
    }

    /** Adds a quad for each cell of a stored nine-slice. */
    private void addCells(Extent source, long slice, int sliceForm) {
        for (int nth = 0; nth < MeshShape.cells(sliceForm); nth++) {
            int cell = MeshShape.cell(sliceForm, nth);
            addBetween(
                    source,
                    gridLine(slice, cell / 3),
                    gridLine(slice + 4, cell % 3),
                    gridLine(slice, cell / 3 + 1),
                    gridLine(slice + 4, cell % 3 + 1),
                    Memory.getInt(source, slice + COLOR));
        }
    }

    /** Returns the address of a nine-slice's first, second, third or fourth line along one axis. */
    private static long gridLine(long outerMin, int line) {
        return outerMin + (line == 1 || line == 2 ? RECORD_BYTES : 0) + (line >= 2 ? MAX : MIN);
    }

    /** Adds the quad between four stored edges, given by their addresses. */
    private void addBetween(Extent source, long left, long bottom, long right, long top, int color) {
        addQuad(
                Memory.getFloat(source, left),
                Memory.getFloat(source, bottom),
                Memory.getFloat(source, right),
                Memory.getFloat(source, top),
                Memory.getFloat(source, left + UV),
                Memory.getFloat(source, bottom + UV),
                Memory.getFloat(source, right + UV),
                Memory.getFloat(source, top + UV),
                color);
    }

    static void putQuad(
            Extent to,
            long at,
            float x0,
            float y0,
            float x1,
            float y1,
            float u0,
            float v0,
            float u1,
            float v1,
            int color) {
        Memory.putFloat(to, at, x0);
        Memory.putFloat(to, at + 4, y0);
        Memory.putFloat(to, at + 8, x1);
        Memory.putFloat(to, at + 12, y1);
        Memory.putFloat(to, at + 16, u0);
        Memory.putFloat(to, at + 20, v0);
        Memory.putFloat(to, at + 24, u1);
        Memory.putFloat(to, at + 28, v1);
        Memory.putLong(to, at + COLOR, Words.pair(color, 0));
    }

    private static IllegalArgumentException notFinite(float a, float b, float c, float d) {
        return new IllegalArgumentException(
                "Vertex data must be finite, but is (%s, %s, %s, %s)".formatted(a, b, c, d));
    }
}

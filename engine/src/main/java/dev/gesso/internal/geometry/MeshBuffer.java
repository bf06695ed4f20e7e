package dev.gesso.internal.geometry;

import static dev.gesso.frame.DrawFormat.FILL_TRIMMED;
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
import org.jspecify.annotations.Nullable;

/**
 * A mesh that is being built: the storage behind a {@code VertexHelper}.
 *
 * <p>The mesh stays in the most compact <em>form</em> that can hold it: glyphs, a fill, tiles, nine-slices, quads, or at last a {@link TriangleMesh}. In a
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

    /** In the second record of a tiled nine-slice, in place of the colour and the flags. */
    static final int TILE_COUNTS = 32;

    /** The form of a UI's buffer between rebuilds. It has the bit {@link #INTERCEPTED}, so one test finds either. */
    private static final int CLOSED = -1;

    /** A bit of the form while {@link #effects} may be waiting, so that every call takes its slow path, which carries them out first. */
    private static final int INTERCEPTED = 1 << MeshShape.FORM_BITS;

    /** The {@link #limit} of a mesh that has been converted, until it next has a quad. Like {@link #NO_ROOM}, it lets nothing fit. */
    private static final int CONVERTED = -2;

    private static final int LEAST_SCRATCH_BYTES = 16 * RECORD_BYTES;

    public final MeshEffects effects = new MeshEffects(this);

    final TriangleMesh triangleMesh = new TriangleMesh();

    /** Where a radial fill that has become vertices ends, if {@link #hasCut}. */
    final RadialCut cut = new RadialCut();

    boolean hasCut;

    int form = QUADS;

    /** The address of the compact records. */
    long base;

    /** How many bytes of them there are. */
    int size;

    /** How many bytes fit at {@link #base}. */
    int limit = NO_ROOM;

    /** While the mesh lies over the last one in the arena and has its form, that one's size. Otherwise {@link #NO_ROOM}. */
    int lastSize = NO_ROOM;

    /** The most quads while the mesh is compact. A text raises it until the mesh is closed. */
    int maxQuads = MAX_VERTICES / 4;

    /** Set only in the buffer that a UI lends. No other holds glyphs, whose numbers mean nothing outside that UI. */
    @Nullable GlyphReader glyphs;

    private final OffHeapBuffer scratch = new OffHeapBuffer("a mesh's scratch memory", LEAST_SCRATCH_BYTES);

    private final RecordExpander expander = new RecordExpander(this);

    /** Holds records while they are cut into quads. */
    private final OffHeapBuffer spare = new OffHeapBuffer("a mesh's spare memory", 2 * RECORD_BYTES);

    /** What {@link #base} points into: the scratch memory or a slot. It is kept up only under {@link Memory#CHECKED}. */
    Extent home = scratch;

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
        addSlice(wanted, x0, y0, x1, y1, left, bottom, right, top, sprite, color, 0);
    }

    /** Does as {@link #addSlice} for an untrimmed sprite whose middle repeats so many times across and up. */
    public void addTiles(
            float x0,
            float y0,
            float x1,
            float y1,
            float left,
            float bottom,
            float right,
            float top,
            Sprite sprite,
            float across,
            float up,
            boolean fillCenter,
            int color) {
        int wanted = !fillCenter
                ? MeshShape.HOLLOW_TILED_SLICES
                : sprite.hasBorder() ? MeshShape.TILED_SLICES : MeshShape.TILES;
        long counts = Words.floats(across, up);
        addSlice(wanted, x0, y0, x1, y1, left, bottom, right, top, sprite, color, counts);
    }

    /** Returns what adds tiles to this mesh one by one. */
    public TileExpander tiles() {
        return expander.tiles;
    }

    /**
     * Adds a filled sprite.
     *
     * @param x0 this and the next three are the edges of what is left of the sprite after trimming, and are known to be finite
     * @param flags from {@link FillFlags}
     */
    public void addFill(float x0, float y0, float x1, float y1, Sprite sprite, int flags, int color) {
        int wanted = FillFlags.quarters(flags) == 0 ? MeshShape.LINEAR_FILL : MeshShape.RADIAL_FILL;
        int bytes = sprite.isTrimmed() ? 2 * RECORD_BYTES : RECORD_BYTES;
        int at = size;
        if (form != wanted || at != 0 || bytes > limit) {
            at = makeRoom(wanted, bytes / RECORD_BYTES);
        }
        Extent target = at == NO_ROOM ? spare : home;
        long record = at == NO_ROOM ? spare.address() : base + at;
        long last = Words.pair(color, sprite.isTrimmed() ? flags | FILL_TRIMMED : flags);
        putRecord(target, record, x0, y0, x1, y1, sprite.u0(), sprite.v0(), sprite.u1(), sprite.v1(), last);
        if (sprite.isTrimmed()) {
            putUntrimmedPart(target, record + RECORD_BYTES, sprite);
        }
        finishAdding(wanted, at, bytes);
    }

    /** Puts copies behind the mesh, which stays compact if it is. The offsets are known to be finite pairs. */
    public void addCopies(float[] offsets, float scaleX, float scaleY, int color, boolean multiplyAlpha) {
        try (var held = threads.hold()) {
            expand();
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

    /** Notes that the mesh is to be multiplied by a colour, which the shader can do. {@link #takeDeferredColor} must follow. */
    public void deferColor(int color) {
        defersColor = true;
        deferredColor = color;
    }

    /** Multiplies the mesh now, if that is still to be done. Effects that are waiting go on doing so. */
    public void applyDeferredColor() {
        if (defersColor) {
            defersColor = false;
            MeshColors.multiply(this, form & ~INTERCEPTED, deferredColor);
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
            if (defersColor && form != TRIANGLES && MeshColors.keepsAnyRgb(this)) {
                applyDeferredColor();
            }
            // A gradient that was waiting has converted it.
            if (form != TRIANGLES) {
                convertTo(TRIANGLES);
            }
        }
        return triangleMesh;
    }

    public int vertexCount() {
        expand();
        return form == TRIANGLES ? triangleMesh.vertexCount() : 4 * MeshShape.entriesPerCopy(shape());
    }

    public int indexCount() {
        expand();
        return form == TRIANGLES ? triangleMesh.indexCount() : 6 * MeshShape.entriesPerCopy(shape());
    }

    public void clear() {
        requireOpen();
        if (form == TRIANGLES) {
            form = QUADS;
        }
        size = 0;
        limit = Math.max(limit, NO_ROOM);
        // A modifier that clears a mesh usually puts its vertices back.
        hasCut &= effects.isDeferring();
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

    /** Throws if the buffer is closed, and carries out any effects that are waiting. Every call but an append that fits starts with this. */
    void requireOpen() {
        if ((form & INTERCEPTED) != 0) {
            if (form == CLOSED) {
                throw new IllegalStateException(
                        "This VertexHelper was lent for one rebuild and cannot be kept; make your own with new VertexHelper()");
            }
            form &= ~INTERCEPTED;
            effects.flush();
        }
    }

    /** Leaves the mesh as quads, nine-slices or triangles, which mean the same in any graphic of any UI. It throws if the buffer is closed. */
    public void expand() {
        requireOpen();
        if (form >= GLYPHS) {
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

    /** Does as {@link #expand} to a finished mesh, whose effects are left to the shader if they still can be. */
    public void expandWithEffects() {
        // A radial fill may become triangles, which leave it none.
        if (form == MeshShape.RADIAL_FILL) {
            effects.flush();
        }
        expand();
    }

    /** Returns whether the mesh is tiles or a fill, which leave a part of their work to the fragment shader. */
    public boolean isTiledOrFilled() {
        return MeshShape.isTiled(form) || MeshShape.isFill(form);
    }

    /** Returns the ray at which the mesh's vertices end, if they are those of a radial fill. */
    public @Nullable RadialCut cut() {
        return hasCut && form == TRIANGLES ? cut : null;
    }

    /** Returns the shape of a compact mesh. */
    int shape() {
        return MeshShape.of(form, effects.shapeBits(), form == GLYPHS ? size / GLYPH_BYTES : size / RECORD_BYTES);
    }

    /** Has the next call on a compact mesh go through {@link MeshEffects#flush}. Returns false for any other mesh. */
    boolean intercept() {
        if (form == TRIANGLES || form == CLOSED) {
            return false;
        }
        form |= INTERCEPTED;
        return true;
    }

    void stopIntercepting() {
        form &= ~INTERCEPTED;
    }

    /** Returns whether the mesh is one quad, nine-slice or linear fill. */
    boolean isOneUprightPiece() {
        return switch (form & ~INTERCEPTED) {
            case QUADS -> size == RECORD_BYTES;
            case SLICES, HOLLOW_SLICES -> size == 2 * RECORD_BYTES;
            default -> (form & ~INTERCEPTED) == MeshShape.LINEAR_FILL && size > 0;
        };
    }

    boolean isClosed() {
        return form == CLOSED;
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

    private void addSlice(
            int wanted,
            float x0,
            float y0,
            float x1,
            float y1,
            float left,
            float bottom,
            float right,
            float top,
            Sprite sprite,
            int color,
            long tileCounts) {
        int at = size;
        if (form != wanted || at + RECORD_BYTES >= limit) {
            at = makeRoom(wanted, 2);
        }
        Extent target = at == NO_ROOM ? spare : home;
        long outer = at == NO_ROOM ? spare.address() : base + at;
        putQuad(target, outer, x0, y0, x1, y1, sprite.u0(), sprite.v0(), sprite.u1(), sprite.v1(), color);
        putRecord(
                target,
                outer + RECORD_BYTES,
                left,
                bottom,
                right,
                top,
                sprite.innerU0(),
                sprite.innerV0(),
                sprite.innerU1(),
                sprite.innerV1(),
                tileCounts);
        finishAdding(wanted, at, 2 * RECORD_BYTES);
    }

    /** Takes in the records that were written at an offset, or else in the spare memory, since they could not join the mesh as they are. */
    private void finishAdding(int wanted, int at, int bytes) {
        if (at == NO_ROOM) {
            expander.add(wanted, spare, spare.address(), bytes);
        } else {
            size = at + bytes;
        }
    }

    private static void putUntrimmedPart(Extent to, long at, Sprite sprite) {
        float right = 1 - sprite.trimRight() / sprite.width();
        float top = 1 - sprite.trimTop() / sprite.height();
        putRecord(
                to,
                at,
                sprite.trimLeft() / sprite.width(),
                sprite.trimBottom() / sprite.height(),
                right,
                top,
                0,
                0,
                0,
                0,
                0);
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
            boolean joins = form == wanted && !MeshShape.isFill(form);
            if (size > 0 && !joins && form != QUADS) {
                convertTo(QUADS);
            }
            // A fill is one record only as the whole mesh, so not after another that came to nothing when it was
            // expanded.
            boolean followsExpansion = limit == CONVERTED && MeshShape.isFill(wanted);
            if (form == TRIANGLES || (size > 0 && form != wanted) || followsExpansion) {
                return NO_ROOM;
            }
            requireVertexCount(4L * MeshShape.entries(MeshShape.of(wanted, 0, records() + records)), 4 * maxQuads);
            int at = size;
            moveToScratch(at / RECORD_BYTES + records);
            form = wanted;
            return at;
        }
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
            limit = CONVERTED;
            lastSize = NO_ROOM;
            expander.add(oldForm, source, from, bytes);
        }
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
        putRecord(to, at, x0, y0, x1, y1, u0, v0, u1, v1, Words.pair(color, 0));
    }

    private static void putRecord(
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
            long lastWords) {
        Memory.putFloat(to, at, x0);
        Memory.putFloat(to, at + 4, y0);
        Memory.putFloat(to, at + 8, x1);
        Memory.putFloat(to, at + 12, y1);
        Memory.putFloat(to, at + 16, u0);
        Memory.putFloat(to, at + 20, v0);
        Memory.putFloat(to, at + 24, u1);
        Memory.putFloat(to, at + 28, v1);
        Memory.putLong(to, at + COLOR, lastWords);
    }

    private static IllegalArgumentException notFinite(float a, float b, float c, float d) {
        return new IllegalArgumentException(
                "Vertex data must be finite, but is (%s, %s, %s, %s)".formatted(a, b, c, d));
    }
}

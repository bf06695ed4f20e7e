package dev.gesso.internal.geometry;

import static dev.gesso.frame.DrawFormat.PAIR_WORDS;
import static dev.gesso.internal.geometry.MeshShape.GLYPHS;
import static dev.gesso.internal.geometry.MeshShape.RECORD_BYTES;
import static dev.gesso.internal.geometry.MeshShape.RECORD_WORDS;
import static dev.gesso.internal.geometry.MeshShape.TRIANGLES;

import dev.gesso.frame.Table;
import dev.gesso.internal.memory.Memory;
import dev.gesso.internal.table.RecordTable;
import dev.gesso.internal.util.Bounds;
import dev.gesso.internal.util.IntList;
import dev.gesso.internal.util.NoRoomException;
import dev.gesso.internal.util.Words;
import java.lang.ref.Reference;
import java.nio.ByteBuffer;
import java.util.Arrays;

/**
 * Stores every mesh of a UI in {@link Table#GEOMETRY}. An element's mesh has a <em>slot</em>, a run of records that it keeps while it fits.
 *
 * <p>Slots hold 1, 2, 3, 4, 6, 8, 12 and so on records, and freed ones wait in a list for their size. When the arena is full and
 * mostly free slots, it is compacted instead of grown.
 *
 * <p>A rebuild calls {@link #open}, fills the buffer, tries {@link #keepInPlace}, and if that fails calls {@link #store}.
 */
public final class GeometryArena {
    /** Is told whenever an element's mesh gets another {@link MeshShape} or starts at another record. */
    public interface SlotListener {
        void setMesh(int element, int shape, int firstRecord);
    }

    /** Receives texture coordinates. */
    public interface UvVisitor {
        void visit(float u, float v);
    }

    /** The most bytes of meshes in one UI. */
    private static final int MAX_BYTES = 96 << 20;

    private static final int MAX_RECORDS = MAX_BYTES / RECORD_BYTES;

    /** In {@link #lastMeshes}: nothing can be written in place, since the mesh is empty or made of triangles. */
    private static final long NO_MESH = Words.pair(0, MeshBuffer.NO_ROOM << MeshShape.FORM_BITS);

    private static final int EFFECTS_SHIFT = 27;
    private static final long OFFSET_MASK = (1 << EFFECTS_SHIFT) - 1;

    // The fields of an element's slot.
    private static final int FIRST = 0;
    private static final int CAPACITY = 1;
    private static final int SHAPE = 2;
    private static final int VERTICES = 3;
    private static final int FIELDS = 4;

    public final RecordTable records = new RecordTable(Table.GEOMETRY, 512);
    public final GlyphQuads glyphQuads = new GlyphQuads();

    private final GlyphReader glyphs = new GlyphReader(glyphQuads);
    private final IntList[] freeSlots = new IntList[2 * Integer.SIZE];
    private final MeshBuffer lent;
    private final SlotListener listener;
    private final SlotExtent lentSlot = new SlotExtent();
    private final SlotExtent otherSlot = new SlotExtent();
    private int[] slots = new int[0];
    private int usedRecords;

    /** Repeats what a rebuild needs of each slot, so that it reads one long: {@code size << 36 | form << 32 | effects << 27 | offset}, in bytes. */
    private long[] lastMeshes = new long[0];

    // A run is some adjoining meshes that were kept in place. These are the addresses of the latest.
    private long runStart;
    private long runEnd;

    /** The runs before it, as the low halves of their addresses. The first is empty, and each element can add one. */
    private long[] earlierRuns = new long[1];

    private int earlierRunCount;

    /** @param lent the buffer that is lent to each rebuild in turn */
    public GeometryArena(MeshBuffer lent, SlotListener listener) {
        this.lent = lent;
        this.listener = listener;
        Arrays.setAll(freeSlots, sizeClass -> new IntList());
        lent.glyphs = new GlyphReader(glyphQuads);
        lent.close();
    }

    public void ensureElements(int count) {
        if (slots.length < count * FIELDS) {
            slots = Arrays.copyOf(slots, count * FIELDS);
            earlierRuns = Arrays.copyOf(earlierRuns, count + 1);
            int known = lastMeshes.length;
            lastMeshes = Arrays.copyOf(lastMeshes, count);
            Arrays.fill(lastMeshes, known, count, NO_MESH);
        }
    }

    public int firstRecord(int element) {
        return slots[element * FIELDS + FIRST];
    }

    public int shape(int element) {
        return slots[element * FIELDS + SHAPE];
    }

    /** Returns whether what is waiting on a mesh is of the kinds that an element has already, so that it may be kept in place. */
    public boolean hasEffectsOf(int element, MeshBuffer mesh) {
        return (int) lastMeshes[element] >>> EFFECTS_SHIFT == mesh.effects.shapeBits();
    }

    /** Starts an empty mesh in the lent buffer, over an element's last one. {@link MeshBuffer#close} must follow. */
    public void open(MeshBuffer mesh, int element) {
        long last = lastMeshes[element];
        mesh.form = formOf(last);
        mesh.size = 0;
        mesh.hasCut = false;
        mesh.lastSize = (int) (last >> (Integer.SIZE + MeshShape.FORM_BITS));
        if (mesh.lastSize == MeshBuffer.NO_ROOM) {
            mesh.startInScratch();
            return;
        }
        mesh.base = recordOf(last);

        mesh.limit = mesh.lastSize;
        if (Memory.CHECKED) {
            mesh.home = lentSlot.moveTo(element);
        }
    }

    /**
     * Lets a mesh that has just been opened fill its whole slot in place, and have as many quads as a text can need. This is
     * for one whose number of quads keeps changing.
     */
    public void widen(MeshBuffer mesh, int element) {
        mesh.maxQuads = MeshBuffer.MAX_GLYPH_QUADS;
        if (liesInSlot(mesh, element)) {
            mesh.limit = slots[element * FIELDS + CAPACITY] * RECORD_BYTES;
        }
    }

    /**
     * Finishes the usual rebuild, whose mesh is in its slot already and has the shape that it had. Otherwise returns false, and
     * the caller goes on to {@link #store}. It makes no call, so {@link #markRuns} must follow before any element is kept again.
     */
    public boolean keepInPlace(MeshBuffer mesh) {
        if (mesh.size != mesh.lastSize) {
            return false;
        }
        // Graphics that were made together tend to lie together and to be rebuilt together, last first.
        if (mesh.base + mesh.size != runStart) {
            endRun();
            runEnd = mesh.base + mesh.size;
        }
        runStart = mesh.base;
        return true;
    }

    /** Brings the table's dirty bits up to date with the meshes that were kept in place. */
    public void markRuns() {
        endRun();
        for (int i = 1; i < earlierRunCount; i++) {
            int start = (int) earlierRuns[i];
            int bytes = Words.second(earlierRuns[i]) - start;
            records.dirty.mark((start - (int) records.address(0)) / RECORD_BYTES, MeshShape.records(bytes));
        }
        earlierRunCount = 0;
        runStart = 0;
    }

    private void endRun() {
        earlierRuns[earlierRunCount++] = Words.pair((int) runStart, (int) runEnd);
    }

    /**
     * Makes a mesh an element's own, and returns the channels that it used but were not enabled. A mesh that is refused
     * leaves the element as it was.
     */
    public int store(int element, MeshBuffer mesh, int enabledChannels) {
        mesh.requireOpen();
        if (mesh.form != TRIANGLES) {
            storeCompact(element, mesh);
            return 0;
        }
        TriangleMesh triangles = mesh.triangleMesh;
        int channels = triangles.usedChannels() & enabledChannels;
        int pairs = triangles.pairUp();
        if (pairs == 0) {
            clear(element);
            return 0;
        }
        int count = (triangles.packedWords(channels) + RECORD_WORDS - 1) / RECORD_WORDS;
        lent.leaveArena();
        triangles.pack(
                otherSlot.moveTo(element), reserve(element, count, MeshShape.of(TRIANGLES, channels, pairs)), channels);
        slots[element * FIELDS + VERTICES] = triangles.vertexCount();
        return triangles.usedChannels() & ~enabledChannels;
    }

    /** Gives an element's mesh a new amount if it is a fill and no mesh is being built. Otherwise returns false. */
    public boolean refill(int element, float amount) {
        long last = lastMeshes[element];
        if (!MeshShape.isFill(formOf(last)) || !lent.isClosed()) {
            return false;
        }
        long flags = recordOf(last) + MeshBuffer.FLAGS;
        Memory.putInt(records, flags, FillFlags.withAmount(Memory.getInt(records, flags), amount));
        records.dirty.mark((int) (last & OFFSET_MASK) / RECORD_BYTES);
        return true;
    }

    private static int formOf(long lastMesh) {
        return MeshShape.form(Words.second(lastMesh));
    }

    private long recordOf(long lastMesh) {
        return records.address(0) + (lastMesh & OFFSET_MASK);
    }

    /** Copies an element's mesh out. */
    void load(int element, MeshBuffer into) {
        int shape = shape(element);
        Memory.Extent slot = otherSlot.moveTo(element);
        long address = address(element);
        if (MeshShape.form(shape) == TRIANGLES) {
            into.clear();
            int vertices = slots[element * FIELDS + VERTICES];
            into.triangles().unpack(slot, address, MeshShape.count(shape), vertices, MeshShape.channels(shape));
        } else if (MeshShape.form(shape) == GLYPHS) {
            into.clear();
            int maxQuads = into.maxQuads;
            into.maxQuads = MeshBuffer.MAX_GLYPH_QUADS;
            readGlyphs(element).addQuadsTo(into);
            into.maxQuads = maxQuads;
        } else {
            into.load(MeshShape.form(shape), slot, address, MeshShape.count(shape));
        }
    }

    /** Finds the box round an element's mesh, in the plane of its own coordinates. */
    void measure(int element, Bounds box) {
        box.setEmpty();
        int shape = shape(element);
        Memory.Extent slot = otherSlot.moveTo(element);
        long mesh = address(element);
        if (MeshShape.form(shape) == TRIANGLES) {
            for (int corner = 0; corner < MeshShape.count(shape) * PAIR_WORDS; corner++) {
                include(box, slot, TriangleMesh.packedVertex(slot, mesh, corner));
            }
        } else if (MeshShape.form(shape) == GLYPHS) {
            for (GlyphReader glyph = readGlyphs(element); glyph.next(); ) {
                box.include(glyph.x0, glyph.y0);
                box.include(glyph.x1, glyph.y1);
            }
        } else if (MeshShape.isFill(MeshShape.form(shape))) {
            // A fill that shows anything is measured whole, so that a new amount leaves its box alone.
            if (FillFlags.amount(Memory.getInt(slot, mesh + MeshBuffer.FLAGS)) > 0) {
                include(box, slot, mesh + MeshBuffer.MIN);
                include(box, slot, mesh + MeshBuffer.MAX);
            }
        } else {
            for (long quad = mesh; quad < mesh + (long) MeshShape.count(shape) * RECORD_BYTES; quad += RECORD_BYTES) {
                include(box, slot, quad + MeshBuffer.MIN);
                include(box, slot, quad + MeshBuffer.MAX);
            }
        }
    }

    private GlyphReader readGlyphs(int element) {
        glyphs.start(otherSlot.moveTo(element), address(element), MeshShape.bytes(shape(element)));
        return glyphs;
    }

    private static void include(Bounds box, Memory.Extent slot, long point) {
        box.include(Memory.getFloat(slot, point), Memory.getFloat(slot, point + Float.BYTES));
    }

    /** Visits the first corner of each quad, or pair of triangles, of an element's mesh. */
    public void visitUvs(int element, UvVisitor visitor) {
        if (MeshShape.form(shape(element)) == GLYPHS) {
            for (GlyphReader glyph = readGlyphs(element); glyph.next(); ) {
                visitor.visit(glyph.u0, glyph.v0);
            }
            return;
        }
        Memory.Extent slot = otherSlot.moveTo(element);
        for (int i = 0; i < MeshShape.count(shape(element)); i++) {
            long uv = MeshShape.form(shape(element)) == TRIANGLES
                    ? TriangleMesh.packedVertex(slot, address(element), i * PAIR_WORDS) + TriangleMesh.U * Float.BYTES
                    : address(element) + (long) i * RECORD_BYTES + MeshBuffer.UV;
            visitor.visit(Memory.getFloat(slot, uv), Memory.getFloat(slot, uv + Float.BYTES));
        }
    }

    /** Has the mesh that is being built, if any, go through {@link #store}. */
    public void stopWritingInPlace() {
        lent.leaveArena();
    }

    /** Leaves an element with no mesh and no slot. */
    public void clear(int element) {
        lent.leaveArena();
        freeSlot(element * FIELDS);
        setShape(element, MeshShape.EMPTY);
    }

    private void storeCompact(int element, MeshBuffer mesh) {
        int count = mesh.records();
        if (count == 0) {
            clear(element);
            return;
        }
        if (liesInSlot(mesh, element) && suits(element, count)) {
            reserve(element, count, mesh.shape());
            return;
        }
        lent.leaveArena();
        try {
            long address = reserve(element, count, mesh.shape());
            Memory.copy(mesh.home, mesh.base, otherSlot.moveTo(element), address, mesh.size);
        } finally {
            Reference.reachabilityFence(mesh);
        }
    }

    private boolean liesInSlot(MeshBuffer mesh, int element) {
        return mesh.lastSize != MeshBuffer.NO_ROOM && mesh.base == address(element);
    }

    /** Gives an element a slot that suits a mesh, marks that much of it as changed, and returns its address. */
    private long reserve(int element, int count, int shape) {
        int slot = element * FIELDS;
        if (!suits(element, count)) {
            assert lent.isOutOfArena() : "A slot is about to change under the mesh that is being built";
            int sizeClass = sizeClass(count);
            int capacity = capacityOf(sizeClass);
            if (usedRecords - slots[slot + CAPACITY] + capacity > MAX_RECORDS) {
                throw new NoRoomException(
                        "The meshes of one Ui take at most " + (MAX_BYTES >> 20) + " MiB", this::usedRecords);
            }
            freeSlot(slot);
            slots[slot + FIRST] = freeSlots[sizeClass].isEmpty() ? append(capacity) : freeSlots[sizeClass].removeLast();
            slots[slot + CAPACITY] = capacity;
            usedRecords += capacity;
            slotChanged(element);
        }
        setShape(element, shape);
        records.dirty.mark(slots[slot + FIRST], count);
        return address(element);
    }

    private long address(int element) {
        return records.address(firstRecord(element));
    }

    /** Returns how many records the meshes' slots take. */
    public int usedRecords() {
        return usedRecords;
    }

    /** Returns whether a mesh fits the element's slot without wasting most of a large one. */
    private boolean suits(int element, int count) {
        int capacity = slots[element * FIELDS + CAPACITY];
        return count <= capacity && capacity <= 4 * count + 16;
    }

    private void setShape(int element, int shape) {
        if (shape(element) != shape) {
            slots[element * FIELDS + SHAPE] = shape;
            slotChanged(element);
        }
    }

    private void slotChanged(int element) {
        int shape = shape(element);
        int form = MeshShape.form(shape);
        int size = MeshShape.bytes(shape);
        int place = (MeshShape.effects(shape) << EFFECTS_SHIFT) | (firstRecord(element) * RECORD_BYTES);
        lastMeshes[element] =
                form == TRIANGLES || size == 0 ? NO_MESH : Words.pair(place, (size << MeshShape.FORM_BITS) | form);
        listener.setMesh(element, shape, firstRecord(element));
    }

    private void freeSlot(int slot) {
        int capacity = slots[slot + CAPACITY];
        if (capacity > 0) {
            freeSlots[sizeClass(capacity)].add(slots[slot + FIRST]);
            usedRecords -= capacity;
            slots[slot + FIRST] = 0;
            slots[slot + CAPACITY] = 0;
        }
    }

    private int append(int capacity) {
        markRuns();
        int end = records.size() + capacity;
        if ((end > records.capacity() && usedRecords < records.size() / 2) || end > MAX_RECORDS) {
            compact();
        }
        return records.append(capacity);
    }

    private void compact() {
        ByteBuffer old = records.restart(records.capacity());
        for (IntList free : freeSlots) {
            free.clear();
        }
        for (int slot = 0; slot < slots.length; slot += FIELDS) {
            int capacity = slots[slot + CAPACITY];
            if (capacity > 0) {
                int first = records.append(capacity);
                records.put(first, old, slots[slot + FIRST] * RECORD_BYTES, capacity * RECORD_BYTES);
                slots[slot + FIRST] = first;
                slotChanged(slot / FIELDS);
            }
        }
    }

    /** Returns the class of the smallest slot that holds so many records: 1, 2, 3, 4, 6, 8, 12, 16 and so on. */
    private static int sizeClass(int count) {
        if (count <= 2) {
            return count;
        }
        int power = 31 - Integer.numberOfLeadingZeros(count - 1);
        return 2 * power + (count > 3 << (power - 1) ? 2 : 1);
    }

    private static int capacityOf(int sizeClass) {
        return sizeClass <= 2 ? sizeClass : (2 + sizeClass % 2) << (sizeClass / 2 - 1);
    }

    /** The memory that an element's slot has at the time of a check. One object serves each element in turn, to make no garbage. */
    private final class SlotExtent implements Memory.Extent {
        private int element;

        SlotExtent moveTo(int newElement) {
            element = newElement;
            return this;
        }

        @Override
        public void check(long at, long bytes) {
            Memory.check(this, slots[element * FIELDS + CAPACITY], RECORD_BYTES, at - address(element), bytes);
        }

        @Override
        public String toString() {
            return "the slot of element " + element + " in " + records;
        }
    }
}

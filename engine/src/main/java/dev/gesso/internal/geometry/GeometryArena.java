package dev.gesso.internal.geometry;

import static dev.gesso.frame.DrawFormat.PAIR_WORDS;
import static dev.gesso.internal.geometry.MeshShape.RECORD_BYTES;
import static dev.gesso.internal.geometry.MeshShape.RECORD_WORDS;
import static dev.gesso.internal.geometry.MeshShape.TRIANGLES;
import static org.lwjgl.system.MemoryUtil.memCopy;

import dev.gesso.frame.Table;
import dev.gesso.internal.table.RecordTable;
import dev.gesso.internal.util.Bounds;
import dev.gesso.internal.util.IntList;
import dev.gesso.internal.util.NoRoomException;
import dev.gesso.internal.util.Words;
import java.lang.ref.Reference;
import java.nio.ByteBuffer;
import java.util.Arrays;

/**
 * Every mesh of a UI, each in a slot that stays put while the mesh fits.
 *
 * <p>Slots come in sizes that step by a half or a third, and freed ones wait in a list for their size. When the arena is
 * full and mostly free slots, it is compacted instead of grown.
 */
public final class GeometryArena {
    /** Is told whenever an element's mesh gets another {@link MeshShape} or starts at another record. */
    public interface SlotListener {
        void setMesh(int element, int shape, int firstRecord);
    }

    /** The most bytes of meshes in one UI. */
    public static final int MAX_BYTES = 96 << 20;

    private static final int MAX_RECORDS = MAX_BYTES / RECORD_BYTES;

    private static final long NO_MESH = (long) MeshBuffer.NO_ROOM << 32;
    private static final int COPIES_SHIFT = 28;

    /** Records are a multiple of 8 bytes long, which leaves an offset's low bits free. */
    private static final long OFFSET_MASK = (1 << COPIES_SHIFT) - 8;

    private static final int MAX_UNMARKED_RUNS = 256;

    // The fields of an element's slot.
    private static final int FIRST = 0;
    private static final int CAPACITY = 1;
    private static final int SHAPE = 2;
    private static final int VERTICES = 3;
    private static final int FIELDS = 4;

    public final RecordTable records = new RecordTable(Table.GEOMETRY, 512);

    private final IntList[] freeSlots = new IntList[2 * Integer.SIZE];
    private final MeshBuffer lent;
    private final SlotListener listener;
    private int[] slots = new int[0];
    private int usedRecords;

    /** All that a rebuild needs of each element's slot: {@code size << 32 | copies << 28 | offset | form}, in bytes. */
    private long[] lastMeshes = new long[0];

    // The addresses of the latest meshes to be kept in place, as long as they adjoin, and of such runs before them.
    private long runStart;
    private long runEnd;
    private final long[] earlierRuns = new long[2 * MAX_UNMARKED_RUNS];
    private int earlierRunsEnd;

    /** @param lent the mesh that is lent to each rebuild in turn */
    public GeometryArena(MeshBuffer lent, SlotListener listener) {
        this.lent = lent;
        this.listener = listener;
        Arrays.setAll(freeSlots, sizeClass -> new IntList());
        close(lent);
    }

    public void ensureElements(int count) {
        if (slots.length < count * FIELDS) {
            slots = Arrays.copyOf(slots, count * FIELDS);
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

    /** Returns the shape's count of copies from memory that a rebuild has just read. */
    int copies(int element) {
        return (int) lastMeshes[element] >>> COPIES_SHIFT;
    }

    public int touch(int element) {
        return firstRecord(element) + copies(element);
    }

    /** Points the lent mesh at an element's last one. {@link #close} must follow. */
    public void open(MeshBuffer mesh, int element) {
        mesh.requireClosed();
        openNext(mesh, element);
    }

    /** Does as {@link #open} for a loop that has the mesh to itself, and closes it once. Returns where the mesh lies. */
    public long openNext(MeshBuffer mesh, int element) {
        long last = lastMeshes[element];
        mesh.open(records.address(0) + (last & OFFSET_MASK), MeshShape.form((int) last), (int) (last >> 32));
        return mesh.base;
    }

    /**
     * Gives a mesh that has just been opened scratch memory if it has no slot. Its first quad would do so too, but the JIT would
     * then take that for common, and make every rebuild save its registers for the call.
     */
    public static void provideRoom(MeshBuffer mesh) {
        if (mesh.limit == MeshBuffer.NO_ROOM) {
            mesh.moveToScratch(1);
        }
    }

    /**
     * Lets a mesh that has just been opened fill its whole slot in place, and have as many quads as a text can need. This is
     * for one whose number of quads keeps changing, and it gives up {@link #keepInPlace}.
     */
    public void widen(MeshBuffer mesh, int element) {
        mesh.maxQuads = MeshBuffer.MAX_GLYPH_QUADS;
        if (mesh.form == MeshShape.QUADS && liesInSlot(mesh, element)) {
            // Still even, as in the arena, but equal to no size.
            mesh.limit = slots[element * FIELDS + CAPACITY] * RECORD_BYTES - 2;
        }
    }

    /**
     * Finishes the usual rebuild, whose mesh is in its slot already and has the shape that it had. Otherwise returns false, and
     * the caller goes on to {@link #store}.
     */
    public boolean keepInPlace(MeshBuffer mesh) {
        if (earlierRunsEnd == earlierRuns.length) {
            markRuns();
        }
        return keepInPlaceIfQuick(mesh, mesh.base);
    }

    /**
     * Does as {@link #keepInPlace}, but sometimes fails rather than make a call or run a loop. Even a rare one can have the JIT keep
     * the variables of the caller's loop on the stack.
     *
     * @param base where the mesh was opened, which saves loading it again
     */
    public boolean keepInPlaceIfQuick(MeshBuffer mesh, long base) {
        if (mesh.size != mesh.limit) {
            return false;
        }
        // Graphics that were made together tend to lie together and to be rebuilt together, last first.
        if (base + mesh.limit != runStart) {
            if (earlierRunsEnd == earlierRuns.length) {
                return false;
            }
            earlierRuns[earlierRunsEnd++] = runStart;
            earlierRuns[earlierRunsEnd++] = runEnd;
            runEnd = base + mesh.limit;
        }
        runStart = base;
        return true;
    }

    /** Comes before the first {@link #openNext}. */
    public static void requireClosed(MeshBuffer mesh) {
        mesh.requireClosed();
    }

    public static void close(MeshBuffer mesh) {
        mesh.close();
    }

    /** Brings the table's dirty bits up to date with the meshes that were kept in place. */
    public void markRuns() {
        if (earlierRunsEnd > 0) {
            // The first is the empty one that the last call left.
            for (int run = 2; run < earlierRunsEnd; run += 2) {
                mark(earlierRuns[run], earlierRuns[run + 1]);
            }
            mark(runStart, runEnd);
            earlierRunsEnd = 0;
            runStart = 0;
        }
    }

    private void mark(long start, long end) {
        records.dirty.mark((int) (start - records.address(0)) / RECORD_BYTES, (int) (end - start) / RECORD_BYTES);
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
        triangles.pack(reserve(element, count, MeshShape.of(TRIANGLES, channels, pairs)), channels);
        slots[element * FIELDS + VERTICES] = triangles.vertexCount();
        return triangles.usedChannels() & ~enabledChannels;
    }

    /** Copies an element's mesh out. */
    void load(int element, MeshBuffer into) {
        int shape = shape(element);
        long address = records.address(firstRecord(element));
        if (MeshShape.form(shape) == TRIANGLES) {
            into.reset();
            int vertices = slots[element * FIELDS + VERTICES];
            into.triangles().unpack(address, MeshShape.count(shape), vertices, MeshShape.channels(shape));
        } else {
            into.load(MeshShape.form(shape), address, MeshShape.count(shape));
        }
    }

    /** Finds the box round an element's mesh, in the plane of its own coordinates. */
    void measure(int element, Bounds box) {
        box.setEmpty();
        int shape = shape(element);
        int first = firstRecord(element);
        if (MeshShape.form(shape) == TRIANGLES) {
            for (int corner = 0; corner < MeshShape.count(shape) * PAIR_WORDS; corner++) {
                int vertex = (corner & -PAIR_WORDS) + records.getInt(first, corner);
                box.include(records.getFloat(first, vertex), records.getFloat(first, vertex + 1));
            }
        } else {
            for (int record = first; record < first + MeshShape.count(shape); record++) {
                box.include(records.getFloat(record, 0), records.getFloat(record, 1));
                box.include(records.getFloat(record, 2), records.getFloat(record, 3));
            }
        }
    }

    /** Sets how many copies the shader draws of a compact mesh. Storing or clearing the mesh makes it none again. */
    void setCopies(int element, int copies) {
        int shape = shape(element);
        if (MeshShape.form(shape) != TRIANGLES) {
            setShape(element, MeshShape.of(MeshShape.form(shape), copies, MeshShape.count(shape)));
        }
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
            reserve(element, count, MeshShape.of(mesh.form, 0, count));
            return;
        }
        lent.leaveArena();
        try {
            memCopy(mesh.base, reserve(element, count, MeshShape.of(mesh.form, 0, count)), mesh.size);
        } finally {
            Reference.reachabilityFence(mesh);
        }
    }

    private boolean liesInSlot(MeshBuffer mesh, int element) {
        return mesh.limit % 2 == 0 && mesh.base == records.address(firstRecord(element));
    }

    /** Gives an element a slot that suits a mesh, marks that much of it as changed, and returns its address. */
    private long reserve(int element, int count, int shape) {
        int slot = element * FIELDS;
        if (!suits(element, count)) {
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
        return records.address(slots[slot + FIRST]);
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
        int size = MeshShape.count(shape) * RECORD_BYTES;
        int place = (MeshShape.copies(shape) << COPIES_SHIFT) | (firstRecord(element) * RECORD_BYTES) | form;
        lastMeshes[element] = form == TRIANGLES || size == 0 ? NO_MESH : Words.pair(place, size);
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
}

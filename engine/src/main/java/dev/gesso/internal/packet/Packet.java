package dev.gesso.internal.packet;

import dev.gesso.frame.DrawList;
import dev.gesso.frame.FramePacket;
import dev.gesso.frame.GlyphUploads;
import dev.gesso.frame.ImageChanges;
import dev.gesso.frame.MaskList;
import dev.gesso.frame.Table;
import dev.gesso.internal.batch.Batches;
import dev.gesso.internal.clip.MaskBatches;
import dev.gesso.internal.glyph.GlyphUploadList;
import dev.gesso.internal.image.ImageList;
import dev.gesso.internal.memory.Memory;
import dev.gesso.internal.memory.OffHeapBuffer;
import dev.gesso.internal.table.RecordTable;
import dev.gesso.internal.util.IntList;
import java.nio.ByteBuffer;
import java.util.Objects;

/** A reusable frame packet. The lists that are public here are filled by the packages that own them. */
public final class Packet implements FramePacket {
    private static final int MIN_CAPACITY = 1 << 14;

    /** After so many uses in a row that needed under a quarter of its memory, a packet gives the memory back. */
    private static final int OVERSIZED_USES = 300;

    public final Batches batches = new Batches();
    public final MaskBatches masks = new MaskBatches();
    public final ImageList images = new ImageList();
    public final GlyphUploadList glyphs = new GlyphUploadList();

    private final PacketPool pool;
    private final IntList copies = new IntList();

    private final OffHeapBuffer data = new OffHeapBuffer("a packet", MIN_CAPACITY);

    /** Where each table starts, and then where the last ends. Packets share the array, so it is replaced and never changed. */
    int[] tableOffsets = {};

    private int size;
    private int oversizedUses;
    private long sequence;
    private boolean keyframe;
    private int screenWidth;
    private int screenHeight;
    private boolean open;

    Packet(PacketPool pool) {
        this.pool = pool;
    }

    void begin(long newSequence, boolean isKeyframe, int width, int height) {
        oversizedUses = data.capacity() > Math.max(MIN_CAPACITY, 4 * size) ? oversizedUses + 1 : 0;
        size = 0;
        if (oversizedUses > OVERSIZED_USES) {
            data.reallocate(MIN_CAPACITY, 0);
        }
        sequence = newSequence;
        keyframe = isKeyframe;
        screenWidth = width;
        screenHeight = height;

        copies.clear();
        open = true;
    }

    void reserve(int bytes) {
        data.reserve(size + bytes, size);
    }

    void addCopy(RecordTable table, int tableOffset, int firstRecord, int count) {
        int bytes = count * table.recordBytes();
        reserve(bytes);
        Memory.copy(table, table.address(firstRecord), data, data.address() + size, bytes);
        size += bytes;
        copies.add(tableOffset + firstRecord * table.recordBytes());
        copies.add(bytes);
    }

    @Override
    public long sequence() {
        return sequence;
    }

    @Override
    public boolean isKeyframe() {
        return keyframe;
    }

    @Override
    public int screenWidth() {
        return screenWidth;
    }

    @Override
    public int screenHeight() {
        return screenHeight;
    }

    @Override
    public int bufferSize() {
        return tableOffsets[tableOffsets.length - 1];
    }

    @Override
    @SuppressWarnings("EnumOrdinal") // The tables lie in the buffer in their declared order.
    public int tableOffset(Table table) {
        return tableOffsets[table.ordinal()];
    }

    @Override
    public ByteBuffer data() {
        return data.view(size);
    }

    @Override
    public int copyCount() {
        return copies.size() / 2;
    }

    @Override
    public int copyDestination(int copy) {
        return copies.get(2 * Objects.checkIndex(copy, copyCount()));
    }

    @Override
    public int copySize(int copy) {
        return copies.get(2 * Objects.checkIndex(copy, copyCount()) + 1);
    }

    @Override
    public ImageChanges images() {
        return images;
    }

    @Override
    public GlyphUploads glyphs() {
        return glyphs;
    }

    @Override
    public MaskList masks() {
        return masks;
    }

    @Override
    public DrawList drawList() {
        return batches;
    }

    @Override
    public long copiedBytes() {
        return (long) size + glyphs.texels().remaining() + images.copiedBytes();
    }

    @Override
    public void close() {
        if (open) {
            open = false;
            images.clear();
            pool.give(this);
        }
    }
}

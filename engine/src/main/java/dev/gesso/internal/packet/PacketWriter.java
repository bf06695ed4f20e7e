package dev.gesso.internal.packet;

import dev.gesso.frame.FramePacket;
import dev.gesso.internal.table.DirtyBits;
import dev.gesso.internal.table.RecordTable;
import java.util.concurrent.ThreadLocalRandom;

/** Lays the tables out end to end in the draw buffer, and copies what changed in them into packets. */
public final class PacketWriter implements DirtyBits.RunConsumer {
    /** Copying this many clean bytes costs less than starting another copy, and an upload stays within about three times what changed. */
    private static final int MAX_GAP_BYTES = 80;

    private static final int TABLE_ALIGNMENT = 16;

    private final PacketPool pool = new PacketPool();
    private final RecordTable[] tables;
    private int[] offsets;
    private Packet packet = pool.take();
    private int table;

    /** Starts at random, so that a number from another UI's packets cannot pass for one of this UI's. */
    private long sequence = ThreadLocalRandom.current().nextLong(FramePacket.NONE + 1, Long.MAX_VALUE / 2);

    /** @param tables in the order of {@link dev.gesso.frame.Table} */
    public PacketWriter(RecordTable... tables) {
        this.tables = tables;
        offsets = new int[tables.length + 1];
        pool.give(packet);
    }

    /** Starts the next packet, as a keyframe unless the renderer has applied the last. */
    public Packet begin(long appliedSequence, int screenWidth, int screenHeight) {
        boolean keyframe = appliedSequence != sequence;
        packet = pool.take();
        packet.begin(++sequence, keyframe, screenWidth, screenHeight);
        return packet;
    }

    public boolean hasChanges() {
        for (RecordTable records : tables) {
            if (!records.dirty.isEmpty()) {
                return true;
            }
        }
        return false;
    }

    /** Finishes the packet that was begun, once no table will change any more. */
    public void copyTables() {
        boolean everything = layOut() || packet.isKeyframe();
        packet.tableOffsets = offsets;
        if (everything) {
            packet.reserve(usedBytes());
        }
        for (table = 0; table < tables.length; table++) {
            RecordTable records = tables[table];
            if (!everything) {
                records.dirty.drain(MAX_GAP_BYTES / records.recordBytes(), this);
            } else if (records.size() > 0) {
                records.dirty.clear();
                accept(0, records.size());
            }
        }
    }

    @Override
    public void accept(int start, int end) {
        packet.addCopy(tables[table], offsets[table], start, end - start);
    }

    /** Moves the tables apart if one has outgrown its room, and returns whether it did. */
    private boolean layOut() {
        boolean fits = true;
        for (int i = 0; i < tables.length; i++) {
            fits &= tables[i].size() * tables[i].recordBytes() <= offsets[i + 1] - offsets[i];
        }
        if (fits) {
            return false;
        }
        // Moving the tables uploads everything, so even a small table gets a share of the total.
        int leastRoom = usedBytes() / 32;
        int[] old = offsets;
        offsets = new int[old.length];
        for (int i = 0; i < tables.length; i++) {
            int room =
                    Math.max(old[i + 1] - old[i], Math.max(leastRoom, tables[i].capacity() * tables[i].recordBytes()));
            offsets[i + 1] = offsets[i] + ((room + TABLE_ALIGNMENT - 1) & -TABLE_ALIGNMENT);
        }
        return true;
    }

    private int usedBytes() {
        int bytes = 0;
        for (RecordTable records : tables) {
            bytes += records.size() * records.recordBytes();
        }
        return bytes;
    }
}

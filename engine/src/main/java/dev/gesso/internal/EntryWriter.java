package dev.gesso.internal;

import static dev.gesso.frame.DrawFormat.BLOCK_ENTRIES;
import static dev.gesso.frame.DrawFormat.CHANNELS_SHIFT;
import static org.lwjgl.system.MemoryUtil.memGetLong;
import static org.lwjgl.system.MemoryUtil.memPutLong;

import dev.gesso.frame.Table;
import java.util.Arrays;

/** Turns a chunk's elements into blocks of entries, changing only the entries that differ. */
final class EntryWriter {
    final RecordTable records = new RecordTable(Table.ENTRIES, 8 * BLOCK_ENTRIES);

    private final IntList freeBlocks = new IntList();
    private long[] entries = new long[2 * BLOCK_ENTRIES];

    /** Lists a chunk's entries and runs; {@link #write} then stores the entries. */
    void list(Chunk chunk, GeometryArena geometry, int[] states, boolean evenIfCulled) {
        IntList runs = chunk.runs;
        runs.clear();
        int count = 0;
        int runState = 0;
        for (int i = 0; i < chunk.size; i++) {
            int element = chunk.elements[i];
            int state = states[element];
            int shape = geometry.shape(element);
            int added = MeshShape.entries(shape);
            if (added == 0 || (PipelineState.isCulled(state) && !evenIfCulled)) {
                continue;
            }
            if (count == 0) {
                runState = state;
            } else if (PipelineState.canShare(runState, state)) {
                runState |= state;
            } else {
                runs.add(runState);
                runs.add(count);
                runState = state;
            }
            if (count + added + BLOCK_ENTRIES > entries.length) {
                entries = Arrays.copyOf(entries, 2 * (count + added + BLOCK_ENTRIES));
            }
            int owner = (MeshShape.channels(shape) << CHANNELS_SHIFT) | element;
            int form = MeshShape.form(shape);
            int first = geometry.firstRecord(element);
            entries[count++] = Words.pair(owner, MeshShape.primitive(form, first, 0));
            for (int entry = 1; entry < added; entry++) {
                entries[count++] = Words.pair(owner, MeshShape.primitive(form, first, entry));
            }
        }
        if (count > 0) {
            runs.add(runState);
            runs.add(count);
        }
        chunk.entryCount = count;
    }

    void write(Chunk chunk) {
        IntList blocks = chunk.blocks;
        int blockCount = (chunk.entryCount + BLOCK_ENTRIES - 1) / BLOCK_ENTRIES;
        while (blocks.size() > blockCount) {
            freeBlocks.add(blocks.removeLast());
        }
        while (blocks.size() < blockCount) {
            blocks.add(freeBlocks.isEmpty() ? records.append(BLOCK_ENTRIES) / BLOCK_ENTRIES : freeBlocks.removeLast());
        }
        Arrays.fill(entries, chunk.entryCount, blockCount * BLOCK_ENTRIES, 0);
        for (int i = 0; i < blockCount; i++) {
            writeBlock(blocks.get(i) * BLOCK_ENTRIES, i * BLOCK_ENTRIES);
        }
    }

    private void writeBlock(int firstRecord, int firstEntry) {
        long address = records.address(firstRecord);
        int start = 0;
        while (start < BLOCK_ENTRIES && memGetLong(address + start * 8L) == entries[firstEntry + start]) {
            start++;
        }
        if (start == BLOCK_ENTRIES) {
            return;
        }
        int last = BLOCK_ENTRIES - 1;
        while (memGetLong(address + last * 8L) == entries[firstEntry + last]) {
            last--;
        }
        for (int i = start; i <= last; i++) {
            memPutLong(address + i * 8L, entries[firstEntry + i]);
        }
        records.dirty.mark(firstRecord + start, last - start + 1);
    }
}

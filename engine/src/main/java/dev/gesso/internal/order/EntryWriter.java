package dev.gesso.internal.order;

import static dev.gesso.frame.DrawFormat.BLOCK_ENTRIES;
import static dev.gesso.frame.DrawFormat.COPY_SHIFT;

import dev.gesso.internal.geometry.MeshShape;
import dev.gesso.internal.table.RecordTable;
import dev.gesso.internal.util.IntList;
import dev.gesso.internal.util.Words;
import java.util.Arrays;

/**
 * Turns a chunk's elements into blocks of entries, changing only the entries that differ.
 *
 * <p>A text's length keeps changing, so it keeps its <em>room</em>, the number of entries that it last needed, and fills the rest with
 * <em>slack</em>, entries that draw nothing. A label that goes from "100" to "99" and back then never moves its neighbours' entries.
 * A hidden element's room is all slack, unless that would waste most of its chunk or a draw.
 */
final class EntryWriter {
    /** No element has this summary, since none has that many entries. */
    static final long NO_SUMMARY = -1;

    private static final int SMALL_SLACK = 4;

    /** For each text, a bit for each copy that is drawn under it. */
    byte[] underlays = new byte[0];

    private final RecordTable records;
    private final IntList freeBlocks = new IntList();
    private long[] entries = new long[2 * BLOCK_ENTRIES];

    /** Two longs for each element, side by side to share a cache line: its <em>summary</em> (state and shape), and its first entry. */
    private long[] summaries = new long[0];

    /** For each element of a chunk with no common summary, the index of its first entry there, and its room. */
    private long[] places = new long[0];

    private boolean[] hidden = new boolean[0];
    private int hiddenCount;

    EntryWriter(RecordTable records) {
        this.records = records;
    }

    void ensureElements(int count) {
        summaries = Arrays.copyOf(summaries, 2 * count);
        underlays = Arrays.copyOf(underlays, count);
        hidden = Arrays.copyOf(hidden, count);
    }

    boolean isHidden(int element) {
        return hiddenCount > 0 && hidden[element];
    }

    /** Returns whether that is a change. */
    boolean setHidden(int element, boolean hide) {
        if (isHidden(element) == hide) {
            return false;
        }
        hidden[element] = hide;
        hiddenCount += hide ? 1 : -1;
        return true;
    }

    int entryCount(int element) {
        int shape = shape(element);
        return MeshShape.entries(shape) + MeshShape.entriesPerCopy(shape) * Integer.bitCount(underlays[element]);
    }

    int state(int element) {
        return stateOf(summaries[2 * element]);
    }

    void setState(int element, int state) {
        summaries[2 * element] = Words.pair(state, shape(element));
    }

    void setMesh(int element, int shape, int firstRecord) {
        summaries[2 * element] = Words.pair(state(element), shape);
        summaries[2 * element + 1] = firstEntry(element, shape, firstRecord);
    }

    /** Works out a chunk's entries and runs; {@link #write} then stores the entries. Only a layer's chunks leave elements out. */
    void list(Chunk chunk) {
        chunk.hiddenCount = chunk.isInLayer() ? countHidden(chunk) : 0;
        chunk.hiddenKeepRoom = !isMostlyHidden(chunk);
        listElements(chunk);
        if (chunk.runs.size() > 2) {
            // Here a hidden element may be all that there is to a batch.
            chunk.hiddenKeepRoom = false;
            if (chunk.hiddenCount > 0) {
                listElements(chunk);
            }
        }
    }

    private int countHidden(Chunk chunk) {
        int count = 0;
        for (int index = 0; hiddenCount > 0 && index < chunk.size; index++) {
            count += chunk.elements[index] != Chunk.HOLE && hidden[chunk.elements[index]] ? 1 : 0;
        }
        return count;
    }

    private static boolean isMostlyHidden(Chunk chunk) {
        return 4 * chunk.hiddenCount > 3 * chunk.count();
    }

    private void listElements(Chunk chunk) {
        chunk.runs.clear();
        chunk.commonSummary = chunk.isInLayer() && chunk.hiddenKeepRoom ? listAlike(chunk) : NO_SUMMARY;
        if (chunk.commonSummary != NO_SUMMARY) {
            chunk.entryCount = chunk.size;
            extendRuns(chunk.runs, stateOf(chunk.commonSummary), chunk.size);
            return;
        }
        int count = 0;
        for (int index = 0; index < chunk.size; index++) {
            int element = chunk.elements[index];
            if (element == Chunk.HOLE) {
                continue;
            }
            long summary = summaries[2 * element];
            int shape = shapeOf(summary);
            boolean text = PipelineState.isText(stateOf(summary));
            int added = text ? entryCount(element) : MeshShape.entries(shape);
            boolean blank = chunk.hiddenCount > 0 && hidden[element];
            if (chunk.isInLayer()) {
                if (element >= places.length) {
                    places = Arrays.copyOf(places, underlays.length);
                }
                if (PipelineState.isCulled(stateOf(summary)) || (blank && !chunk.hiddenKeepRoom)) {
                    continue;
                }
                added = text && suits(roomOf(element), added) ? roomOf(element) : added;
                places[element] = Words.pair(count, added);
            }
            if (added == 0) {
                continue;
            }
            int needed = count + added + BLOCK_ENTRIES;
            if (needed > entries.length) {
                entries = Arrays.copyOf(entries, 2 * needed);
            }
            listElement(element, text, blank, count, count + added);
            count += added;
            extendRuns(chunk.runs, stateOf(summary), count);
        }
        chunk.entryCount = count;
    }

    void write(Chunk chunk) {
        assert chunk.entryCount == (chunk.runs.isEmpty() ? 0 : chunk.runs.get(chunk.runs.size() - 1))
                : "Runs cover the entries";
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
            records.setLongs(blocks.get(i) * BLOCK_ENTRIES, entries, i * BLOCK_ENTRIES, BLOCK_ENTRIES);
        }
    }

    /** Replaces the entries of a text in a chunk that is otherwise up to date, and returns false if that cannot be done. */
    boolean patch(Chunk chunk, int element) {
        if (!hasRoom(element, entryCount(element))) {
            return false;
        }
        rewrite(chunk, element);
        return true;
    }

    /** Follows an element of a clean chunk being hidden or shown, and returns false if the chunk must be listed again for that. */
    boolean flip(Chunk chunk, int index, int element) {
        chunk.hiddenCount += hidden[element] ? 1 : -1;
        if (!chunk.hiddenKeepRoom || isMostlyHidden(chunk)) {
            return false;
        }
        if (chunk.commonSummary != NO_SUMMARY) {
            setEntry(chunk, index, hidden[element] ? 0 : summaries[2 * element + 1]);
        } else if (!PipelineState.isCulled(state(element)) && roomOf(element) > 0) {
            rewrite(chunk, element);
        }
        return true;
    }

    private void rewrite(Chunk chunk, int element) {
        int first = startOf(element);
        int room = roomOf(element);
        listElement(element, PipelineState.isText(state(element)), hidden[element], 0, room);
        for (int done = 0, count; done < room; done += count) {
            int inBlock = (first + done) % BLOCK_ENTRIES;
            count = Math.min(room - done, BLOCK_ENTRIES - inBlock);
            records.setLongs(
                    chunk.blocks.get((first + done) / BLOCK_ENTRIES) * BLOCK_ENTRIES + inBlock, entries, done, count);
        }
    }

    /**
     * A shortcut for {@link #setMesh} and {@link #patch} when a text has only gained or lost glyphs: it writes just the entries that
     * come or go. In any other case it does nothing and returns false.
     */
    boolean recount(Chunk chunk, int element, int shape, int firstRecord) {
        int oldShape = shape(element);
        long firstEntry = summaries[2 * element + 1];
        int count = MeshShape.entriesPerCopy(shape);
        if (MeshShape.copies(oldShape) + MeshShape.copies(shape) != 0
                || MeshShape.form(oldShape) != MeshShape.form(shape)
                || underlays[element] != 0
                || firstEntry != firstEntry(element, shape, firstRecord)
                || !hasRoom(element, count)) {
            return false;
        }
        summaries[2 * element] = Words.pair(state(element), shape);
        int oldCount = MeshShape.entriesPerCopy(oldShape);
        for (int i = Math.min(oldCount, count); i < Math.max(oldCount, count); i++) {
            long entry = firstEntry + Words.pair(0, MeshShape.primitiveStep(MeshShape.form(shape), i));
            setEntry(chunk, startOf(element) + i, i < count ? entry : 0);
        }
        return true;
    }

    /** Writes the one entry of an element just inserted in a clean chunk. Returns false unless it has the chunk's common summary. */
    boolean put(Chunk chunk, int index, int element) {
        if (summaries[2 * element] != chunk.commonSummary || isHidden(element)) {
            return false;
        }
        setEntry(chunk, index, summaries[2 * element + 1]);
        if (chunk.entryCount < chunk.size) {
            chunk.entryCount = chunk.size;
            chunk.runs.set(1, chunk.size);
        }
        return true;
    }

    /** Replaces a removed element's entry by slack. Returns false unless the chunk has a common summary. */
    boolean erase(Chunk chunk, int index) {
        if (chunk.commonSummary == NO_SUMMARY) {
            return false;
        }
        setEntry(chunk, index, 0);
        return true;
    }

    private void setEntry(Chunk chunk, int index, long entry) {
        records.overwrite(chunk.blocks.get(index / BLOCK_ENTRIES) * BLOCK_ENTRIES + index % BLOCK_ENTRIES, entry);
    }

    private static long firstEntry(int element, int shape, int firstRecord) {
        int owner = MeshShape.ownerBits(shape) | element;
        return Words.pair(owner, MeshShape.firstPrimitive(MeshShape.form(shape), firstRecord));
    }

    /** Returns whether an element is a text that is drawn, and whose room suits so many entries. */
    private boolean hasRoom(int element, int count) {
        int state = state(element);
        return PipelineState.isText(state)
                && !PipelineState.isCulled(state)
                && !isHidden(element)
                && suits(roomOf(element), count);
    }

    private int shape(int element) {
        return shapeOf(summaries[2 * element]);
    }

    private static int stateOf(long summary) {
        return (int) summary;
    }

    private static int shapeOf(long summary) {
        return (int) (summary >>> 32);
    }

    private int startOf(int element) {
        return (int) places[element];
    }

    private int roomOf(int element) {
        return (int) (places[element] >>> 32);
    }

    /** Slack costs the vertex shader a little, so it is never much more than half of what is drawn. */
    private static boolean suits(int room, int count) {
        return count > 0 && count <= room && room <= count + count / 2 + SMALL_SLACK;
    }

    /** Lists an element's copies, its underlays and itself, and then slack up to an end. A blank one has only the slack. */
    private void listElement(int element, boolean text, boolean blank, int start, int end) {
        if (blank) {
            Arrays.fill(entries, start, end, 0);
            return;
        }
        int shape = shape(element);
        long firstEntry = summaries[2 * element + 1];
        int at = start;
        for (int copy = 1; copy <= MeshShape.copies(shape); copy++) {
            at = listMesh(shape, firstEntry | ((long) copy << COPY_SHIFT), at);
        }
        for (int left = text ? underlays[element] : 0; left != 0; left &= left - 1) {
            at = listMesh(shape, firstEntry | ((long) Integer.numberOfTrailingZeros(left) << COPY_SHIFT), at);
        }
        for (at = listMesh(shape, firstEntry, at); at < end; at++) {
            entries[at] = 0;
        }
    }

    private int listMesh(int shape, long firstEntry, int at) {
        int count = MeshShape.entriesPerCopy(shape);
        entries[at] = firstEntry;
        for (int entry = 1; entry < count; entry++) {
            entries[at + entry] = firstEntry + Words.pair(0, MeshShape.primitiveStep(MeshShape.form(shape), entry));
        }
        return at + count;
    }

    /** Lists one entry for each index, holes too, if all elements have one summary and one entry. Returns that, or {@link #NO_SUMMARY}. */
    private long listAlike(Chunk chunk) {
        long common = NO_SUMMARY;
        for (int index = 0; index < chunk.size; index++) {
            int element = chunk.elements[index];
            if (element == Chunk.HOLE) {
                entries[index] = 0;
                continue;
            }
            long summary = summaries[2 * element];
            if (summary != common && (common != NO_SUMMARY || !isOneEntry(summary))) {
                return NO_SUMMARY;
            }
            common = summary;
            entries[index] = chunk.hiddenCount > 0 && hidden[element] ? 0 : summaries[2 * element + 1];
        }
        return common;
    }

    private static boolean isOneEntry(long summary) {
        int state = stateOf(summary);
        return MeshShape.entries(shapeOf(summary)) == 1
                && !PipelineState.isText(state)
                && !PipelineState.isCulled(state);
    }

    private static void extendRuns(IntList runs, int state, int end) {
        int last = runs.size() - 2;
        if (last >= 0 && PipelineState.canShare(runs.get(last), state)) {
            runs.set(last, runs.get(last) | state);
            runs.set(last + 1, end);
        } else {
            runs.add(state);
            runs.add(end);
        }
    }
}

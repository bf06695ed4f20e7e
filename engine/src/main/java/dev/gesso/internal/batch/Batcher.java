package dev.gesso.internal.batch;

import static dev.gesso.frame.DrawFormat.BLOCK_ENTRIES;
import static dev.gesso.frame.DrawFormat.COPY_SHIFT;
import static dev.gesso.frame.DrawFormat.KIND_NONE;

import dev.gesso.frame.Table;
import dev.gesso.internal.geometry.GeometryArena;
import dev.gesso.internal.order.Chunk;
import dev.gesso.internal.order.DrawOrder;
import dev.gesso.internal.order.Layer;
import dev.gesso.internal.order.Segment;
import dev.gesso.internal.paint.Paints;
import dev.gesso.internal.table.Elements;
import dev.gesso.internal.table.RecordTable;
import dev.gesso.internal.table.Spaces;
import dev.gesso.internal.util.IntList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Lists the blocks of all drawn chunks in order, and merges the chunks' runs into batches. It works on whole segments and visits no
 * element, unless states alternate so often that it pays to let the {@link Reorderer} look for a better order.
 */
public final class Batcher {
    private static final int MIN_BATCHES_TO_REORDER = 4;

    /** Enough for the number of any block. */
    private static final int BLOCK_BITS = 25;

    public final RecordTable blocks = new RecordTable(Table.BLOCKS, 64);

    /** The result of the last {@link #update}. */
    public final Batches batches = new Batches();

    private final Paints paints;
    private final DrawOrder order;
    private final Reorderer reorderer;
    private final Stretch stretch = new Stretch();
    private boolean stale;
    private int maxSlots;
    private int blockCount;

    /** How many times the blocks have been listed. */
    private long listings;

    public Batcher(Elements elements, Spaces spaces, GeometryArena geometry, Paints paints, DrawOrder order) {
        this.paints = paints;
        this.order = order;
        reorderer = new Reorderer(elements, spaces, geometry, paints, order);
    }

    /** Follows a change to the layers in the order's {@link DrawOrder#segments}, or to their modes. */
    public void layersChanged() {
        stale = true;
    }

    /** Brings the draw order's entries up to date, and notes whether the batches must follow. */
    public void flushOrder() {
        stale |= order.flush();
    }

    /** Returns whether the layers or the order have changed since the last {@link #update}. */
    public boolean isStale() {
        return stale;
    }

    /** Brings the batches up to date, and copies them. Call once for each packet, before the tables' dirty bits are drained. */
    public void update(int textureSlots, Batches dest) {
        stale |= textureSlots != maxSlots;
        if (!stale) {
            reorderer.followMoves();
        }
        if (stale || reorderer.isStale()) {
            maxSlots = textureSlots;
            rebuild();
            stale = false;
        }
        batches.usedFeatures = paints.usedFeatures();
        dest.copyFrom(batches);
    }

    private void rebuild() {
        List<Segment> segments = order.segments.list();
        makeBatches(segments, 0, 0);
        int plainCount = batches.batchCount();
        long stretchEntries = (long) (stretch.endBlock - stretch.firstBlock) * BLOCK_ENTRIES;
        if (stretch.batchCount < MIN_BATCHES_TO_REORDER
                || stretchEntries > (long) stretch.batchCount * Reorderer.ENTRIES_PER_DRAW) {
            reorderer.abandon(false);
            return;
        }
        makeBatches(segments, stretch.firstBlock, stretch.endBlock);
        if (batches.batchCount() >= plainCount) {
            makeBatches(segments, 0, 0);
            reorderer.abandon(true);
        }
    }

    /** Returns the first position of the draw order after the batches' blocks. */
    public int endPosition() {
        return blockCount * BLOCK_ENTRIES;
    }

    /** Lists a chunk's blocks from {@link #endPosition} on, in no batch. They stay until the next call or rebuild. */
    public void appendExtra(Chunk chunk) {
        listBlocks(chunk.blocks);
        blockCount -= chunk.blocks.size();
    }

    /** Returns the element that a batch starts with. It holds until the order next changes. */
    public int firstElementOf(int batch) {
        int entry = 0;
        for (int position = batches.start(batch); position < batches.end(batch); position++) {
            entry = blocks.getInt(position / BLOCK_ENTRIES, 0) * BLOCK_ENTRIES + position % BLOCK_ENTRIES;
            if (order.records.getInt(entry, 1) != KIND_NONE) {
                break;
            }
        }
        return order.records.getInt(entry, 0) & ((1 << COPY_SHIFT) - 1);
    }

    /** Makes the batches. The chunks that would lie in a range of blocks, which may be empty, are drawn reordered instead. */
    private void makeBatches(List<Segment> segments, int firstBlock, int endBlock) {
        batches.clear();
        stretch.clear();
        blockCount = 0;
        listings++;
        int plainBlocks = 0;
        Layer last = null;
        for (int i = 0; i < segments.size(); i++) {
            Segment segment = segments.get(i);
            if (plainBlocks >= endBlock || plainBlocks + segment.blocks.size() <= firstBlock) {
                last = append(segment, last);
            } else {
                appendReordered(segment, firstBlock - plainBlocks, endBlock - plainBlocks);
            }
            plainBlocks += segment.blocks.size();
        }
    }

    /** Takes and returns the layer in which the batches end. */
    private @Nullable Layer append(Segment segment, @Nullable Layer before) {
        int origin = endPosition();
        Layer last = before;
        for (int run = 0; run < segment.runCount(); run++) {
            Layer layer = segment.firstLayer(run);
            batches.enter(layer);
            if (batches.merge(
                    origin + segment.start(run), origin + segment.end(run), segment.state(run), paints, maxSlots)) {
                stretch.batchBegan(batches, last, layer);
            }
            last = segment.lastLayer(run);
        }
        // Its blocks are in the table already if the last listing put them in the same place.
        boolean inPlace = segment.listedAt == (((listings - 1) << BLOCK_BITS) | blockCount);
        segment.listedAt = (listings << BLOCK_BITS) | blockCount;
        if (inPlace) {
            blockCount += segment.blocks.size();
        } else {
            listBlocks(segment.blocks);
        }
        return last;
    }

    /** Takes the blocks to reorder, counted from the segment's first. */
    private void appendReordered(Segment segment, int firstBlock, int endBlock) {
        int plainBlocks = 0;
        for (int i = 0; i < segment.size(); i++) {
            Chunk chunk = segment.chunk(i);
            boolean startsInTime = plainBlocks < endBlock;
            plainBlocks += chunk.blocks.size();
            batches.enter(segment.layer(i));
            if (!startsInTime || plainBlocks <= firstBlock) {
                append(chunk);
            } else {
                reorderer.add(chunk);
                if (plainBlocks >= endBlock) {
                    append(reorderer.reorder());
                }
            }
        }
    }

    private void append(Chunk chunk) {
        int origin = endPosition();
        int start = origin;
        for (int run = 0; run < chunk.runs.size(); run += 2) {
            int end = origin + chunk.runs.get(run + 1);
            batches.merge(start, end, chunk.runs.get(run), paints, maxSlots);
            start = end;
        }
        listBlocks(chunk.blocks);
    }

    private void listBlocks(IntList list) {
        for (int i = 0; i < list.size(); i++, blockCount++) {
            if (blockCount == blocks.size()) {
                blocks.append(1);
            }
            blocks.setInt(blockCount, 0, list.get(i));
        }
    }
}

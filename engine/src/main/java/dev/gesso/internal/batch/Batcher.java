package dev.gesso.internal.batch;

import static dev.gesso.frame.DrawFormat.BLOCK_ENTRIES;
import static dev.gesso.frame.DrawFormat.COPY_SHIFT;
import static dev.gesso.frame.DrawFormat.KIND_NONE;

import dev.gesso.frame.Table;
import dev.gesso.internal.geometry.GeometryArena;
import dev.gesso.internal.order.Chunk;
import dev.gesso.internal.order.DrawOrder;
import dev.gesso.internal.order.Layer;
import dev.gesso.internal.paint.Paints;
import dev.gesso.internal.table.Elements;
import dev.gesso.internal.table.RecordTable;
import dev.gesso.internal.table.Spaces;
import java.util.List;

/**
 * Lists the blocks of all drawn chunks in order, and merges the chunks' runs into batches. It works on whole chunks and visits no
 * element, unless states alternate so often that it pays to let the {@link Reorderer} look for a better order.
 */
public final class Batcher {
    private static final int MIN_BATCHES_TO_REORDER = 4;

    public final RecordTable blocks = new RecordTable(Table.BLOCKS, 64);

    /** The result of the last {@link #update}. */
    public final Batches batches = new Batches();

    private final Paints paints;
    private final DrawOrder order;
    private final Reorderer reorderer;
    private List<Layer> layers = List.of();
    private boolean stale;
    private int maxSlots;
    private int blockCount;

    // The best stretch to reorder: the blocks with the most batches, among layers that can be reordered together.
    private int stretchStart;
    private int stretchEnd;
    private int stretchBatches;

    public Batcher(Elements elements, Spaces spaces, GeometryArena geometry, Paints paints, DrawOrder order) {
        this.paints = paints;
        this.order = order;
        reorderer = new Reorderer(elements, spaces, geometry, paints, order);
    }

    /** Sets the layers to draw, back to front. */
    public void setLayers(List<Layer> backToFront) {
        layers = backToFront;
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
        makeBatches(0, 0);
        int plainCount = batches.batchCount();
        long stretchEntries = (long) (stretchEnd - stretchStart) * BLOCK_ENTRIES;
        if (stretchBatches < MIN_BATCHES_TO_REORDER
                || stretchEntries > (long) stretchBatches * Reorderer.ENTRIES_PER_DRAW) {
            reorderer.abandon(false);
            return;
        }
        makeBatches(stretchStart, stretchEnd);
        if (batches.batchCount() >= plainCount) {
            makeBatches(0, 0);
            reorderer.abandon(true);
        }
    }

    /** Returns the first position of the draw order after the batches' blocks. */
    public int endPosition() {
        return blockCount * BLOCK_ENTRIES;
    }

    /** Lists a chunk's blocks from {@link #endPosition} on, in no batch. They stay until the next call or rebuild. */
    public void appendExtra(Chunk chunk) {
        listBlocks(chunk);
        blockCount -= chunk.blocks.size();
    }

    /** Returns the element that a batch starts with. It holds until the order next changes. */
    public int firstElementOf(int batch) {
        int position = batches.start(batch);
        int entry = blocks.getInt(position / BLOCK_ENTRIES, 0) * BLOCK_ENTRIES + position % BLOCK_ENTRIES;
        while (order.records.getInt(entry, 1) == KIND_NONE && (entry + 1) % BLOCK_ENTRIES != 0) {
            entry++;
        }
        return order.records.getInt(entry, 0) & ((1 << COPY_SHIFT) - 1);
    }

    /** Makes the batches. The chunks that would lie in a range of blocks, which may be empty, are drawn reordered instead. */
    private void makeBatches(int firstBlock, int endBlock) {
        batches.clear();
        blockCount = 0;
        int plainBlocks = 0;
        int groupBlock = 0;
        int groupBatch = 0;
        stretchBatches = 0;
        for (int index = 0; index < layers.size(); index++) {
            Layer layer = layers.get(index);
            batches.enter(layer);
            for (Chunk chunk = layer.head.nextDrawn; chunk != null; chunk = chunk.nextDrawn) {
                boolean startsInTime = plainBlocks < endBlock;
                plainBlocks += chunk.blocks.size();
                if (!startsInTime || plainBlocks <= firstBlock) {
                    append(chunk);
                } else {
                    reorderer.add(chunk);
                    if (plainBlocks >= endBlock) {
                        append(reorderer.reorder());
                    }
                }
            }
            if (index + 1 == layers.size() || !layer.reordersWith(layers.get(index + 1))) {
                considerStretch(groupBlock, groupBatch);
                groupBlock = blockCount;
                groupBatch = batches.batchCount();
            }
        }
    }

    /** Makes the group of layers that has just ended the best stretch, if it has more batches than that. */
    private void considerStretch(int firstBlock, int firstNewBatch) {
        boolean continues = firstNewBatch > 0 && batches.end(firstNewBatch - 1) > firstBlock * BLOCK_ENTRIES;
        int first = continues ? firstNewBatch - 1 : firstNewBatch;
        if (batches.batchCount() - first > stretchBatches) {
            stretchBatches = batches.batchCount() - first;
            // What comes before the first break, and after the last, has nothing to gain.
            stretchStart = (batches.end(first) - 1) / BLOCK_ENTRIES;
            stretchEnd = batches.start(batches.batchCount() - 1) / BLOCK_ENTRIES + 1;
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
        listBlocks(chunk);
    }

    private void listBlocks(Chunk chunk) {
        for (int i = 0; i < chunk.blocks.size(); i++, blockCount++) {
            if (blockCount == blocks.size()) {
                blocks.append(1);
            }
            blocks.setInt(blockCount, 0, chunk.blocks.get(i));
        }
    }
}

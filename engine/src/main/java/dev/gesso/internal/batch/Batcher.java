package dev.gesso.internal.batch;

import static dev.gesso.frame.DrawFormat.BLOCK_ENTRIES;
import static dev.gesso.frame.DrawFormat.COPY_SHIFT;
import static dev.gesso.frame.DrawFormat.KIND_NONE;

import dev.gesso.frame.Table;
import dev.gesso.internal.order.Chunk;
import dev.gesso.internal.order.Layer;
import dev.gesso.internal.paint.MaterialStates;
import dev.gesso.internal.table.RecordTable;
import java.util.List;

/**
 * Strings the drawn chunks of all layers into the list of blocks, and their runs into batches. It visits no element, unless
 * states alternate so often that it pays to let the {@link Reorderer} look for a better order.
 */
public final class Batcher {
    private static final int MIN_BATCHES_TO_REORDER = 4;

    public final RecordTable blocks = new RecordTable(Table.BLOCKS, 64);
    public final Batches batches = new Batches();

    private final MaterialStates materials;
    private final RecordTable entries;
    private final Reorderer reorderer;
    private int maxSlots;
    private int blockCount;

    // The blocks that most batches end in, among layers that can be reordered together.
    private int stretchStart;
    private int stretchEnd;
    private int stretchBatches;

    public Batcher(MaterialStates materials, RecordTable entries, Reorderer reorderer) {
        this.materials = materials;
        this.entries = entries;
        this.reorderer = reorderer;
    }

    /** Returns whether the batches must be made again even though no chunk has changed. */
    public boolean isStale(int textureSlots) {
        return textureSlots != maxSlots || reorderer.isStale();
    }

    public void rebuild(List<Layer> layers, int textureSlots) {
        maxSlots = textureSlots;
        string(layers, 0, 0);
        int plainCount = batches.batchCount();
        int firstBlock = stretchStart;
        int endBlock = stretchEnd;
        if (stretchBatches >= MIN_BATCHES_TO_REORDER
                && (long) (endBlock - firstBlock) * BLOCK_ENTRIES
                        <= (long) stretchBatches * Reorderer.ENTRIES_PER_DRAW) {
            string(layers, firstBlock, endBlock);
            if (batches.batchCount() >= plainCount) {
                string(layers, 0, 0);
                reorderer.abandon(true);
            }
            return;
        }
        reorderer.abandon(false);
    }

    /** Lists a chunk's blocks after those of the batches, until the next rebuild or call, and returns its first position. */
    public int appendExtra(Chunk chunk) {
        int origin = blockCount * BLOCK_ENTRIES;
        listBlocks(chunk);
        blockCount -= chunk.blocks.size();
        return origin;
    }

    /** Returns the first element that is drawn from a position on, within its block. */
    public int elementAt(int position) {
        int entry = blocks.getInt(position / BLOCK_ENTRIES, 0) * BLOCK_ENTRIES + position % BLOCK_ENTRIES;
        while (entries.getInt(entry, 1) == KIND_NONE && (entry + 1) % BLOCK_ENTRIES != 0) {
            entry++;
        }
        return entries.getInt(entry, 0) & ((1 << COPY_SHIFT) - 1);
    }

    /** Makes the batches, with the chunks that would touch a range of blocks replaced by their reordered elements. */
    private void string(List<Layer> layers, int firstBlock, int endBlock) {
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

    /** Takes the group of layers that has just ended, from its first block and the first batch that starts in it. */
    private void considerStretch(int firstBlock, int firstNewBatch) {
        boolean continues = firstNewBatch > 0 && batches.end(firstNewBatch - 1) > firstBlock * BLOCK_ENTRIES;
        int first = continues ? firstNewBatch - 1 : firstNewBatch;
        if (batches.batchCount() - first > stretchBatches) {
            // What comes before the first break, and after the last, has nothing to gain.
            stretchBatches = batches.batchCount() - first;
            stretchStart = (batches.end(first) - 1) / BLOCK_ENTRIES;
            stretchEnd = batches.start(batches.batchCount() - 1) / BLOCK_ENTRIES + 1;
        }
    }

    private void append(Chunk chunk) {
        int origin = blockCount * BLOCK_ENTRIES;
        int start = origin;
        for (int run = 0; run < chunk.runs.size(); run += 2) {
            int end = origin + chunk.runs.get(run + 1);
            batches.merge(start, end, chunk.runs.get(run), materials, maxSlots);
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

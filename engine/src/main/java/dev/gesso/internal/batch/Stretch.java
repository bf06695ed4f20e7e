package dev.gesso.internal.batch;

import static dev.gesso.frame.DrawFormat.BLOCK_ENTRIES;

import dev.gesso.internal.order.Layer;
import org.jspecify.annotations.Nullable;

/** Finds the best stretch to reorder: the blocks with the most batches, among layers that can be reordered together. */
final class Stretch {
    int firstBlock;
    int endBlock;
    int batchCount;

    // The latest group of batches that can be reordered together: one of its layers, and its first batch.
    private @Nullable Layer groupLayer;
    private int groupStart;

    void clear() {
        batchCount = 0;
        groupLayer = null;
    }

    /** Hears that the last batch has just begun in a layer, and in which the one before it ended. */
    void batchBegan(Batches batches, @Nullable Layer before, Layer layer) {
        if (!goTogether(before, layer)) {
            groupLayer = null;
            return;
        }
        int batch = batches.batchCount() - 1;
        if (!goTogether(groupLayer, layer)) {
            groupLayer = layer;
            groupStart = batch - 1;
        }
        if (batch + 1 - groupStart > batchCount) {
            batchCount = batch + 1 - groupStart;
            // What comes before the first break, and after the last, has nothing to gain.
            firstBlock = (batches.end(groupStart) - 1) / BLOCK_ENTRIES;
            endBlock = batches.start(batch) / BLOCK_ENTRIES + 1;
        }
    }

    private static boolean goTogether(@Nullable Layer first, Layer second) {
        return first != null && (first == second || first.reordersWith(second));
    }
}

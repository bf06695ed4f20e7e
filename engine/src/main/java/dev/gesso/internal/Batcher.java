package dev.gesso.internal;

import static dev.gesso.frame.DrawFormat.BLOCK_ENTRIES;

import dev.gesso.frame.Table;
import java.util.List;

/** Strings the chunks of all layers into the list of blocks, and their runs into batches. It visits no element. */
final class Batcher {
    final RecordTable blocks = new RecordTable(Table.BLOCKS, 64);
    final Batches batches = new Batches();

    void rebuild(List<Layer> layers, int textureSlots) {
        batches.clear();
        int blockCount = 0;
        for (int layer = 0; layer < layers.size(); layer++) {
            for (Chunk chunk = layers.get(layer).head.next; chunk != null; chunk = chunk.next) {
                int origin = blockCount * BLOCK_ENTRIES;
                int start = origin;
                for (int run = 0; run < chunk.runs.size(); run += 2) {
                    int end = origin + chunk.runs.get(run + 1);
                    batches.add(start, end, chunk.runs.get(run), textureSlots);
                    start = end;
                }
                for (int i = 0; i < chunk.blocks.size(); i++, blockCount++) {
                    if (blockCount == blocks.size()) {
                        blocks.append(1);
                    }
                    blocks.setInt(blockCount, 0, chunk.blocks.get(i));
                }
            }
        }
    }
}

package dev.gesso.vulkan;

import static dev.gesso.frame.DrawFormat.MAX_TEXTURE_SLOTS;
import static dev.gesso.frame.DrawFormat.NO_TEXTURE;

import dev.gesso.frame.DrawList;
import dev.gesso.frame.FramePacket;
import dev.gesso.frame.Table;
import dev.gesso.material.BlendMode;
import java.util.ArrayList;
import java.util.List;

/** What drawing needs of a packet. It is a copy, so that the packet goes straight back and keeps no UI alive. */
final class Batches {
    static final List<Table> TABLES = List.of(Table.values());

    /** A range of the draw order with one pipeline state. */
    static final class Batch {
        /** Texture ids by slot; the slots past {@link #textureCount} hold {@code NO_TEXTURE}. */
        final int[] textures = new int[MAX_TEXTURE_SLOTS];

        int textureCount;
        int start;
        int end;
        BlendMode blendMode = BlendMode.NORMAL;
    }

    /** Where each table starts in the draw buffer, in words. */
    final int[] tableOffsets = new int[TABLES.size()];

    int screenWidth;
    int screenHeight;

    private final List<Batch> batches = new ArrayList<>();
    private int count;

    int count() {
        return count;
    }

    Batch get(int index) {
        return batches.get(index);
    }

    void copyFrom(FramePacket packet) {
        screenWidth = packet.screenWidth();
        screenHeight = packet.screenHeight();
        for (int table = 0; table < tableOffsets.length; table++) {
            tableOffsets[table] = packet.tableOffset(TABLES.get(table)) / Integer.BYTES;
        }
        DrawList list = packet.drawList();
        count = list.batchCount();
        while (batches.size() < count) {
            batches.add(new Batch());
        }
        for (int index = 0; index < count; index++) {
            Batch batch = batches.get(index);
            batch.start = list.start(index);
            batch.end = list.end(index);
            batch.blendMode = list.blendMode(index);
            batch.textureCount = list.textureCount(index);
            for (int slot = 0; slot < MAX_TEXTURE_SLOTS; slot++) {
                batch.textures[slot] = slot < batch.textureCount ? list.texture(index, slot) : NO_TEXTURE;
            }
        }
    }
}

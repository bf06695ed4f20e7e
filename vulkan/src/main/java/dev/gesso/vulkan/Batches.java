package dev.gesso.vulkan;

import static dev.gesso.frame.DrawFormat.MAX_TEXTURE_SLOTS;
import static dev.gesso.frame.DrawFormat.NO_IMAGE;

import dev.gesso.frame.DepthTest;
import dev.gesso.frame.DrawList;
import dev.gesso.frame.FramePacket;
import dev.gesso.frame.Table;
import dev.gesso.material.BlendMode;
import dev.gesso.material.MaterialShader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What drawing needs of a packet's list. It is a copy, so that the packet can go back to its pool. */
final class Batches {
    static final List<Table> TABLES = List.of(Table.values());

    /** A range of the draw order with one pipeline state. */
    static final class Batch {
        /** The ids of the images in the slots, then of the material's. The places left over hold {@code NO_IMAGE}. */
        final int[] images = new int[ShaderInterface.PLAIN_IMAGES];

        List<MaterialShader> shaders = List.of();

        /** The shaders' program, for the frame that last resolved it. It is null while they are being compiled. */
        @Nullable Program program;

        boolean bindsImages;
        DepthTest depthTest = DepthTest.NONE;
        int slotCount;
        int features;
        int start;
        int end;
        BlendMode blendMode = BlendMode.NORMAL;

        private void copyFrom(DrawList list, int index) {
            start = list.start(index);
            end = list.end(index);
            shaders = list.shaders(index);
            blendMode = list.blendMode(index);
            depthTest = list.depthTest(index);
            features = list.features(index);
            slotCount = list.slotCount(index);
            int materialImages = list.materialImageCount(index);
            bindsImages = slotCount + materialImages > 0;
            Arrays.fill(images, NO_IMAGE);
            for (int slot = 0; slot < slotCount; slot++) {
                images[slot] = list.slotImage(index, slot);
            }
            for (int i = 0; i < materialImages; i++) {
                images[MAX_TEXTURE_SLOTS + i] = list.materialImage(index, i);
            }
        }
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

    boolean isBlank() {
        return count == 0 || screenWidth == 0 || screenHeight == 0;
    }

    Batch get(int index) {
        return batches.get(index);
    }

    /** Copies one of the packet's lists. It can be drawn once it has been resolved. */
    void copyFrom(FramePacket packet, DrawList list) {
        screenWidth = packet.screenWidth();
        screenHeight = packet.screenHeight();
        for (int table = 0; table < tableOffsets.length; table++) {
            tableOffsets[table] = packet.tableOffset(TABLES.get(table)) / Integer.BYTES;
        }
        for (count = 0; count < list.batchCount(); count++) {
            if (count == batches.size()) {
                batches.add(new Batch());
            }
            batches.get(count).copyFrom(list, count);
        }
    }

    /** Makes the batches fit to draw in this frame, and has the materials that are new compiled. */
    void resolve(Programs programs, ImageTable images, boolean waits) {
        for (int index = 0; index < count; index++) {
            Batch batch = batches.get(index);
            batch.program = programs.forDrawing(batch.shaders, waits);
            images.requireDrawable(batch.images);
        }
    }
}

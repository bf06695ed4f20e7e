package dev.gesso.internal.clip;

import dev.gesso.frame.DrawFormat;
import dev.gesso.internal.batch.Batcher;
import dev.gesso.internal.image.TextureCache;
import dev.gesso.internal.order.DrawOrder;
import dev.gesso.internal.order.PipelineState;
import dev.gesso.internal.paint.Paints;
import dev.gesso.internal.util.IntList;
import java.util.ArrayList;
import java.util.List;

/** Collects the masks whose tiles must be drawn again, and gives the next packet a batch for each. */
final class MaskDrawer {
    private final List<Clip> awaitingDrawing = new ArrayList<>();
    private final IntList elements = new IntList();
    private final Paints paints;
    private final TextureCache textures;
    private final DrawOrder order;
    private final Batcher batcher;

    MaskDrawer(Paints paints, TextureCache textures, DrawOrder order, Batcher batcher) {
        this.paints = paints;
        this.textures = textures;
        this.order = order;
        this.batcher = batcher;
    }

    void drain(MaskTiles tiles, MaskBatches out, boolean keyframe, boolean colorGlyphsRedrawn) {
        boolean renewed =
                textures.images.resizeArray(DrawFormat.MASK_IMAGE, tiles.pageSize(), tiles.layerCount(), keyframe);
        for (int i = 0; (renewed || textures.hasChanged()) && i < tiles.masks.size(); i++) {
            if (renewed || paints.hasChanged(tiles.masks.get(i).maskElement, colorGlyphsRedrawn)) {
                request(tiles.masks.get(i));
            }
        }
        out.clear();
        if (awaitingDrawing.isEmpty()) {
            return;
        }
        elements.clear();
        int position = batcher.endPosition();
        for (int i = 0; i < awaitingDrawing.size(); i++) {
            Clip clip = awaitingDrawing.get(i);
            clip.awaitsDrawing = false;
            if (clip.tile.isPlaced()) {
                int end = position + order.entryCount(clip.maskElement);
                out.add(clip, position, end, order.state(clip.maskElement) & ~PipelineState.CLIPS, paints);
                elements.add(clip.maskElement);
                position = end;
            }
        }
        batcher.appendExtra(order.writeMasks(elements));
        awaitingDrawing.clear();
    }

    void request(Clip clip) {
        if (clip.tile.isPlaced() && !clip.awaitsDrawing) {
            clip.awaitsDrawing = true;
            awaitingDrawing.add(clip);
        }
    }
}

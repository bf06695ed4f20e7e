package dev.gesso.internal.clip;

import dev.gesso.frame.DrawFormat;
import dev.gesso.internal.batch.Batcher;
import dev.gesso.internal.image.TextureCache;
import dev.gesso.internal.order.DrawOrder;
import dev.gesso.internal.order.PipelineState;
import dev.gesso.internal.paint.Paints;
import dev.gesso.internal.table.RecordTable;
import dev.gesso.internal.util.Bounds;
import dev.gesso.internal.util.IntList;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/**
 * Measures each mask for a tile of the mask image, and has the renderer draw the tiles whose graphics changed.
 *
 * <p>A tile shows its graphic in that graphic's own coordinates, at about the scale that it has on the screen, so moving or
 * turning a mask draws nothing. {@link MaskTiles} finds the room.
 */
public final class MaskAtlas {
    private static final float MIN_SCALE = 1e-6f;

    /** Densities come in this many steps to an octave: a zoom redraws seldom, and the usual display scales are met exactly. */
    private static final int DENSITY_STEPS = 8;

    private final Paints paints;
    private final MaskTiles tiles;
    private final List<Clip> awaitingDrawing = new ArrayList<>();
    private final IntList elements = new IntList();
    private int screenWidth;
    private int screenHeight;

    MaskAtlas(Paints paints, RecordTable parameters, Consumer<Clip> onTileChanged) {
        this.paints = paints;
        tiles = new MaskTiles(onTileChanged.andThen(this::request));
    }

    int pageSize() {
        return tiles.pageSize();
    }

    public boolean hasChanges() {
        return tiles.hasChanges();
    }

    public boolean isInUse() {
        return !tiles.masks.isEmpty() || tiles.hasChanges();
    }

    boolean suits(Clip clip, float pixelsPerUnit) {
        return clip.maskIndex >= 0 && clip.scale == roundUp(pixelsPerUnit);
    }

    void redraw(Clip clip, float pixelsPerUnit, Bounds rect) {
        Bounds mesh = clip.shape;
        paints.measure(clip.maskElement, mesh);
        if (!(pixelsPerUnit > MIN_SCALE && mesh.xMax > mesh.xMin && mesh.yMax > mesh.yMin && mesh.isFinite())) {
            release(clip);
            return;
        }
        clip.scale = roundUp(pixelsPerUnit);
        clip.isBox = paints.isBox(clip.maskElement);
        clip.columns.setShape(mesh.xMin, mesh.xMax, rect.xMin, rect.xMax, margin(clip, true));
        clip.rows.setShape(mesh.yMin, mesh.yMax, rect.yMin, rect.yMax, margin(clip, false));
        tiles.set(clip);
    }

    void release(Clip clip) {
        tiles.remove(clip);
    }

    public void prune() {
        tiles.prune();
    }

    /** Settles which masks have tiles in the packet that is about to be made. */
    public void allot(boolean tablesChanged, int width, int height) {
        tiles.allot(tablesChanged || width != screenWidth || height != screenHeight);
        screenWidth = width;
        screenHeight = height;
    }

    /** Adds the image's changes and the tiles to draw to a packet, whose uploads are known by now. */
    public void drain(
            MaskBatches out,
            boolean keyframe,
            boolean colorGlyphsRedrawn,
            TextureCache textures,
            DrawOrder order,
            Batcher batcher) {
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

    /** Returns how far past its rect a mask's mesh may reach, and still count as ending at the rect. A hard mask ignores a shadow. */
    private float margin(Clip clip, boolean leftAndRight) {
        return clip.isBox ? paints.boxMargin(clip.maskElement, leftAndRight, clip.hard) : 0;
    }

    private void request(Clip clip) {
        if (clip.tile.isPlaced() && !clip.awaitsDrawing) {
            clip.awaitsDrawing = true;
            awaitingDrawing.add(clip);
        }
    }

    /** Rounds a scale up to the next step. One that is only a rounding error above a step stays at that step. */
    private static float roundUp(float pixelsPerUnit) {
        float step = Math.scalb(1f / DENSITY_STEPS, Math.getExponent(pixelsPerUnit));
        return (float) Math.ceil(pixelsPerUnit / step - 0.01) * step;
    }
}

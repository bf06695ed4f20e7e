package dev.gesso.internal.clip;

import dev.gesso.frame.DrawFormat;
import dev.gesso.internal.batch.Batcher;
import dev.gesso.internal.image.ImageTable;
import dev.gesso.internal.order.Chunk;
import dev.gesso.internal.order.DrawOrder;
import dev.gesso.internal.order.PipelineState;
import dev.gesso.internal.paint.BoxRecords;
import dev.gesso.internal.paint.Paints;
import dev.gesso.internal.table.RecordTable;
import dev.gesso.internal.util.Bounds;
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

    /** How far a box's mesh reaches past its rect when it has no shadow. */
    private static final float BOX_MARGIN = 1;

    /** Densities come in this many steps to an octave: a zoom redraws seldom, and the usual display scales are met exactly. */
    private static final int DENSITY_STEPS = 8;

    private final Paints paints;
    private final RecordTable parameters;
    private final MaskTiles tiles;
    private final List<Clip> awaitingDrawing = new ArrayList<>();
    private final Chunk entries = new Chunk();
    private final Bounds area = new Bounds();
    private int imageSize;
    private int imageLayers;
    private int screenWidth;
    private int screenHeight;

    MaskAtlas(Paints paints, RecordTable parameters, Consumer<Clip> onTileChanged) {
        this.paints = paints;
        this.parameters = parameters;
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
        clip.isBox = paints.box(clip.maskElement) != DrawFormat.NO_PARAMETERS;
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
    public void drain(MaskBatches out, boolean keyframe, DrawOrder order, Batcher batcher) {
        boolean renewed = keyframe || tiles.layerCount() != imageLayers || tiles.pageSize() != imageSize;
        if (renewed) {
            imageSize = tiles.pageSize();
            imageLayers = tiles.layerCount();
            paints.textures.images.set(DrawFormat.MASK_IMAGE, ImageTable.array(imageSize, imageLayers));
        }
        for (int i = 0; (renewed || paints.textures.hasChanged()) && i < tiles.masks.size(); i++) {
            if (renewed || paints.hasChanged(tiles.masks.get(i).maskElement)) {
                request(tiles.masks.get(i));
            }
        }
        out.clear();
        out.rareFeatures = paints.rareFeatures;
        if (awaitingDrawing.isEmpty()) {
            return;
        }

        entries.size = 0;
        for (int i = 0; i < awaitingDrawing.size(); i++) {
            if (awaitingDrawing.get(i).tile.isPlaced()) {
                entries.append(awaitingDrawing.get(i).maskElement);
            }
        }
        order.entries.list(entries, true);
        order.entries.write(entries);
        int position = batcher.appendExtra(entries);
        for (int i = 0; i < awaitingDrawing.size(); i++) {
            Clip clip = awaitingDrawing.get(i);
            clip.awaitsDrawing = false;
            if (clip.tile.isPlaced()) {
                int end = position + order.entries.entryCount(clip.maskElement);
                int unclipped = order.state(clip.maskElement) & ~PipelineState.CLIPS;
                out.add(position, end, unclipped, paints.materials);
                area.set(clip.columns.start, clip.rows.start, clip.columns.end, clip.rows.end);
                out.addTile(clip.tile, area, clip.hard);
                position = end;
            }
        }
        awaitingDrawing.clear();
    }

    /** Returns how far past its rect a mask's mesh may reach at the sides, or the top and bottom, and still end at the rect. */
    private float margin(Clip clip, boolean leftAndRight) {
        if (!clip.isBox) {
            return 0;
        }
        // A hard mask leaves the shadow out.
        int box = paints.box(clip.maskElement);
        float margin = BOX_MARGIN + (clip.hard ? BoxRecords.shadowBound(parameters, box) : 0);
        return BoxRecords.hasStraightSide(parameters, box, leftAndRight) ? margin : -1;
    }

    private void request(Clip clip) {
        if (clip.tile.isPlaced() && !clip.awaitsDrawing) {
            clip.awaitsDrawing = true;
            awaitingDrawing.add(clip);
        }
    }

    /** Rounds up to a step, but not for rounding noise above one. */
    private static float roundUp(float pixelsPerUnit) {
        float step = Math.scalb(1f / DENSITY_STEPS, Math.getExponent(pixelsPerUnit));
        return (float) Math.ceil(pixelsPerUnit / step - 0.01) * step;
    }
}

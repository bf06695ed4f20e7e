package dev.gesso.internal.clip;

import dev.gesso.internal.image.ShelfPacker;
import dev.gesso.internal.util.Bounds;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/**
 * Shares the mask image out among the masks.
 *
 * <p>While they are few or small, each has a tile, so moving one costs nothing. Past {@link #TEXELS_FOR_ALL} only those that can
 * be seen have one. If even they do not fit, all their tiles get coarser until they do. Tiles can always be drawn again, so when
 * the image has to change they simply start afresh.
 */
final class MaskTiles {
    private static final int MIN_PAGE = 256;
    private static final int MAX_PAGE = 4096;
    private static final int MAX_LAYERS = 16;
    private static final long TEXELS_FOR_ALL = (long) MAX_PAGE * MAX_PAGE;

    /** Each step coarser about halves a tile's area. By the last, every tile has the least size. */
    private static final float COARSER = 0.7f;

    private static final float LEAST_SHARPNESS = 1f / MAX_PAGE;

    /** The masks that have a shape. */
    final List<Clip> masks = new ArrayList<>();

    private final Consumer<Clip> onChanged;
    private final List<Clip> awaitingTile = new ArrayList<>();
    private ShelfPacker packer = new ShelfPacker(MIN_PAGE, MAX_LAYERS);

    // Texels wanted by all masks, by those that need a tile, and by those at their peak since the last packing.
    private long totalDemand;
    private long demand;
    private long peakDemand;

    /** Whether only the masks in sight get tiles. */
    private boolean rationed;

    private float sharpness = 1;

    /** @param onChanged hears of each mask whose tile has come, gone or moved, or must show something else */
    MaskTiles(Consumer<Clip> onChanged) {
        this.onChanged = onChanged;
    }

    int pageSize() {
        return packer.size;
    }

    int layerCount() {
        return packer.layerCount();
    }

    boolean hasChanges() {
        return !awaitingTile.isEmpty();
    }

    /** Follows a change to a mask's shape or scale. */
    void set(Clip clip) {
        if (!clip.hasShape()) {
            clip.maskIndex = masks.size();
            masks.add(clip);
        }
        layOut(clip, 1);
        setDemand(clip, clip.columns.texels * clip.rows.texels, clip.needsTile);
        await(clip);
    }

    void remove(Clip clip) {
        if (clip.hasShape()) {
            packer.remove(clip.tile);
            setDemand(clip, 0, false);
            Clip last = masks.remove(masks.size() - 1);
            if (last != clip) {
                last.maskIndex = clip.maskIndex;
                masks.set(last.maskIndex, last);
            }
            clip.maskIndex = -1;
        }
        // Masks that are gone must not pile up in a UI that is never drawn.
        if (awaitingTile.size() > 2 * masks.size()) {
            awaitingTile.forEach(each -> each.awaitsTile = each.hasShape());
            awaitingTile.removeIf(each -> !each.awaitsTile);
        }
    }

    /** Gives tiles to the masks that need them, and takes them from the others. */
    void allot(boolean mayHaveMoved) {
        boolean wasRationed = rationed;
        rationed = totalDemand > TEXELS_FOR_ALL;
        if (rationed != wasRationed || (rationed && mayHaveMoved)) {
            for (int i = 0; i < masks.size(); i++) {
                review(masks.get(i));
            }
        }
        // Free every tile that goes before placing any that comes.
        for (int i = 0; i < awaitingTile.size(); i++) {
            vacate(awaitingTile.get(i));
        }
        boolean afresh = couldDoBetter();
        peakDemand = Math.max(peakDemand, demand);
        for (int i = 0; i < awaitingTile.size(); i++) {
            Clip clip = awaitingTile.get(i);
            clip.awaitsTile = false;
            if (clip.hasShape()) {
                afresh = afresh || !place(clip);
                onChanged.accept(clip);
            }
        }
        awaitingTile.clear();
        if (afresh) {
            packAfresh();
        }
    }

    /** Returns whether packing afresh might give sharper tiles, or a much smaller image. */
    private boolean couldDoBetter() {
        if (sharpness < 1) {
            return demand < peakDemand;
        }
        boolean emptied = packer.layerCount() == 0 && demand > 0;
        return packer.size > MIN_PAGE && (emptied || demand < peakDemand / 4);
    }

    private void review(Clip clip) {
        boolean needsTile = !rationed || clip.sight.reaches(clip.shape);
        if (needsTile != clip.needsTile) {
            setDemand(clip, clip.demand, needsTile);
            await(clip);
        }
    }

    /** Frees a changed mask's tile, unless it is still needed and still the right size. */
    private void vacate(Clip clip) {
        if (clip.hasShape()) {
            review(clip);
            layOut(clip, sharpness);
            if (!clip.needsTile || clip.tile.width != clip.columns.texels || clip.tile.height != clip.rows.texels) {
                packer.remove(clip.tile);
            }
        }
    }

    /** Returns false if a mask needs a tile and there is no room. */
    private boolean place(Clip clip) {
        return !clip.needsTile
                || clip.tile.isPlaced()
                || packer.place(clip.tile, clip.columns.texels, clip.rows.texels);
    }

    /** Finds the smallest image that holds the tiles, and in the largest the sharpest tiles that fit. */
    private void packAfresh() {
        peakDemand = demand;
        sharpness = 1;
        int page = MIN_PAGE;
        while (!packAll(page) && sharpness > LEAST_SHARPNESS) {
            if (page < MAX_PAGE) {
                page *= 2;
            } else {
                sharpness *= COARSER;
            }
        }
        masks.forEach(onChanged);
    }

    private boolean packAll(int page) {
        masks.forEach(clip -> clip.tile.abandon());
        packer = new ShelfPacker(page, MAX_LAYERS);
        for (Clip clip : masks) {
            layOut(clip, sharpness);
            if (!place(clip)) {
                return false;
            }
        }
        return true;
    }

    private static void layOut(Clip clip, float sharpness) {
        Bounds shape = clip.shape;
        float longest = Math.max(shape.xMax - shape.xMin, shape.yMax - shape.yMin);
        float density = sharpness * Math.min(clip.scale, (MAX_PAGE - MaskGrid.SIZE_STEP) / longest);
        clip.columns.layOut(density, MAX_PAGE);
        clip.rows.layOut(density, MAX_PAGE);
    }

    private void setDemand(Clip clip, int texels, boolean needsTile) {
        totalDemand += texels - clip.demand;
        demand += (needsTile ? texels : 0) - (clip.needsTile ? clip.demand : 0);
        clip.demand = texels;
        clip.needsTile = needsTile;
    }

    private void await(Clip clip) {
        if (!clip.awaitsTile) {
            clip.awaitsTile = true;
            awaitingTile.add(clip);
        }
    }
}

package dev.gesso.internal.clip;

import static dev.gesso.frame.DrawFormat.CLIP_ALL;
import static dev.gesso.frame.DrawFormat.CLIP_BOX;
import static dev.gesso.frame.DrawFormat.CLIP_HARD;
import static dev.gesso.frame.DrawFormat.CLIP_INVERTED;
import static dev.gesso.frame.DrawFormat.CLIP_MASK;
import static dev.gesso.frame.DrawFormat.CLIP_RECT;
import static dev.gesso.frame.DrawFormat.MASK_LAYER_SHIFT;
import static dev.gesso.frame.DrawFormat.NO_PARAMETERS;
import static dev.gesso.frame.DrawFormat.NO_SPACE;

import dev.gesso.internal.batch.Batcher;
import dev.gesso.internal.image.TextureCache;
import dev.gesso.internal.order.DrawOrder;
import dev.gesso.internal.paint.Paints;
import dev.gesso.internal.table.Parameters;
import dev.gesso.internal.table.RecordTable;
import dev.gesso.internal.table.Spaces;
import dev.gesso.internal.util.Bounds;
import dev.gesso.internal.util.IdMap;

/**
 * The clips of a UI's spaces, as the blocks that {@link dev.gesso.frame.Table#PARAMETERS} describes.
 *
 * <p>A mask's graphic is drawn to a tile of the mask image in its own coordinates, at about the scale that it has on the screen, so
 * moving or turning a mask draws nothing.
 */
public final class Clips {
    /** Knows where a mask's node is. */
    @FunctionalInterface
    public interface Sight {
        /** Returns false only if nothing that the node masks can show within a box of its plane. */
        boolean reaches(Bounds box);
    }

    private static final int SIZE = 5;
    private static final float MIN_SCALE = 1e-6f;

    /** Scales come in this many steps to an octave: a zoom redraws seldom, and the usual display scales are met exactly. */
    private static final int SCALE_STEPS = 8;

    private final MaskTiles tiles = new MaskTiles(this::tileChanged);
    private final MaskDrawer drawer;
    private final Paints paints;
    private final Parameters parameters;
    private final RecordTable records;
    private final Spaces spaces;
    private final IdMap<Clip> bySpace = new IdMap<>();
    private int screenWidth;
    private int screenHeight;

    public Clips(
            Parameters parameters,
            Spaces spaces,
            Paints paints,
            TextureCache textures,
            DrawOrder order,
            Batcher batcher) {
        this.parameters = parameters;
        this.records = parameters.records;
        this.spaces = spaces;
        this.paints = paints;
        drawer = new MaskDrawer(paints, textures, order, batcher);
    }

    /** Clips a space to a rectangle, which may be empty. */
    public void setRect(int space, Bounds rect, float softnessX, float softnessY, float cornerRadius) {
        Clip clip = findOrCreate(space);
        clip.rectFlags = rect.isEmpty() ? CLIP_ALL : CLIP_RECT;
        if (!rect.isEmpty()) {
            records.setFloats(clip.block, rect.xMin, rect.yMin, rect.xMax, rect.yMax);
            records.setFloat(clip.block + 1, 0, softnessX);
            records.setFloat(clip.block + 1, 1, softnessY);
            float limit = Math.min(rect.xMax - rect.xMin, rect.yMax - rect.yMin) / 2;
            records.setFloat(clip.block + 1, 2, Math.min(cornerRadius, limit));
        }
        writeFlags(clip);
    }

    public void clearRect(int space) {
        Clip clip = findOrCreate(space);
        clip.rectFlags = 0;
        partCleared(clip);
    }

    /** Returns whether a space is clipped to a rectangle, and if so copies that out. */
    public boolean findRect(int space, Bounds rect) {
        Clip clip = bySpace.get(space);
        if (clip == null || clip.rectFlags == 0) {
            return false;
        }
        rect.setEverything();
        cutToRect(clip, rect);
        return true;
    }

    /**
     * Masks a space by what an element draws now.
     *
     * @param pixelsPerUnit the element's scale on the screen, or 0 if it is not seen, when the mask covers nothing
     * @param rect that of the element's node
     */
    public void setMask(
            int space, int element, boolean hard, boolean inverted, float pixelsPerUnit, Bounds rect, Sight sight) {
        Clip clip = findOrCreate(space);
        clip.maskElement = element;
        clip.hard = hard;
        clip.inverted = inverted;
        clip.sight = sight;
        Bounds mesh = clip.shape;
        paints.measure(element, mesh);
        if (pixelsPerUnit > MIN_SCALE && mesh.xMax > mesh.xMin && mesh.yMax > mesh.yMin && mesh.isFinite()) {
            clip.scale = roundUp(pixelsPerUnit);
            clip.isBox = paints.isBox(element);
            // A hard mask ignores a box's shadow, so its mesh may reach that much further and still fill the rect.
            clip.columns.setShape(mesh.xMin, mesh.xMax, rect.xMin, rect.xMax, paints.margin(element, true, hard));
            clip.rows.setShape(mesh.yMin, mesh.yMax, rect.yMin, rect.yMax, paints.margin(element, false, hard));
            tiles.set(clip);
        } else {
            tiles.remove(clip);
        }
        writeFlags(clip);
    }

    public void clearMask(int space) {
        Clip clip = bySpace.get(space);
        if (clip != null) {
            tiles.remove(clip);
            clip.maskElement = -1;
            partCleared(clip);
        }
    }

    /** Returns whether a space has a mask whose picture is still sharp enough, and not wastefully so, at a scale. */
    public boolean suitsScale(int space, float pixelsPerUnit) {
        Clip clip = bySpace.get(space);
        return clip != null && clip.hasShape() && clip.scale == roundUp(pixelsPerUnit);
    }

    public boolean hasMasks() {
        return !tiles.masks.isEmpty() || hasChanges();
    }

    /** Returns whether a mask has changed since {@link #allotTiles}. */
    public boolean hasChanges() {
        return tiles.hasChanges();
    }

    /** Settles which masks have tiles in the packet that is about to be made. */
    public void allotTiles(boolean tablesChanged, int width, int height) {
        tiles.allot(tablesChanged || width != screenWidth || height != screenHeight);
        screenWidth = width;
        screenHeight = height;
    }

    /** Gives a packet the mask image's changes and the tiles to draw. Its batches and texture uploads come first. */
    public void drain(MaskBatches out, boolean keyframe, boolean colorGlyphsRedrawn) {
        drawer.drain(tiles, out, keyframe, colorGlyphsRedrawn);
    }

    /**
     * Takes a box up from a space, cutting it down to what each clip on the way lets pass. Returns the space that it then lies in: the
     * first that no clip reaches into, or whose plane is not its parent's.
     */
    public int passUp(int from, Bounds box) {
        for (int space = from; ; space = spaces.clipParent(space)) {
            Clip clip = bySpace.get(space);
            if (clip != null) {
                cutToRect(clip, box);
                cutToMask(clip, box);
            }
            if (spaces.clipParent(space) == NO_SPACE || !spaces.isInParentPlane(space)) {
                return space;
            }
            spaces.toParent(space, box);
        }
    }

    private void cutToRect(Clip clip, Bounds box) {
        int rect = clip.block;
        if (clip.rectFlags == CLIP_ALL) {
            box.setEmpty();
        } else if (clip.rectFlags == CLIP_RECT) {
            box.intersect(
                    records.getFloat(rect, 0),
                    records.getFloat(rect, 1),
                    records.getFloat(rect, 2),
                    records.getFloat(rect, 3));
        }
    }

    private static void cutToMask(Clip clip, Bounds box) {
        if (clip.hidesOutsideMask() && !clip.hasShape()) {
            box.setEmpty();
        } else if (clip.hidesOutsideMask()) {
            box.intersect(clip.shape);
        }
    }

    private Clip findOrCreate(int space) {
        Clip clip = bySpace.get(space);
        if (clip == null) {
            clip = new Clip(space, parameters.resize(NO_PARAMETERS, SIZE));
            spaces.setClip(space, clip.block);
            bySpace.put(space, clip);
        }
        return clip;
    }

    /** Frees a clip that has neither a rectangle nor a mask left. */
    private void partCleared(Clip clip) {
        if (clip.rectFlags != 0 || clip.maskElement >= 0) {
            writeFlags(clip);
        } else {
            spaces.setClip(clip.space, NO_PARAMETERS);
            parameters.resize(clip.block, 0);
            bySpace.put(clip.space, null);
        }
    }

    private void tileChanged(Clip clip) {
        if (clip.tile.isPlaced()) {
            MaskGrid columns = clip.columns;
            MaskGrid rows = clip.rows;
            float texel = 1f / tiles.pageSize();
            float scaleX = columns.density * texel;
            float scaleY = -rows.density * texel;
            float left = clip.tile.left * texel;
            float top = clip.tile.top * texel;
            records.setFloats(clip.block + 2, scaleX, scaleY, left - columns.start * scaleX, top - rows.end * scaleY);
            records.setFloats(
                    clip.block + 3,
                    left + texel / 2,
                    top + texel / 2,
                    left + (clip.tile.width - 0.5f) * texel,
                    top + (clip.tile.height - 0.5f) * texel);
            records.setFloats(
                    clip.block + 4, columns.lowerEdge(), rows.lowerEdge(), columns.upperEdge(), rows.upperEdge());
            drawer.request(clip);
        }
        writeFlags(clip);
    }

    private void writeFlags(Clip clip) {
        int flags = clip.rectFlags;
        if (clip.tile.isPlaced()) {
            flags |= CLIP_MASK | (clip.inverted ? CLIP_INVERTED : 0) | (clip.tile.layer << MASK_LAYER_SHIFT);
            flags |= (clip.hard ? CLIP_HARD : 0) | (clip.isBox ? CLIP_BOX : 0);
        } else if (clip.hidesOutsideMask()) {
            flags |= CLIP_ALL;
        }
        records.setInt(clip.block + 1, 3, flags);
    }

    /** Rounds a scale up to the next step. One that is only a rounding error above a step stays at that step. */
    private static float roundUp(float pixelsPerUnit) {
        float step = Math.scalb(1f / SCALE_STEPS, Math.getExponent(pixelsPerUnit));
        return (float) Math.ceil(pixelsPerUnit / step - 0.01) * step;
    }
}

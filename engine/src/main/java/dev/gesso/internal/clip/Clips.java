package dev.gesso.internal.clip;

import static dev.gesso.frame.DrawFormat.CLIP_ALL;
import static dev.gesso.frame.DrawFormat.CLIP_BOX;
import static dev.gesso.frame.DrawFormat.CLIP_HARD;
import static dev.gesso.frame.DrawFormat.CLIP_INVERTED;
import static dev.gesso.frame.DrawFormat.CLIP_MASK;
import static dev.gesso.frame.DrawFormat.CLIP_RECT;
import static dev.gesso.frame.DrawFormat.MASK_LAYER_SHIFT;
import static dev.gesso.frame.DrawFormat.NO_PARAMETERS;

import dev.gesso.internal.paint.Paints;
import dev.gesso.internal.table.Parameters;
import dev.gesso.internal.table.RecordTable;
import dev.gesso.internal.table.Spaces;
import dev.gesso.internal.util.Bounds;

/** The clips of a UI's spaces, as the blocks that {@link dev.gesso.frame.Table#PARAMETERS} describes. */
public final class Clips {
    private static final int SIZE = 5;

    public final MaskAtlas masks;

    private final Parameters parameters;
    private final RecordTable records;
    private final Spaces spaces;

    public Clips(Parameters parameters, Spaces spaces, Paints paints) {
        this.parameters = parameters;
        this.records = parameters.records;
        this.spaces = spaces;
        masks = new MaskAtlas(paints, records, this::writeMask);
    }

    /** Gives a space a clip that lets everything pass. */
    public Clip create(int space, Clip.Sight sight) {
        Clip clip = new Clip(space, parameters.resize(NO_PARAMETERS, SIZE), sight);
        spaces.setClip(space, clip.block);
        writeFlags(clip);
        return clip;
    }

    public void destroy(Clip clip) {
        masks.release(clip);
        spaces.setClip(clip.space, NO_PARAMETERS);
        parameters.resize(clip.block, 0);
    }

    /** Clips to a rectangle, which may be empty. */
    public void setRect(Clip clip, Bounds rect, float softnessX, float softnessY, float cornerRadius) {
        clip.rectFlags = rect.isEmpty() ? CLIP_ALL : CLIP_RECT;
        if (!rect.isEmpty()) {
            records.setFloats(clip.block, 0, rect.xMin, rect.yMin, rect.xMax, rect.yMax);
            records.setFloat(clip.block + 1, 0, softnessX);
            records.setFloat(clip.block + 1, 1, softnessY);
            float limit = Math.min(rect.xMax - rect.xMin, rect.yMax - rect.yMin) / 2;
            records.setFloat(clip.block + 1, 2, Math.min(cornerRadius, limit));
        }
        writeFlags(clip);
    }

    public void clearRect(Clip clip) {
        clip.rectFlags = 0;
        writeFlags(clip);
    }

    /**
     * Masks by what an element draws now.
     *
     * @param pixelsPerUnit the element's scale on the screen, or 0 if it is not seen, when the mask covers nothing
     * @param rect that of the element's node
     */
    public void setMask(Clip clip, int element, boolean hard, boolean inverted, float pixelsPerUnit, Bounds rect) {
        clip.maskElement = element;
        clip.hard = hard;
        clip.inverted = inverted;
        masks.redraw(clip, pixelsPerUnit, rect);
        writeFlags(clip);
    }

    /** Cuts a box of a clip's space down to what the clip can let pass. */
    public void confine(Clip clip, Bounds box) {
        if (clip.rectFlags == CLIP_RECT) {
            int rect = clip.block;
            box.intersect(
                    records.getFloat(rect, 0),
                    records.getFloat(rect, 1),
                    records.getFloat(rect, 2),
                    records.getFloat(rect, 3));
        }
        boolean masks = clip.maskElement >= 0 && !clip.inverted;
        if (clip.rectFlags == CLIP_ALL || (masks && clip.maskIndex < 0)) {
            box.setEmpty();
        } else if (masks) {
            box.intersect(clip.shape);
        }
    }

    /** Returns whether a mask's tile is still sharp enough, and not wastefully so, at a scale. */
    public boolean suitsScale(Clip clip, float pixelsPerUnit) {
        return masks.suits(clip, pixelsPerUnit);
    }

    public void clearMask(Clip clip) {
        masks.release(clip);
        clip.maskElement = -1;
        writeFlags(clip);
    }

    private void writeMask(Clip clip) {
        if (clip.tile.isPlaced()) {
            MaskGrid columns = clip.columns;
            MaskGrid rows = clip.rows;
            float texel = 1f / masks.pageSize();
            float scaleX = columns.density * texel;
            float scaleY = -rows.density * texel;
            float left = clip.tile.left * texel;
            float top = clip.tile.top * texel;
            records.setFloats(
                    clip.block + 2, 0, scaleX, scaleY, left - columns.start * scaleX, top - rows.end * scaleY);
            records.setFloats(
                    clip.block + 3,
                    0,
                    left + texel / 2,
                    top + texel / 2,
                    left + (clip.tile.width - 0.5f) * texel,
                    top + (clip.tile.height - 0.5f) * texel);
            records.setFloats(
                    clip.block + 4, 0, columns.lowerEdge(), rows.lowerEdge(), columns.upperEdge(), rows.upperEdge());
        }
        writeFlags(clip);
    }

    private void writeFlags(Clip clip) {
        int flags = clip.rectFlags;
        if (clip.tile.isPlaced()) {
            flags |= CLIP_MASK | (clip.inverted ? CLIP_INVERTED : 0) | (clip.tile.layer << MASK_LAYER_SHIFT);
            flags |= (clip.hard ? CLIP_HARD : 0) | (clip.isBox ? CLIP_BOX : 0);
        } else if (clip.maskElement >= 0 && !clip.inverted) {
            flags |= CLIP_ALL;
        }
        records.setInt(clip.block + 1, 3, flags);
    }
}

package dev.gesso.internal;

import static dev.gesso.frame.DrawFormat.CLIP_ALL;
import static dev.gesso.frame.DrawFormat.CLIP_HARD;
import static dev.gesso.frame.DrawFormat.CLIP_INVERTED;
import static dev.gesso.frame.DrawFormat.CLIP_MASK;
import static dev.gesso.frame.DrawFormat.CLIP_RECT;
import static dev.gesso.frame.DrawFormat.MASK_LAYER_SHIFT;
import static dev.gesso.frame.DrawFormat.NO_PARAMETERS;

/** The clips of a UI's spaces, as the blocks that {@link dev.gesso.frame.Table#PARAMETERS} describes. */
public final class Clips {
    private static final int SIZE = 4;

    final MaskAtlas masks;

    private final Parameters parameters;
    private final RecordTable records;
    private final Spaces spaces;

    Clips(Parameters parameters, Spaces spaces, Copies copies) {
        this.parameters = parameters;
        this.records = parameters.records;
        this.spaces = spaces;
        masks = new MaskAtlas(copies, this::writeMask);
    }

    /** Gives a space a clip that lets everything pass. */
    public Clip create(int space) {
        Clip clip = new Clip(space, parameters.resize(NO_PARAMETERS, SIZE));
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
     * @throws IllegalStateException if there is no room for the mask, which then covers nothing
     */
    public void setMask(
            Clip clip, int element, boolean hard, boolean inverted, float pixelsPerUnit, float cornerX, float cornerY) {
        clip.maskElement = element;
        clip.hard = hard;
        clip.inverted = inverted;
        try {
            masks.redraw(clip, pixelsPerUnit, cornerX, cornerY);
        } finally {
            writeFlags(clip);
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
        ShelfPacker.Tile tile = clip.tile;
        float texel = 1f / masks.pageSize();
        float scale = clip.density * texel;
        float left = tile.left * texel;
        float top = tile.top * texel;
        records.setFloats(
                clip.block + 2, 0, scale, -scale, left - clip.area.xMin * scale, top + clip.area.yMax * scale);
        records.setFloats(
                clip.block + 3,
                0,
                left + texel / 2,
                top + texel / 2,
                left + (tile.width - 0.5f) * texel,
                top + (tile.height - 0.5f) * texel);
        writeFlags(clip);
    }

    private void writeFlags(Clip clip) {
        int flags = clip.rectFlags;
        if (clip.tile.isPlaced()) {
            flags |= CLIP_MASK | (clip.inverted ? CLIP_INVERTED : 0) | (clip.tile.layer << MASK_LAYER_SHIFT);
            flags |= clip.hard ? CLIP_HARD : 0;
        } else if (clip.maskElement >= 0 && !clip.inverted) {
            flags |= CLIP_ALL;
        }
        records.setInt(clip.block + 1, 3, flags);
    }
}

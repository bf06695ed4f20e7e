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

import dev.gesso.internal.paint.Paints;
import dev.gesso.internal.table.Parameters;
import dev.gesso.internal.table.RecordTable;
import dev.gesso.internal.table.Spaces;
import dev.gesso.internal.util.Bounds;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The clips of a UI's spaces, as the blocks that {@link dev.gesso.frame.Table#PARAMETERS} describes. */
public final class Clips {
    /** Knows where a mask's node is. */
    @FunctionalInterface
    public interface Sight {
        /** Returns false only if nothing that the node masks can show within a box of its plane. */
        boolean reaches(Bounds box);
    }

    private static final int SIZE = 5;

    public final MaskAtlas masks;

    private final Parameters parameters;
    private final RecordTable records;
    private final Spaces spaces;
    private @Nullable Clip[] bySpace = new Clip[0];

    public Clips(Parameters parameters, Spaces spaces, Paints paints) {
        this.parameters = parameters;
        this.records = parameters.records;
        this.spaces = spaces;
        masks = new MaskAtlas(paints, records, this::writeMask);
    }

    /** Clips a space to a rectangle, which may be empty. */
    public void setRect(int space, Bounds rect, float softnessX, float softnessY, float cornerRadius) {
        Clip clip = findOrCreate(space);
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

    public void clearRect(int space) {
        Clip clip = findOrCreate(space);
        clip.rectFlags = 0;
        partCleared(clip);
    }

    /** Returns whether a space is clipped to a rectangle, and if so copies that out. */
    public boolean findRect(int space, Bounds rect) {
        Clip clip = find(space);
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
        masks.redraw(clip, pixelsPerUnit, rect);
        writeFlags(clip);
    }

    public void clearMask(int space) {
        Clip clip = find(space);
        if (clip != null) {
            masks.release(clip);
            clip.maskElement = -1;
            partCleared(clip);
        }
    }

    /** Returns whether a space has a mask whose picture is still sharp enough, and not wastefully so, at a scale. */
    public boolean suitsScale(int space, float pixelsPerUnit) {
        Clip clip = find(space);
        return clip != null && masks.suits(clip, pixelsPerUnit);
    }

    /**
     * Takes a box up from a space, cutting it down to what each clip on the way lets pass. Returns the space that it then lies in: the
     * first that no clip reaches into, or whose plane is not its parent's.
     */
    public int passUp(int from, Bounds box) {
        for (int space = from; ; space = spaces.clipParent(space)) {
            Clip clip = find(space);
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
        boolean masks = clip.maskElement >= 0 && !clip.inverted;
        if (masks && clip.maskIndex < 0) {
            box.setEmpty();
        } else if (masks) {
            box.intersect(clip.shape);
        }
    }

    private @Nullable Clip find(int space) {
        return space < bySpace.length ? bySpace[space] : null;
    }

    private Clip findOrCreate(int space) {
        Clip clip = find(space);
        if (clip == null) {
            clip = new Clip(space, parameters.resize(NO_PARAMETERS, SIZE));
            spaces.setClip(space, clip.block);
            if (space >= bySpace.length) {
                bySpace = Arrays.copyOf(bySpace, 2 * space + 16);
            }
            bySpace[space] = clip;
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
            bySpace[clip.space] = null;
        }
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

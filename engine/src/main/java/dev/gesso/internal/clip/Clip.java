package dev.gesso.internal.clip;

import dev.gesso.internal.image.ShelfPacker;
import dev.gesso.internal.util.Bounds;

/** One space's clip: a rectangle, a mask, or both. {@link Clips} writes it to the draw buffer. */
final class Clip {
    final int space;
    final int block;

    Clips.Sight sight = box -> true;

    /** The rectangle's part of the clip's flags. */
    int rectFlags;

    /** The element whose alpha is the mask, or -1. */
    int maskElement = -1;

    boolean hard;
    boolean isBox;
    boolean inverted;

    /** The screen's pixels per unit, rounded up, that the tile was made for. */
    float scale;

    /** The box round the mask's mesh, in its element's coordinates. */
    final Bounds shape = new Bounds();

    final MaskGrid columns = new MaskGrid();
    final MaskGrid rows = new MaskGrid();
    final ShelfPacker.Tile tile = new ShelfPacker.Tile();

    /** Its index in {@link MaskTiles#masks}, or -1. */
    int maskIndex = -1;

    /** How many texels a tile would take that is as sharp as the screen. */
    int demand;

    /** Whether it is to have a tile: it can be seen, or there is room for all. */
    boolean needsTile;

    boolean awaitsTile;
    boolean awaitsDrawing;

    Clip(int space, int block) {
        this.space = space;
        this.block = block;
    }

    /** Returns whether it has a mask that covers something. */
    boolean hasShape() {
        return maskIndex >= 0;
    }

    /** Returns whether it has a mask, and lets only what lies within that pass. */
    boolean hidesOutsideMask() {
        return maskElement >= 0 && !inverted;
    }
}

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

    /** The place in the list of masks that have a shape, or -1. */
    int maskIndex = -1;

    /** The texels of a tile that is as sharp as the screen. */
    int demand;

    /** Whether it is to have a tile: it can be seen, or there is room for all. */
    boolean needsTile;

    boolean awaitsTile;
    boolean awaitsDrawing;

    Clip(int space, int block) {
        this.space = space;
        this.block = block;
    }
}

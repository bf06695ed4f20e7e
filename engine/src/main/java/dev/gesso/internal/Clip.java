package dev.gesso.internal;

/** One space's clip: a rectangle, a mask, or both. {@link Clips} writes it to the draw buffer. */
public final class Clip {
    final int space;
    final int block;

    /** The rectangle's part of the clip's flags. */
    int rectFlags;

    /** The element whose alpha is the mask, or -1. */
    int maskElement = -1;

    boolean hard;
    boolean inverted;

    /** The screen's pixels per unit, rounded up, that the tile was made for. */
    float scale;

    /** The tile's texels per unit: that scale, unless the tile would outgrow the image. */
    float density;

    /** The part of the element's plane that the tile shows. */
    final Bounds area = new Bounds();

    final ShelfPacker.Tile tile = new ShelfPacker.Tile();

    /** The place in the list of clips that have a tile. */
    int tileIndex;

    boolean awaitsDrawing;

    Clip(int space, int block) {
        this.space = space;
        this.block = block;
    }
}

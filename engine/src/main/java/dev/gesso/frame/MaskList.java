package dev.gesso.frame;

/**
 * The masks to draw afresh into {@link DrawFormat#MASK_IMAGE}; the rest of that image stays as it is.
 *
 * <p>Each is a batch that holds one element. The renderer clears the mask's tile, and draws the batch's alpha over it,
 * with normal blending, straight from the element's own coordinates: no transform, tint, group alpha or clip applies.
 */
public interface MaskList extends DrawList {
    /** Returns the array layer that the tile is in. */
    int layer(int mask);

    /** Returns the tile's left edge, in texels. */
    int left(int mask);

    /** Returns the tile's top edge, in texels from the top. */
    int top(int mask);

    /** Returns the tile's width, in texels. */
    int width(int mask);

    /** Returns the tile's height, in texels. */
    int height(int mask);

    /** Returns the element's x at the tile's left edge. */
    float xMin(int mask);

    /** Returns the element's y at the tile's bottom edge. */
    float yMin(int mask);

    /** Returns the element's x at the tile's right edge. */
    float xMax(int mask);

    /** Returns the element's y at the tile's top edge. */
    float yMax(int mask);

    /**
     * Returns whether any alpha of at least 0.001 counts as 1, except where it falls to 0 in a smooth edge. A box then
     * gives the coverage of its outline, whatever its colours are, and no shadow.
     */
    boolean isHard(int mask);
}

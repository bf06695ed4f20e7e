package dev.gesso.benchmark.scenario;

/** How an image is drawn. Where scene2d has no such thing, it gets the cheapest way to a like picture. */
public enum ImageKind {
    /** The library's own image, as one quad. */
    SIMPLE,
    /** The library's own image, as nine slices. */
    SLICED,
    /** One quad, from a subclass such as a user would write. */
    CUSTOM,
    /** One quad, with four offset copies behind it. */
    OUTLINED,
    /** One quad, with one offset copy behind it. */
    SHADOWED,
    /** The sprite at its own size, repeated from the lower left. */
    TILED,
    /** The sprite, as large as fits in its own shape. */
    FITTED,
    /** Part of the sprite, from the left. */
    BAR,
    /** Part of the sprite, clockwise from the bottom. */
    RADIAL,
    /** A rounded rectangle with a border. In scene2d that is a nine-patch. */
    BOX,
    /** One quad that darkens towards the bottom. */
    GRADIENT,
    /** An image with a halo. In scene2d that is a second, larger sprite. */
    GLOWING
}

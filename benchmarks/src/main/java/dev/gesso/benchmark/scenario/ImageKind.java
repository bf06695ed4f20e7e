package dev.gesso.benchmark.scenario;

/** How an image is drawn. */
public enum ImageKind {
    /** The library's own image, as one quad. */
    SIMPLE,
    /** The library's own image, as nine slices. */
    SLICED,
    /** One quad, from a subclass such as a user would write. */
    CUSTOM,
    /** One quad, with four offset copies behind it. */
    OUTLINED
}

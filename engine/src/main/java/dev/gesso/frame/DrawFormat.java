package dev.gesso.frame;

/** The constants of the draw buffer's format, which {@link Table} describes. The shaders repeat them. */
public final class DrawFormat {
    public static final int BLOCK_ENTRIES = 64;

    public static final int KIND_NONE = 0;
    public static final int KIND_QUAD = 1;
    public static final int KIND_SLICE = 2;
    public static final int KIND_PAIR = 3;

    public static final int CELL_SHIFT = 2;
    public static final int OFFSET_SHIFT = 6;
    public static final int CHANNELS_SHIFT = 24;

    /** The words of a vertex that has no extra channel. */
    public static final int VERTEX_WORDS = 5;

    public static final int PAIR_WORDS = 4;

    public static final int NO_SPACE = -1;
    public static final int NO_TEXTURE = 0;

    /** The most textures that one batch can be asked to hold. */
    public static final int MAX_TEXTURE_SLOTS = 8;

    private DrawFormat() {}
}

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
    public static final int COPY_SHIFT = 21;
    public static final int CHANNELS_SHIFT = 24;

    /** The words of a vertex that has no extra channel. */
    public static final int VERTEX_WORDS = 5;

    public static final int PAIR_WORDS = 4;

    public static final int NO_SPACE = -1;
    public static final int NO_PARAMETERS = 0;

    /** The low bits of a word that has flags above a number. */
    public static final int NUMBER_BITS = 0x0FFFFFFF;

    public static final int IGNORES_CLIPS = 0x10000000;
    public static final int OWNS_SPACE = 0x20000000;
    public static final int ENDS_CLIPS = 0x10000000;
    public static final int SNAPS = 0x20000000;
    public static final int NEAREST = 0x10000000;

    public static final int NO_IMAGE = 0;

    /** The array image that holds small textures. It takes no slot, and is sampled with a linear filter. */
    public static final int ATLAS_IMAGE = 1;

    /** The array image of one channel that masks are drawn to. */
    public static final int MASK_IMAGE = 2;

    /** The array image of one channel that holds glyphs. */
    public static final int GLYPH_IMAGE = 3;

    /** The width and height of the atlas, and of the glyph image. */
    public static final int ATLAS_SIZE = 1024;

    // What a primitive of a text shows.
    public static final int GLYPH_NONE = 0;
    public static final int GLYPH_COLOR = 1;
    public static final int GLYPH_BITMAP = 2;

    /** This and any greater kind is a distance field, and the kind is its range in texels. */
    public static final int GLYPH_FIELD = 3;

    // The copies that lie under a text.
    public static final int COPY_SHADOW = 5;
    public static final int COPY_OUTLINE = 6;

    public static final int GRADIENT_NONE = 0;
    public static final int GRADIENT_LINEAR = 1;
    public static final int GRADIENT_RADIAL = 2;

    public static final int CLIP_RECT = 1;
    public static final int CLIP_MASK = 2;
    public static final int CLIP_INVERTED = 4;
    public static final int CLIP_ALL = 8;
    public static final int CLIP_HARD = 16;
    public static final int MASK_LAYER_SHIFT = 8;

    // What a batch may need of its shader. A renderer can leave out of a pipeline whatever is not asked for.
    public static final int FEATURE_ATLAS = 1;
    public static final int FEATURE_MIPMAPS = 2;
    public static final int FEATURE_BOXES = 4;
    public static final int FEATURE_TEXT = 8;
    public static final int FEATURE_CLIPS = 16;

    /** Comes only with {@link #FEATURE_CLIPS}. */
    public static final int FEATURE_MASKS = 32;

    /** Some element lies under more than one clip. Comes only with {@link #FEATURE_CLIPS}. */
    public static final int FEATURE_NESTED_CLIPS = 64;

    public static final int FEATURE_VIEWS = 128;
    public static final int FEATURE_SNAPPING = 256;

    /** The most images in slots that one batch can be asked to hold. */
    public static final int MAX_TEXTURE_SLOTS = 8;

    private DrawFormat() {}
}

package dev.gesso.frame;

/** The constants of the draw buffer's format, which {@link Table} describes. The shaders repeat them. */
public final class DrawFormat {
    /** How many {@link Table#ENTRIES} one record of {@link Table#BLOCKS} stands for. */
    public static final int BLOCK_ENTRIES = 64;

    /** An entry that is slack and draws nothing. */
    public static final int KIND_NONE = 0;

    /** An entry that draws an upright rectangle. */
    public static final int KIND_QUAD = 1;

    /** An entry that draws one cell of a nine-slice. */
    public static final int KIND_SLICE = 2;

    /** An entry that draws two triangles of a general mesh. */
    public static final int KIND_PAIR = 3;

    /** An entry that draws a quad of {@link Table#GLYPHS}, moved and scaled. */
    public static final int KIND_GLYPH = 4;

    /** An entry that draws one cell of a nine-slice whose middle repeats. */
    public static final int KIND_TILES = 5;

    /** An entry that draws a linear fill, or one quarter of a radial one. */
    public static final int KIND_FILL = 6;

    /** The first bit of a nine-slice's cell, or a fill's quarter, in an entry's {@code primitive}. The kind lies below it. */
    public static final int CELL_SHIFT = 3;

    /** The first bit of the offset into {@link Table#GEOMETRY} in an entry's {@code primitive}. */
    public static final int OFFSET_SHIFT = 7;

    /** The first bit of the copy's number in an entry's {@code owner}. */
    public static final int COPY_SHIFT = 21;

    /** The first bit of the vertices' extra channels in an entry's {@code owner}. */
    public static final int CHANNELS_SHIFT = 24;

    /** In an entry's {@code owner}, above the channels: its element's linear gradient applies. */
    public static final int HAS_GRADIENT = 0x40000000;

    /** The same for a gradient of four corners. */
    public static final int HAS_CORNER_COLORS = 0x80000000;

    /** The words of a vertex that has no extra channel. */
    public static final int VERTEX_WORDS = 5;

    /** The words of a pair of triangles: an offset for each corner. */
    public static final int PAIR_WORDS = 4;

    /** The words of a glyph, and of a style. */
    public static final int GLYPH_WORDS = 3;

    /** The first bit of the distance from a glyph back to its style. The number of its quad lies below it. */
    public static final int STYLE_SHIFT = 20;

    /** In the first word of a {@link #KIND_GLYPH}: it is a style, and draws nothing. */
    public static final int IS_STYLE = 0x80000000;

    /** In a quad's last word or a style's second: {@link Table#COLORS} multiplies only its alpha. */
    public static final int KEEPS_RGB = 0x80000000;

    /** The amount of a fill that is full. Amounts lie in the low bits of a fill's flags. */
    public static final int FILL_WHOLE = 0x01000000;

    /** The first of two bits in a fill's flags: its direction, in quarter turns anticlockwise from the right. */
    public static final int FILL_DIRECTION_SHIFT = 25;

    /** In a radial fill's flags: it turns clockwise. */
    public static final int FILL_CLOCKWISE = 0x08000000;

    /** The first of two bits in a fill's flags: 0 if it is linear, and 1, 2 or 3 if it turns by one, two or four quarters. */
    public static final int FILL_QUARTERS_SHIFT = 28;

    /** In a fill's flags: its sprite is trimmed, and a second record follows. */
    public static final int FILL_TRIMMED = 0x40000000;

    /** The parent of a space whose matrix gives screen pixels. */
    public static final int NO_SPACE = -1;

    /** Stands where a record of {@link Table#PARAMETERS} could be named, and none is. */
    public static final int NO_PARAMETERS = 0;

    /** The low bits of a word that has flags above a number. */
    public static final int NUMBER_BITS = 0x0FFFFFFF;

    /** In an element's {@code space}: no clip applies to it. */
    public static final int IGNORES_CLIPS = 0x10000000;

    /** In an element's {@code space}: it lies outside that space's own clip. */
    public static final int OWNS_SPACE = 0x20000000;

    /** In a space's {@code clip}: the clips above it do not apply. */
    public static final int ENDS_CLIPS = 0x10000000;

    /** In a root space's {@code clip}: what is upright moves to whole pixels. */
    public static final int SNAPS = 0x20000000;

    /** In a region's {@code layer}: the atlas is sampled at texel centres. */
    public static final int NEAREST = 0x10000000;

    /** The id of no image, which samples as opaque white. */
    public static final int NO_IMAGE = 0;

    /** The array image that holds small textures. It takes no slot, and is sampled with a linear filter. */
    public static final int ATLAS_IMAGE = 1;

    /** The array image of one channel that masks are drawn to. */
    public static final int MASK_IMAGE = 2;

    /** The array image of one channel that holds glyphs. */
    public static final int GLYPH_IMAGE = 3;

    /** The width and height of the atlas, and of the glyph image. */
    public static final int ATLAS_SIZE = 1024;

    /** A primitive of a text that is no glyph, such as an underline. */
    public static final int GLYPH_NONE = 0;

    /** A primitive of a text that shows a picture from {@link #ATLAS_IMAGE}. */
    public static final int GLYPH_COLOR = 1;

    /** A primitive of a text that shows coverage from {@link #GLYPH_IMAGE}. */
    public static final int GLYPH_BITMAP = 2;

    /** This and any greater kind is a distance field, and the kind is its range in texels. */
    public static final int GLYPH_FIELD = 3;

    /** A bit that is added to a bitmap's or a field's kind if it has no shadow and no outline. */
    public static final int GLYPH_FILL_ONLY = 64;

    /** A bit that is added to a bitmap's or a field's kind if it is drawn only as a shadow and an outline. */
    public static final int GLYPH_UNDERLAY_ONLY = 128;

    /** The copy that is a text's shadow. */
    public static final int COPY_SHADOW = 5;

    /** The copy that is a text's outline. */
    public static final int COPY_OUTLINE = 6;

    /** A flag of an element's copies: their alpha is multiplied by the vertex's. */
    public static final int COPIES_MULTIPLY_ALPHA = 1;

    /** A flag of an element's copies: the one copy is a halo. */
    public static final int COPIES_ARE_HALO = 2;

    /** A box whose fill is one colour. */
    public static final int GRADIENT_NONE = 0;

    /** A box whose fill runs from one point to another. */
    public static final int GRADIENT_LINEAR = 1;

    /** A box whose fill runs from a centre out to an ellipse. */
    public static final int GRADIENT_RADIAL = 2;

    /** In place of a gradient: the block is no box, but the cut of a radial fill. */
    public static final int SHAPE_CUT = 3;

    /** A clip's flag: its rectangle applies. */
    public static final int CLIP_RECT = 1;

    /** A clip's flag: its mask applies. */
    public static final int CLIP_MASK = 2;

    /** A clip's flag: it passes what its mask does not cover. */
    public static final int CLIP_INVERTED = 4;

    /** A clip's flag: nothing passes. */
    public static final int CLIP_ALL = 8;

    /** A clip's flag: its mask's edge stays sharp when magnified. */
    public static final int CLIP_HARD = 16;

    /** A clip's flag: its mask is a box, whose whole shape follows its sides as they move between pixels. */
    public static final int CLIP_BOX = 32;

    /** The first bit of a mask's layer, above its clip's flags. */
    public static final int MASK_LAYER_SHIFT = 8;

    /** The batch samples {@link #ATLAS_IMAGE}. A pipeline can leave out each feature that a batch does not ask for. */
    public static final int FEATURE_ATLAS = 1;

    /** The batch samples an image that has mipmaps. */
    public static final int FEATURE_MIPMAPS = 2;

    /** Some element of the batch is a box. */
    public static final int FEATURE_BOXES = 4;

    /** Some element of the batch is a text. */
    public static final int FEATURE_TEXT = 8;

    /** Some element of the batch is clipped. */
    public static final int FEATURE_CLIPS = 16;

    /** Comes only with {@link #FEATURE_CLIPS}. */
    public static final int FEATURE_MASKS = 32;

    /** Some element lies under more than one clip. Comes only with {@link #FEATURE_CLIPS}. */
    public static final int FEATURE_NESTED_CLIPS = 64;

    /** Some chain of spaces in the batch ends in a view. */
    public static final int FEATURE_VIEWS = 128;

    /** Some chain of spaces in the batch ends with {@link #SNAPS}. */
    public static final int FEATURE_SNAPPING = 256;

    /** Some text in the batch has an outline or a shadow. Comes only with {@link #FEATURE_TEXT}. */
    public static final int FEATURE_UNDERLAYS = 512;

    /** Some element of the batch is a radial fill, as a record or as vertices with a cut. */
    public static final int FEATURE_CUTS = 1024;

    /** Some sprite is a part of an image whose mipmaps mix it with its neighbours. Comes only with {@link #FEATURE_MIPMAPS}. */
    public static final int FEATURE_MIPMAPPED_PARTS = 2048;

    /** Some entry of the batch is of {@link #KIND_TILES}. */
    public static final int FEATURE_TILES = 4096;

    /** Some entry of the batch is of {@link #KIND_FILL}. */
    public static final int FEATURE_FILLS = 8192;

    /** Some entry of the batch has the flag {@link #HAS_GRADIENT}. */
    public static final int FEATURE_GRADIENTS = 16384;

    /** Some entry of the batch has the flag {@link #HAS_CORNER_COLORS}. */
    public static final int FEATURE_CORNERS = 32768;

    /** The most images in slots that one batch can be asked to hold. */
    public static final int MAX_TEXTURE_SLOTS = 8;

    private DrawFormat() {}
}

package dev.gesso.frame;

/**
 * The arrays that make up a UI's draw buffer. All fields are 32-bit words in native byte order; colours are
 * {@code 0xRRGGBBAA}, not premultiplied. {@link DrawFormat} has the constants named here.
 *
 * <pre>
 * position in the draw order
 *   |  / BLOCK_ENTRIES
 *   v
 * BLOCKS --&gt; ENTRIES --+--&gt; GEOMETRY                  the primitive, in its node's space
 *                      |       +--&gt; GLYPHS            a glyph's quad
 *                      +--&gt; COLORS, TINTS, POSITIONS, BASES, RECTS, ELEMENTS   indexed by element
 *                                                        |--&gt; SPACES --&gt; SPACES ... --&gt; pixels
 *                                                        |       +--&gt; PARAMETERS   a clip, a view
 *                                                        |--&gt; REGIONS
 *                                                        +--&gt; PARAMETERS           a box, a material's values, effects, a text
 * </pre>
 */
public enum Table {
    /**
     * The draw order, coarsely: {@code block}. Position {@code p} is drawn from entry
     * {@code BLOCKS[p / BLOCK_ENTRIES] * BLOCK_ENTRIES + p % BLOCK_ENTRIES}.
     */
    BLOCKS(1),

    /**
     * Two triangles, with the corners (0, 1, 2) and (2, 3, 0): {@code owner, primitive}.
     *
     * <pre>
     * owner      HAS_CORNER_COLORS | HAS_GRADIENT | channels &lt;&lt; CHANNELS_SHIFT | copy &lt;&lt; COPY_SHIFT | element
     * primitive  word offset in GEOMETRY &lt;&lt; OFFSET_SHIFT | cell &lt;&lt; CELL_SHIFT | kind
     * </pre>
     *
     * An entry of {@code KIND_NONE} is slack and draws nothing. A {@code copy} from 1 to 4 draws the primitive as one of its element's copies, and
     * {@code COPY_SHADOW} and {@code COPY_OUTLINE} as what lies under a text.
     */
    ENTRIES(2),

    /**
     * Meshes, allocated in records of ten words.
     *
     * <ul>
     *   <li>{@code KIND_QUAD}: {@code x0, y0, x1, y1, u0, v0, u1, v1, colour, flags}. Corners 0 to 3 are (x0, y0),
     *       (x0, y1), (x1, y1) and (x1, y0). The one flag is {@code KEEPS_RGB}.
     *   <li>{@code KIND_SLICE}: two such quads, the outer and then the inner. Their edges cut a grid of three by
     *       three, and the entry draws column {@code cell / 3}, row {@code cell % 3}, in the outer quad's colour.
     *   <li>{@code KIND_TILES}: such a nine-slice, whose inner quad ends in two floats: how many times the middle column repeats, and
     *       how many times the middle row does.
     *   <li>{@code KIND_FILL}: a quad whose flags say how much of it shows; see the {@code FILL_} constants. A linear fill grows in its
     *       direction. A radial one starts with a ray in that direction, and the entry draws the quarter that is reached after
     *       {@code cell} others. With {@code FILL_TRIMMED}, a second record starts with the left, bottom, right and top of the quad,
     *       as fractions of the area that fills.
     *   <li>{@code KIND_PAIR}: for each corner, the word offset from the pair to its vertex. A lone triangle repeats
     *       corner 0 as corner 3. A vertex is {@code x, y, u, v, colour}, then the channels whose bits the entry has
     *       set, from bit 0: z (1 word), uv1, uv2, uv3 (4 each), normal (3), tangent (4).
     *   <li>{@code KIND_GLYPH}, only in a text: {@code words back to its style << STYLE_SHIFT | record in GLYPHS, x, y}. It draws that
     *       record's quad in the style's colour, multiplied by the style's scales and then moved by (x, y). A style lies among the glyphs
     *       and draws nothing: {@code IS_STYLE | x scale, flags | y scale, colour}. The scales are floats whose sign bits are the flags.
     * </ul>
     *
     * Texture coordinate (0, 0) is the lower-left corner.
     *
     * <p>In an element that is a text, a vertex holds {@code (u - 2 kind, v + 2 layer)}, so that whatever a mesh effect does
     * to a glyph, it stays that glyph. {@code GLYPH_COLOR} samples that layer of {@code ATLAS_IMAGE}. {@code GLYPH_BITMAP}
     * samples coverage from {@code GLYPH_IMAGE}, and the kinds from {@code GLYPH_FIELD} on a distance, which runs from 0 at
     * their range outside the edge to 1 as far inside. {@code GLYPH_NONE} is an ordinary primitive.
     * A grey kind may have the bit {@code GLYPH_FILL_ONLY} or {@code GLYPH_UNDERLAY_ONLY}. Colours have no underlay.
     */
    GEOMETRY(10),

    /** The translation from an element's node to its space: {@code x, y}. */
    POSITIONS(2),

    /** The colour that multiplies an element's vertex colours. */
    TINTS(1),

    /**
     * What seldom changes about an element: {@code space, region, box, values, effects, text}.
     *
     * <p>{@code space} has the space's number under {@code NUMBER_BITS}, and the flags {@code IGNORES_CLIPS} and
     * {@code OWNS_SPACE}; with the second, that space's own clip does not apply. The last four are
     * records of {@link #PARAMETERS}, or {@code NO_PARAMETERS}.
     */
    ELEMENTS(6),

    /**
     * What a subtree shares: a column-major 4x3 matrix in 12 words, then {@code parent, alpha, alphaParent, clip}. Applying
     * the matrices along {@code parent} until {@code NO_SPACE} gives screen pixels from the lower-left corner. The alphas
     * along {@code alphaParent} multiply. Any other negative {@code parent} also ends the chain, and is the complement of a view's
     * record in {@link #PARAMETERS}.
     *
     * <p>{@code clip} has a record of {@link #PARAMETERS}, or {@code NO_PARAMETERS}, under {@code NUMBER_BITS}. The clips
     * along {@code parent} all apply, each to the point's x and y in its space, before that space's matrix. The flag
     * {@code ENDS_CLIPS} makes this space's clip the last. With {@code SNAPS} on the chain's last space, an element that is upright on
     * the screen and no text has its vertices moved to corners of pixels, or, if it is a box, the box's corners. So have upright
     * rectangles of clips.
     */
    SPACES(16),

    /**
     * The part of a texture that an element may sample: {@code uMin, vMin, uMax, vMax, image, size, origin, layer}.
     *
     * <p>Coordinates are clamped to the first four, the centres of a sprite's outermost texels, so it never shows its
     * neighbours; an axis that repeats has limits far outside the texture. {@code size} is the texture's, as
     * {@code height << 16 | width}. An {@code image} of {@code NO_IMAGE} is opaque white. For {@code ATLAS_IMAGE}, the
     * texture's top-left texel is at {@code origin} ({@code y << 16 | x}, from the top) of the layer under
     * {@code NUMBER_BITS}, and the flag {@code NEAREST} in {@code layer} asks for samples at texel centres.
     */
    REGIONS(8),

    /**
     * Blocks of records of four words.
     *
     * <p>A <b>box</b> is centred where uv is (0.5, 0.5), and spans uv 0 to 1. Points and lengths are in its node's units,
     * from that centre, and the sampled texture multiplies its fill:
     *
     * <pre>
     * width, height, border width, gradient (GRADIENT_NONE, _LINEAR or _RADIAL)
     * corner radii, which fit: top left, top right, bottom right, bottom left
     * colours: fill, fill at the gradient's end, border, shadow
     * linear gradient: start x, y, end x, y; radial gradient: centre x, y, radius x, y
     * shadow: offset x, y, blur (twice the standard deviation), spread
     * </pre>
     *
     * Where a box's axes lie along the screen's, its straight sides move to where an image's would end, between pixels. So do
     * those of a clip's rectangles, unless they are soft.
     *
     * <p>A <b>cut</b> takes a box's place, and smooths the ray at which a radial fill that has become vertices ends. The quarter that the ray
     * crosses is taken as a unit square, with the hub at the origin and the filled side along the first axis:
     *
     * <pre>
     * the ray's direction in that square; 1 if the first axis is y, or else 0; SHAPE_CUT
     * the hub's u, v, x, y
     * the far corner's, less the hub's
     * </pre>
     *
     * A material's <b>values</b> are a record that starts with its element's number, then a record for each parameter
     * of each of its shaders, in order.
     *
     * <p>An element's <b>effects</b> are a record for its copies, and one for any gradient:
     *
     * <pre>
     * x, y, colour, flags
     * direction x, y, first colour, last colour; or four colours, clockwise from the lower left
     * </pre>
     *
     * The gradient multiplies the vertices' colours, rounding to the nearest, and reaches its colours at the furthest corners of the rect.
     * One of four corners multiplies each pixel instead, except in a copy.
     * Copies 1 to 4 are then moved by (x, y), (x, -y), (-x, y) and (-x, -y) and have that colour; with {@code COPIES_MULTIPLY_ALPHA}, its
     * alpha is multiplied by the vertex's, as bytes, rounding down. With {@code COPIES_ARE_HALO}, the copy's first cell is a quad that
     * reaches x and y beyond the mesh, which only a material draws.
     *
     * <p>A <b>text</b> is in its node's units. Unless a pixel's size is 0, all its vertices move together, by as little as puts the
     * anchor on a corner of a pixel. The last two records are there only if it has a shadow or an outline, whose alphas are
     * multiplied by the vertex's:
     *
     * <pre>
     * anchor x, y, the size of a pixel, 0
     * shadow: offset x, y, blur (twice the standard deviation), colour
     * outline: width, colour, 0, 0
     * </pre>
     *
     * <p>A <b>view</b> ends a chain of spaces in {@code (pixelX, pixelY, depth, 1) * w}. That is the sum of two parts, which come from
     * the last space's translation, its pivot, and from the rest of its matrix applied to the point, an offset:
     *
     * <pre>
     * four columns of the matrix for the pivot
     * three columns of the matrix for the offset
     * 1 to multiply the offset's part by the pivot's w, or else 0; then three unused words
     * </pre>
     *
     * <p>A <b>clip</b> multiplies by a rectangle's coverage, a mask's, or both:
     *
     * <pre>
     * xMin, yMin, xMax, yMax
     * softness x, y (the distance inside over which coverage rises), corner radius, flags | layer &lt;&lt; MASK_LAYER_SHIFT
     * scale x, y and offset x, y from a point to a uv in MASK_IMAGE, whose v is from the top
     * the uMin, vMin, uMax and vMax to clamp that to; the texels there are clear
     * the xMin, yMin, xMax and yMax of a frame: the mask is clear outside it, and is sampled only within it
     * </pre>
     *
     * The flags are {@code CLIP_RECT}, {@code CLIP_MASK}, {@code CLIP_INVERTED} (one minus the mask), {@code CLIP_HARD} (a
     * magnified mask's edge is kept sharp), {@code CLIP_BOX} (the mask stretches with its frame's sides) and {@code CLIP_ALL}
     * (nothing passes).
     */
    PARAMETERS(4),

    /**
     * The colour that multiplies an element's vertex colours before anything else reads them, as bytes, rounding down. With
     * {@code KEEPS_RGB} it multiplies only alpha. Unlike the tint, it is part of the mesh as copies, masks and materials see it.
     */
    COLORS(1),

    /** A glyph's quad, in texels from its origin: {@code x0, y0, x1, y1, u0, v0, u1, v1}. All texts share these. */
    GLYPHS(8),

    /**
     * The rotation and scale from an element's node to its space: {@code m00, m01, m10, m11, m22}. A point goes there as
     * {@code (m00 x + m10 y, m01 x + m11 y, m22 z)} plus the element's position.
     */
    BASES(5),

    /** The rect of an element's node: {@code xMin, yMin, width, height}. Only an element with a material's values or a gradient has one. */
    RECTS(4);

    private final int words;

    Table(int words) {
        this.words = words;
    }

    /** Returns the size of one record in 32-bit words. */
    public int recordWords() {
        return words;
    }

    /** Returns the size of one record in bytes. */
    public int recordBytes() {
        return words * Integer.BYTES;
    }
}

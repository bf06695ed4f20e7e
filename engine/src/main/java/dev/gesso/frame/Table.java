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
 *                      +--&gt; POSITIONS, TINTS, ELEMENTS   indexed by element
 *                                                |--&gt; SPACES --&gt; SPACES ... --&gt; pixels
 *                                                +--&gt; REGIONS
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
     * owner      channels &lt;&lt; CHANNELS_SHIFT | element
     * primitive  word offset in GEOMETRY &lt;&lt; OFFSET_SHIFT | cell &lt;&lt; CELL_SHIFT | kind
     * </pre>
     *
     * An entry of {@code KIND_NONE} is slack and draws nothing.
     */
    ENTRIES(2),

    /**
     * Meshes, allocated in records of ten words.
     *
     * <ul>
     *   <li>{@code KIND_QUAD}: {@code x0, y0, x1, y1, u0, v0, u1, v1, colour, 0}. Corners 0 to 3 are (x0, y0),
     *       (x0, y1), (x1, y1) and (x1, y0). The last word is reserved.
     *   <li>{@code KIND_SLICE}: two such quads, the outer and then the inner. Their edges cut a grid of three by
     *       three, and the entry draws column {@code cell / 3}, row {@code cell % 3}, in the outer quad's colour.
     *   <li>{@code KIND_PAIR}: for each corner, the word offset from the pair to its vertex. A lone triangle repeats
     *       corner 0 as corner 3. A vertex is {@code x, y, u, v, colour}, then the channels whose bits the entry has
     *       set, from bit 0: z (1 word), uv1, uv2, uv3 (4 each), normal (3), tangent (4).
     * </ul>
     *
     * Texture coordinate (0, 0) is the lower-left corner.
     */
    GEOMETRY(10),

    /** The translation from an element's node to its space: {@code x, y}. */
    POSITIONS(2),

    /** The colour that multiplies an element's vertex colours. */
    TINTS(1),

    /**
     * What seldom changes about an element: {@code m00, m01, m10, m11, space, region}. A point goes to its space as
     * {@code (m00 x + m10 y, m01 x + m11 y, z)} plus the element's position.
     */
    ELEMENTS(6),

    /**
     * A transform and an alpha shared by a subtree: a column-major 4x3 matrix in 12 words, then {@code parent, alpha,
     * alphaParent, 0}. Applying the matrices along {@code parent} until {@code NO_SPACE} gives screen pixels from the
     * lower-left corner. The alphas along {@code alphaParent} multiply.
     */
    SPACES(16),

    /**
     * The part of a texture that an element may sample: {@code uMin, vMin, uMax, vMax, texture}. Coordinates are
     * clamped to it, so a sprite never shows its neighbours. {@code NO_TEXTURE} is opaque white.
     */
    REGIONS(5);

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

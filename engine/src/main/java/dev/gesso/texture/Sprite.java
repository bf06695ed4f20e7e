package dev.gesso.texture;

import static dev.gesso.check.internal.Checks.requirePositive;
import static org.joml.Math.clamp;

import dev.gesso.asset.Asset;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * An immutable rectangle of a texture, with the borders that a sliced image keeps unstretched.
 *
 * <pre>{@code
 * Sprite panel = Sprite.of(atlas, 0, 0, 48, 48).withBorder(12, 12, 12, 12);
 * }</pre>
 *
 * <p>A <em>trimmed</em> sprite has clear margins that are not in the texture. Its size and borders include them, and its
 * texture coordinates do not.
 */
public final class Sprite {
    /** As many as a tiled image may have quads, since each cell needs one. */
    private static final int MAX_CELLS = 16_250;

    private static final float DEFAULT_PIXELS_PER_UNIT = 100;

    /** Distances from the four sides, in pixels. */
    private record Edges(float left, float bottom, float right, float top) {
        static final Edges NONE = new Edges(0, 0, 0, 0);

        boolean areValid() {
            return left >= 0 && bottom >= 0 && right >= 0 && top >= 0 && Float.isFinite(left + bottom + right + top);
        }

        @Override
        public String toString() {
            return "(left %s, bottom %s, right %s, top %s)".formatted(left, bottom, right, top);
        }
    }

    /** The pixels that are in the texture, from its lower-left corner. */
    private record Area(float x, float y, float width, float height) {}

    private record Grid(Slices columns, Slices rows) {}

    // What a rebuild reads is worked out once and kept in this object.
    private final Texture texture;
    private final float u0;
    private final float v0;
    private final float u1;
    private final float v1;
    private final float innerU0;
    private final float innerV0;
    private final float innerU1;
    private final float innerV1;
    private final float width;
    private final float height;
    private final float borderLeft;
    private final float borderBottom;
    private final float borderRight;
    private final float borderTop;
    private final float fixedWidth;
    private final float fixedHeight;
    private final float pixelsPerUnit;
    private final boolean bordered;
    private final boolean trimmed;
    private final Area area;
    private final Edges trim;

    /** Null unless an axis has several stretches. */
    private final @Nullable Grid largeGrid;

    /** Made when first asked for. Threads that race to do so make equal, immutable ones. */
    private @Nullable Grid nineSlice;

    private Sprite(Texture texture, Area area, Edges trim, Edges border, @Nullable Grid grid, float pixelsPerUnit) {
        this.texture = texture;
        this.area = area;
        this.trim = trim;
        this.pixelsPerUnit = pixelsPerUnit;
        width = trim.left + area.width + trim.right;
        height = trim.bottom + area.height + trim.top;
        borderLeft = border.left;
        borderBottom = border.bottom;
        borderRight = border.right;
        borderTop = border.top;
        largeGrid = grid;
        fixedWidth = grid == null ? borderLeft + borderRight : grid.columns.fixedPixels();
        fixedHeight = grid == null ? borderBottom + borderTop : grid.rows.fixedPixels();
        bordered = fixedWidth + fixedHeight > 0;
        trimmed = trim.left + trim.bottom + trim.right + trim.top > 0;
        u0 = area.x / texture.width();
        v0 = area.y / texture.height();
        u1 = (area.x + area.width) / texture.width();
        v1 = (area.y + area.height) / texture.height();
        innerU0 = u(borderLeft);
        innerV0 = v(borderBottom);
        innerU1 = u(width - borderRight);
        innerV1 = v(height - borderTop);
    }

    /** Reads a sprite from disk, as {@link #load(Asset)} does. */
    public static Sprite load(Path file) {
        return load(Asset.file(file));
    }

    /**
     * Reads an image as {@link Texture#load(Asset)} does. One whose name ends in {@code .9.png} is an Android nine-patch:
     * its frame is removed, and the marks on the top and left sides give the {@linkplain #withStretches stretches}.
     */
    public static Sprite load(Asset file) {
        return file.name().toLowerCase(Locale.ROOT).endsWith(".9.png") ? NinePatch.load(file) : of(Texture.load(file));
    }

    /** Returns a sprite of the whole texture. */
    public static Sprite of(Texture texture) {
        return of(texture, 0, 0, texture.width(), texture.height());
    }

    /** Returns a sprite of part of a texture, in pixels from its <em>lower</em>-left corner. */
    public static Sprite of(Texture texture, float x, float y, float width, float height) {
        boolean inside = x >= 0 && y >= 0 && x + width <= texture.width() && y + height <= texture.height();
        if (!(inside && width > 0 && height > 0)) {
            throw new IllegalArgumentException("A sprite of %sx%s at (%s, %s) is empty or reaches outside %s"
                    .formatted(width, height, x, y, texture));
        }
        return new Sprite(
                texture, new Area(x, y, width, height), Edges.NONE, Edges.NONE, null, DEFAULT_PIXELS_PER_UNIT);
    }

    /** Returns this sprite with other borders, in pixels, and all that is between them stretching. */
    public Sprite withBorder(float left, float bottom, float right, float top) {
        Edges border = new Edges(left, bottom, right, top);
        if (!border.areValid() || left + right > width || bottom + top > height) {
            throw new IllegalArgumentException("The borders %s are negative or do not fit %s".formatted(border, this));
        }
        return new Sprite(texture, area, trim, border, null, pixelsPerUnit);
    }

    /**
     * Returns this sprite with any number of ranges that stretch, each in proportion to its size. The rest keeps its size, and what
     * lies outside the first and last range is the border. An axis without ranges stretches whole.
     *
     * <pre>{@code
     * // The tail in the middle of a speech bubble, from 20 to 28, keeps its shape.
     * bubble.withStretches(new float[] {8, 20, 28, 40}, new float[] {16, 24});
     * }</pre>
     *
     * @param across the start and end of each range, in pixels from the left
     * @param up the same from the bottom
     * @throws IllegalArgumentException if the ranges are out of order or outside the sprite, or cut it into over 16,250 cells
     */
    public Sprite withStretches(float[] across, float[] up) {
        Slices columns = slices(across, width);
        Slices rows = slices(up, height);
        long cells = (long) columns.count() * rows.count();
        if (cells > MAX_CELLS) {
            throw new IllegalArgumentException(
                    "The stretches cut %s into %s cells, over the limit of %s".formatted(this, cells, MAX_CELLS));
        }
        Edges border = new Edges(
                columns.pixel(1),
                rows.pixel(1),
                width - columns.pixel(columns.count() - 1),
                height - rows.pixel(rows.count() - 1));
        return new Sprite(texture, area, trim, border, cells > 9 ? new Grid(columns, rows) : null, pixelsPerUnit);
    }

    /**
     * Returns this sprite's pixels inside other clear margins, in pixels, such as a packer has trimmed off. The borders keep their
     * widths, unless it has {@linkplain #hasSeveralStretches several stretches}, which stay on their pixels.
     */
    public Sprite withTrim(float left, float bottom, float right, float top) {
        Edges margins = new Edges(left, bottom, right, top);
        if (!margins.areValid()) {
            throw new IllegalArgumentException("The margins " + margins + " are negative or not finite");
        }
        Sprite plain = new Sprite(texture, area, margins, Edges.NONE, null, pixelsPerUnit);
        return hasSeveralStretches()
                ? plain.withStretches(
                        columns().stretchesMovedBy(left - trim.left), rows().stretchesMovedBy(bottom - trim.bottom))
                : plain.withBorder(borderLeft, borderBottom, borderRight, borderTop);
    }

    /** Returns this sprite on {@link Texture#withFilter another filtering} of its texture. */
    public Sprite withFilter(Texture.Filter filter) {
        return copy(texture.withFilter(filter), pixelsPerUnit);
    }

    /**
     * Returns this sprite at another density. At the default of 100, which is also a canvas's reference, one pixel is
     * one UI unit; art drawn at twice the size takes 200.
     */
    public Sprite withPixelsPerUnit(float density) {
        requirePositive("pixelsPerUnit", density);
        return copy(texture, density);
    }

    /** Returns the texture that this is a rectangle of. */
    public Texture texture() {
        return texture;
    }

    /** Returns the width in pixels. */
    public float width() {
        return width;
    }

    /** Returns the height in pixels. */
    public float height() {
        return height;
    }

    /** Returns the texture coordinate so many pixels from the left, or the nearest that is in the texture. */
    public float u(float x) {
        return (area.x + clamp(0, area.width, x - trim.left)) / texture.width();
    }

    /** Returns the texture coordinate so many pixels from the bottom, or the nearest that is in the texture. */
    public float v(float y) {
        return (area.y + clamp(0, area.height, y - trim.bottom)) / texture.height();
    }

    /** Returns the texture coordinate of the left edge. */
    public float u0() {
        return u0;
    }

    /** Returns the texture coordinate of the bottom edge. */
    public float v0() {
        return v0;
    }

    /** Returns the texture coordinate of the right edge. */
    public float u1() {
        return u1;
    }

    /** Returns the texture coordinate of the top edge. */
    public float v1() {
        return v1;
    }

    /** Returns the texture coordinate at which the left border meets the centre. */
    public float innerU0() {
        return innerU0;
    }

    /** Returns the texture coordinate at which the bottom border meets the centre. */
    public float innerV0() {
        return innerV0;
    }

    /** Returns the texture coordinate at which the right border meets the centre. */
    public float innerU1() {
        return innerU1;
    }

    /** Returns the texture coordinate at which the top border meets the centre. */
    public float innerV1() {
        return innerV1;
    }

    /** Returns the width of the left border in pixels. */
    public float borderLeft() {
        return borderLeft;
    }

    /** Returns the height of the bottom border in pixels. */
    public float borderBottom() {
        return borderBottom;
    }

    /** Returns the width of the right border in pixels. */
    public float borderRight() {
        return borderRight;
    }

    /** Returns the height of the top border in pixels. */
    public float borderTop() {
        return borderTop;
    }

    /** Returns whether any part keeps its size when the sprite is sliced: a border, or what lies between two stretches. */
    public boolean hasBorder() {
        return bordered;
    }

    /** Returns whether either axis {@linkplain #withStretches stretches} in more than one place. */
    public boolean hasSeveralStretches() {
        return largeGrid != null;
    }

    /** Returns how the sprite is cut from left to right. */
    public Slices columns() {
        return grid().columns;
    }

    /** Returns how the sprite is cut from bottom to top. */
    public Slices rows() {
        return grid().rows;
    }

    /** Returns how many pixels across do not stretch: the borders, and what lies between stretches. */
    public float fixedWidth() {
        return fixedWidth;
    }

    /** Returns how many pixels up do not stretch. */
    public float fixedHeight() {
        return fixedHeight;
    }

    /** Returns the units per pixel of the left and right borders: those wanted, or fewer if {@link #fixedWidth} does not fit a length. */
    public float borderScaleX(float unitsPerPixel, float length) {
        return Slices.fit(unitsPerPixel, fixedWidth, length);
    }

    /** Returns the same as {@link #borderScaleX} for the bottom and top borders. */
    public float borderScaleY(float unitsPerPixel, float length) {
        return Slices.fit(unitsPerPixel, fixedHeight, length);
    }

    /** Returns whether any {@linkplain #withTrim clear margin} is above 0. */
    public boolean isTrimmed() {
        return trimmed;
    }

    /** Returns the clear margin on the left, in pixels. */
    public float trimLeft() {
        return trim.left;
    }

    /** Returns the clear margin at the bottom, in pixels. */
    public float trimBottom() {
        return trim.bottom;
    }

    /** Returns the clear margin on the right, in pixels. */
    public float trimRight() {
        return trim.right;
    }

    /** Returns the clear margin at the top, in pixels. */
    public float trimTop() {
        return trim.top;
    }

    /** Returns the density; see {@link #withPixelsPerUnit}. */
    public float pixelsPerUnit() {
        return pixelsPerUnit;
    }

    @Override
    public String toString() {
        return "Sprite[" + width + "x" + height + " of " + texture + "]";
    }

    private Sprite copy(Texture newTexture, float density) {
        Edges border = new Edges(borderLeft, borderBottom, borderRight, borderTop);
        return new Sprite(newTexture, area, trim, border, largeGrid, density);
    }

    private Grid grid() {
        Grid known = largeGrid == null ? nineSlice : largeGrid;
        if (known == null) {
            known = new Grid(
                    new Slices(width, borderLeft, Math.max(borderLeft, width - borderRight)),
                    new Slices(height, borderBottom, Math.max(borderBottom, height - borderTop)));
            nineSlice = known;
        }
        return known;
    }

    private static Slices slices(float[] stretches, float size) {
        boolean valid = stretches.length % 2 == 0;
        for (int i = 0; valid && i < stretches.length; i += 2) {
            valid = stretches[i] >= (i == 0 ? 0 : stretches[i - 1])
                    && stretches[i] < stretches[i + 1]
                    && stretches[i + 1] <= size;
        }
        if (!valid) {
            throw new IllegalArgumentException(
                    "The stretches %s must be pairs of a start and an end, in order, from 0 to %s"
                            .formatted(Arrays.toString(stretches), size));
        }
        return stretches.length == 0 ? new Slices(size, 0, size) : new Slices(size, stretches);
    }
}

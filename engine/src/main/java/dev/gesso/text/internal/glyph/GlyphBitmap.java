package dev.gesso.text.internal.glyph;

import static org.lwjgl.util.freetype.FreeType.FT_PIXEL_MODE_BGRA;
import static org.lwjgl.util.freetype.FreeType.FT_PIXEL_MODE_GRAY2;
import static org.lwjgl.util.freetype.FreeType.FT_PIXEL_MODE_GRAY4;
import static org.lwjgl.util.freetype.FreeType.FT_PIXEL_MODE_MONO;

import dev.gesso.font.StyledFont;
import dev.gesso.font.internal.paint.Painting;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Objects;
import java.util.function.IntBinaryOperator;
import org.lwjgl.util.freetype.FT_Bitmap;
import org.lwjgl.util.freetype.FT_GlyphSlot;

/**
 * A glyph's pixels, and where their top-left corner is from its origin, with y up. Grey is read as translucent white.
 *
 * @param smooth whether its edges are anti-aliased
 */
record GlyphBitmap(ColorPicture picture, int left, int top, boolean colored, boolean smooth) {
    static GlyphBitmap of(Painting painting) {
        ColorPicture picture = new ColorPicture(painting.width, painting.height, painting::colorAt);
        return new GlyphBitmap(picture, painting.left, painting.top, true, true);
    }

    /** Returns a view of the bitmap in a slot, which holds until the face next loads a glyph. */
    static GlyphBitmap of(FT_GlyphSlot slot) {
        FT_Bitmap bitmap = slot.bitmap();
        ByteBuffer rows = rows(bitmap).order(ByteOrder.LITTLE_ENDIAN);
        int first = rowStart(bitmap, 0);
        int pitch = bitmap.pitch();
        int bits = switch (bitmap.pixel_mode()) {
            case FT_PIXEL_MODE_MONO -> 1;
            case FT_PIXEL_MODE_GRAY2 -> 2;
            case FT_PIXEL_MODE_GRAY4 -> 4;
            case FT_PIXEL_MODE_BGRA -> Integer.SIZE;
            default -> Byte.SIZE;
        };
        IntBinaryOperator colorAt = bits == Integer.SIZE
                ? (x, y) -> Integer.rotateLeft(rows.getInt(first + y * pitch + x * Integer.BYTES), Byte.SIZE)
                : (x, y) -> {
                    int full = (1 << bits) - 1;
                    int level = rows.get(first + y * pitch + x * bits / 8) >> (8 - bits - x * bits % 8);
                    return 0x01010101 * ((level & full) * 255 / full);
                };
        ColorPicture picture = new ColorPicture(bitmap.width(), bitmap.rows(), colorAt);
        return new GlyphBitmap(picture, slot.bitmap_left(), slot.bitmap_top(), bits == Integer.SIZE, bits > 1);
    }

    static ByteBuffer rows(FT_Bitmap bitmap) {
        return Objects.requireNonNull(bitmap.buffer(Math.abs(bitmap.pitch()) * bitmap.rows()));
    }

    /** A negative pitch means that the bottom row comes first. */
    static int rowStart(FT_Bitmap bitmap, int row) {
        return (bitmap.pitch() < 0 ? row + 1 - bitmap.rows() : row) * bitmap.pitch();
    }

    /** Returns this grey bitmap smeared so many pixels to the right. */
    GlyphBitmap bold(int growth) {
        return reshaped(left, picture.width() + growth, (x, y) -> {
            int strongest = 0;
            for (int from = x - growth; from <= x; from++) {
                strongest = Math.max(strongest, picture.alphaAt(from, y));
            }
            return strongest;
        });
    }

    /** Returns this grey bitmap with each row moved by whole pixels, so that it stays crisp. */
    GlyphBitmap italic() {
        int least = slant(picture.height() - 1);
        return reshaped(
                left + least, picture.width() + slant(0) - least, (x, y) -> picture.alphaAt(x + least - slant(y), y));
    }

    private int slant(int row) {
        return (int) Math.floor((top - row - 0.5f) * StyledFont.ITALIC_SHEAR);
    }

    private GlyphBitmap reshaped(int newLeft, int width, IntBinaryOperator alphaAt) {
        IntBinaryOperator colorAt = (x, y) -> 0x01010101 * alphaAt.applyAsInt(x, y);
        return new GlyphBitmap(new ColorPicture(width, picture.height(), colorAt), newLeft, top, false, smooth);
    }
}

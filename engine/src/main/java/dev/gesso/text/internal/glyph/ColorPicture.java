package dev.gesso.text.internal.glyph;

import dev.gesso.color.Colors;
import dev.gesso.frame.DrawFormat;
import dev.gesso.texture.Sprite;
import dev.gesso.texture.Texture;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.function.IntBinaryOperator;

/**
 * A bitmap glyph or a sprite, to be resampled to the size that it is shown at. A sampler would skip most of its pixels.
 *
 * @param premultipliedAt gives {@code 0xRRGGBBAA}, with row 0 at the top
 */
record ColorPicture(int width, int height, IntBinaryOperator premultipliedAt) {
    /** The longest side, without the border, of a picture that fits in the atlas of small textures. */
    static final int MAX_SIZE = DrawFormat.ATLAS_SIZE / 2 - 2;

    private static final float SOLID_SHARE = 0.45f;
    private static final int SAMPLES_PER_TEXEL = 3;

    static ColorPicture of(Sprite sprite) {
        Texture texture = sprite.texture();
        ByteBuffer pixels = texture.premultipliedPixels().order(ByteOrder.BIG_ENDIAN);
        int height = (int) Math.ceil(sprite.height());
        return new ColorPicture((int) Math.ceil(sprite.width()), height, (x, y) -> {
            float across = x + 0.5f;
            float up = height - y - 0.5f;
            if (across < sprite.trimLeft()
                    || across > sprite.width() - sprite.trimRight()
                    || up < sprite.trimBottom()
                    || up > sprite.height() - sprite.trimTop()) {
                return 0;
            }
            int column = Math.min((int) (sprite.u(across) * texture.width()), texture.width() - 1);
            int row = Math.min((int) ((1 - sprite.v(up)) * texture.height()), texture.height() - 1);
            return pixels.getInt((row * texture.width() + column) * Integer.BYTES);
        });
    }

    /** Returns this picture at a size, inside a clear border of one texel. Each texel is the mean of the area it covers. */
    IntBinaryOperator resample(int newWidth, int newHeight) {
        float stepX = (float) width / newWidth;
        float stepY = (float) height / newHeight;
        return (x, y) -> x == 0 || y == 0 || x > newWidth || y > newHeight
                ? 0
                : mean((x - 1) * stepX, (y - 1) * stepY, x * stepX, y * stepY);
    }

    /** Returns an alpha from 0 to 255. All round the picture is clear. */
    int alphaAt(int x, int y) {
        return x < 0 || y < 0 || x >= width || y >= height ? 0 : premultipliedAt.applyAsInt(x, y) & 0xFF;
    }

    /**
     * Returns a picture that is solid where this is more opaque than not, and clear elsewhere. A distance field is made
     * from that, since it takes every translucent texel for part of an edge.
     *
     * @param scale how much it will be enlarged, which says how fine it must be to have no steps
     */
    ColorPicture silhouette(float scale) {
        int strongest = 0;
        for (int i = 0; i < width * height; i++) {
            strongest = Math.max(strongest, alphaAt(i % width, i / width));
        }
        float threshold = SOLID_SHARE * strongest;
        int fineness = Math.max(1, (int) Math.ceil(SAMPLES_PER_TEXEL * scale));
        return new ColorPicture(width * fineness, height * fineness, (x, y) -> {
            float left = (x + 0.5f) / fineness - 0.5f;
            float top = (y + 0.5f) / fineness - 0.5f;
            return (mean(left, top, left + 1, top + 1) & 0xFF) > threshold ? Colors.WHITE : Colors.CLEAR;
        });
    }

    /** Returns the colour of an area, not premultiplied. */
    int mean(float left, float top, float right, float bottom) {
        float red = 0;
        float green = 0;
        float blue = 0;
        float alpha = 0;
        for (int y = Math.max(0, (int) top); y < bottom && y < height; y++) {
            for (int x = Math.max(0, (int) left); x < right && x < width; x++) {
                float weight = overlap(x, left, right) * overlap(y, top, bottom);
                int color = premultipliedAt.applyAsInt(x, y);
                red += weight * (color >>> 24);
                green += weight * ((color >>> 16) & 0xFF);
                blue += weight * ((color >>> 8) & 0xFF);
                alpha += weight * (color & 0xFF);
            }
        }
        float area = 255 * (right - left) * (bottom - top);
        return alpha == 0 ? 0 : Colors.rgba(red / alpha, green / alpha, blue / alpha, alpha / area);
    }

    private static float overlap(int pixel, float from, float to) {
        return Math.min(pixel + 1, to) - Math.max(pixel, from);
    }
}

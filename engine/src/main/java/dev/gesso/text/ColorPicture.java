package dev.gesso.text;

import dev.gesso.color.Colors;
import dev.gesso.frame.DrawFormat;
import dev.gesso.texture.Sprite;
import dev.gesso.texture.Texture;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.function.IntBinaryOperator;

/**
 * An emoji or a sprite, to be resampled to the size that it is shown at. A sampler would skip most of its pixels.
 *
 * @param premultipliedAt gives {@code 0xRRGGBBAA}, with row 0 at the top
 */
record ColorPicture(int width, int height, IntBinaryOperator premultipliedAt) {
    /** The most texels a side that, with a border, the atlas of textures takes. */
    static final int MAX_SIZE = DrawFormat.ATLAS_SIZE / 2 - 2;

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
    Texture resample(int newWidth, int newHeight) {
        float stepX = (float) width / newWidth;
        float stepY = (float) height / newHeight;
        return Texture.generate(
                newWidth + 2,
                newHeight + 2,
                (x, y) -> x == 0 || y == 0 || x > newWidth || y > newHeight
                        ? 0
                        : mean((x - 1) * stepX, (y - 1) * stepY, x * stepX, y * stepY));
    }

    /** Returns a colour that is not premultiplied. */
    private int mean(float left, float top, float right, float bottom) {
        float red = 0;
        float green = 0;
        float blue = 0;
        float alpha = 0;
        for (int y = (int) top; y < bottom && y < height; y++) {
            for (int x = (int) left; x < right && x < width; x++) {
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

package dev.gesso.vulkan.host;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R16G16B16A16_SFLOAT;

import dev.gesso.vulkan.ColorEncoding;
import dev.gesso.vulkan.RenderTarget;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.stream.IntStream;

/** A square target's contents as a display would get them: premultiplied {@code 0xRRGGBBAA}, with y up. */
public final class Shot {
    private final int size;
    private final int[] colors;

    Shot(int size, ByteBuffer bytes, RenderTarget target) {
        this.size = size;
        colors = new int[size * size];
        for (int i = 0; i < 4 * colors.length; i++) {
            int value;
            if (target.colorFormat() == VK_FORMAT_R16G16B16A16_SFLOAT) {
                double stored = halfToDouble(bytes.getShort());
                boolean linear = target.encoding() == ColorEncoding.LINEAR && i % 4 != 3;
                value = (int) Math.round(255 * Math.min(1, linear ? encodeSrgb(stored) : stored));
            } else {
                value = Byte.toUnsignedInt(bytes.get());
            }
            colors[i / 4] = (colors[i / 4] << 8) | value;
        }
    }

    public int at(int x, int y) {
        return colors[(size - 1 - y) * size + x];
    }

    public IntStream colors() {
        return Arrays.stream(colors);
    }

    /** Asserts a pixel's colour to within 1/255. */
    public Shot shows(int x, int y, int expected) {
        assertThat(distance(at(x, y), expected))
                .as("pixel (%d, %d) is #%08X, expected #%08X", x, y, at(x, y), expected)
                .isLessThanOrEqualTo(1);
        return this;
    }

    /** Asserts the colour of every pixel of a rectangle. */
    public Shot shows(int x, int y, int width, int height, int expected) {
        for (int i = 0; i < width * height; i++) {
            shows(x + i % width, y + i / width, expected);
        }
        return this;
    }

    public long count(int color) {
        return colors().filter(pixel -> distance(pixel, color) <= 1).count();
    }

    /** Returns the sum of all alphas, in pixels. */
    public double area() {
        return colors().map(color -> color & 0xFF).sum() / 255.0;
    }

    /** Returns the number of pixels that differ from the other shot's by more than a tolerance. */
    public long differences(Shot other, int tolerance) {
        return IntStream.range(0, colors.length)
                .filter(i -> distance(colors[i], other.colors[i]) > tolerance)
                .count();
    }

    private static int distance(int a, int b) {
        int largest = 0;
        for (int shift = 0; shift < 32; shift += 8) {
            largest = Math.max(largest, Math.abs(((a >>> shift) & 0xFF) - ((b >>> shift) & 0xFF)));
        }
        return largest;
    }

    private static double halfToDouble(short half) {
        int exponent = (half >> 10) & 0x1F;
        double fraction = (half & 0x3FF) / 1024.0;
        double magnitude = exponent == 0 ? Math.scalb(fraction, -14) : Math.scalb(1 + fraction, exponent - 15);
        return half < 0 ? -magnitude : magnitude;
    }

    private static double encodeSrgb(double linear) {
        return linear <= 0.0031308 ? 12.92 * linear : 1.055 * Math.pow(linear, 1 / 2.4) - 0.055;
    }
}

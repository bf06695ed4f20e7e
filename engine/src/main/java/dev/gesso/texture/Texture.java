package dev.gesso.texture;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.function.IntBinaryOperator;

/**
 * An immutable image, kept off-heap. It belongs to no UI and needs no closing: a UI uploads it when a graphic first
 * shows it, and frees the GPU's copy some time after the last one stops.
 */
public final class Texture {
    /** The most pixels along either side. A device may allow fewer; Vulkan guarantees 4,096. */
    public static final int MAX_SIZE = 16_384;

    /** Opaque white, the texture of every graphic that has no other. It batches with any texture. */
    public static final Texture WHITE = generate(1, 1, (x, y) -> 0xFFFFFFFF);

    /** How a colour is found between texels. */
    public enum Filter {
        LINEAR,
        NEAREST
    }

    /** What coordinates outside the range from 0 to 1 show. */
    public enum Wrap {
        CLAMP,
        REPEAT
    }

    private final int width;
    private final int height;
    private final ByteBuffer pixels;
    private final Filter filter;
    private final Wrap wrap;

    private Texture(int width, int height, ByteBuffer pixels, Filter filter, Wrap wrap) {
        this.width = width;
        this.height = height;
        this.pixels = pixels;
        this.filter = Objects.requireNonNull(filter, "filter");
        this.wrap = Objects.requireNonNull(wrap, "wrap");
    }

    /** Makes a texture from a function that gives the {@code 0xRRGGBBAA} colour at (x, y), with row 0 at the top. */
    public static Texture generate(int width, int height, IntBinaryOperator colorAt) {
        requireSize("A texture", width, height);
        ByteBuffer pixels = ByteBuffer.allocateDirect(width * height * Integer.BYTES);
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                pixels.putInt(premultiply(colorAt.applyAsInt(x, y)));
            }
        }
        return new Texture(width, height, pixels.flip(), Filter.LINEAR, Wrap.CLAMP);
    }

    /** Copies {@code 0xRRGGBBAA} colours, top row first. */
    public static Texture fromPixels(int width, int height, int[] colors) {
        requireLength(width, height, colors.length, 1, "colours");
        return generate(width, height, (x, y) -> colors[y * width + x]);
    }

    /** Copies the buffer's remaining bytes: red, green, blue and alpha for each pixel, top row first. */
    public static Texture fromPixels(int width, int height, ByteBuffer rgba) {
        requireLength(width, height, rgba.remaining(), Integer.BYTES, "bytes");
        ByteBuffer bigEndian = rgba.slice();
        return generate(width, height, (x, y) -> bigEndian.getInt((y * width + x) * Integer.BYTES));
    }

    /**
     * Reads a PNG, JPEG, BMP, TGA or GIF file.
     *
     * @throws UncheckedIOException if the file cannot be read
     * @throws IllegalArgumentException if it holds no valid image, or one that is too large
     */
    public static Texture load(Path file) {
        try {
            return decode(file.toString(), Files.readAllBytes(file));
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot read the image " + file + ": " + e, e);
        }
    }

    /**
     * Decodes the contents of an image file, as {@link #load} does.
     *
     * @param name what to call the image in an error message
     */
    public static Texture decode(String name, byte[] file) {
        return ImageDecoder.decode(name, file);
    }

    /** Returns a texture that shares these pixels and has another filter. The default is linear. */
    public Texture withFilter(Filter newFilter) {
        return new Texture(width, height, pixels, newFilter, wrap);
    }

    /** Returns a texture that shares these pixels and has another wrap mode. The default is to clamp. */
    public Texture withWrap(Wrap newWrap) {
        return new Texture(width, height, pixels, filter, newWrap);
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    public Filter filter() {
        return filter;
    }

    public Wrap wrap() {
        return wrap;
    }

    /** Returns a direct, read-only view of the pixels as they are uploaded: premultiplied RGBA, top row first. */
    public ByteBuffer premultipliedPixels() {
        return pixels.asReadOnlyBuffer();
    }

    @Override
    public String toString() {
        return "Texture[" + width + "x" + height + "]";
    }

    static void requireSize(String subject, int width, int height) {
        if (width < 1 || height < 1 || width > MAX_SIZE || height > MAX_SIZE) {
            throw new IllegalArgumentException("%s is %dx%d pixels, but each side must be from 1 to %d"
                    .formatted(subject, width, height, MAX_SIZE));
        }
    }

    private static void requireLength(int width, int height, int length, int perPixel, String unit) {
        requireSize("A texture", width, height);
        if (length != width * height * perPixel) {
            throw new IllegalArgumentException("A %dx%d texture takes %d %s, not %d"
                    .formatted(width, height, width * height * perPixel, unit, length));
        }
    }

    private static int premultiply(int color) {
        int alpha = color & 0xFF;
        if (alpha == 0xFF) {
            return color;
        }
        int result = alpha;
        for (int shift = 8; shift < 32; shift += 8) {
            int channel = (color >>> shift) & 0xFF;
            result |= ((channel * alpha + 127) / 255) << shift;
        }
        return result;
    }
}

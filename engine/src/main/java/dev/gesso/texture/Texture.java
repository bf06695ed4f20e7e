package dev.gesso.texture;

import dev.gesso.asset.Asset;
import dev.gesso.texture.internal.PixelOwner;
import dev.gesso.texture.internal.PixelStore;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.IntBinaryOperator;

/**
 * An image, kept off-heap. It belongs to no UI and needs no closing: a UI uploads it when a graphic first shows it, and
 * frees the GPU's copy some time after the last one is destroyed or given another.
 *
 * <p>A texture of at most 512 pixels a side that neither repeats nor has mipmaps is packed into a shared atlas, unseen,
 * so any number of them are one draw. Pixels are addressed as in an image file, from the top row down.
 */
public sealed class Texture {
    /** The most pixels along either side. A device may allow fewer; Vulkan guarantees 4,096. */
    public static final int MAX_SIZE = 16_384;

    /** Opaque white, the texture of every graphic that has no other. It batches with any texture. */
    public static final Texture WHITE = generate(1, 1, (x, y) -> 0xFFFFFFFF);

    /** How a colour is found between texels. */
    public enum Filter {
        /** Blends the four nearest. */
        LINEAR,
        /** Takes the nearest, as pixel art needs. */
        NEAREST
    }

    /** What coordinates outside the range from 0 to 1 show. */
    public enum Wrap {
        /** The texel at the edge. */
        CLAMP,
        /** The texture again. */
        REPEAT,
        /** The texture again to the left and right, and the texel at the edge above and below. */
        REPEAT_X,
        /** The texture again above and below, and the texel at the edge to the left and right. */
        REPEAT_Y;

        /** Returns whether the texture repeats to the left and right. */
        public boolean repeatsX() {
            return this == REPEAT || this == REPEAT_X;
        }

        /** Returns whether the texture repeats above and below. */
        public boolean repeatsY() {
            return this == REPEAT || this == REPEAT_Y;
        }
    }

    /** The textures that share these pixels, the original first. It is also their lock. */
    private final List<Texture> variants;

    private final PixelStore pixels;
    private final Filter filter;
    private final Wrap wrap;
    private final boolean mipmaps;

    private Texture(PixelStore pixels, List<Texture> variants, Filter filter, Wrap wrap, boolean mipmaps) {
        this.pixels = pixels;
        this.variants = variants;
        this.filter = Objects.requireNonNull(filter, "filter");
        this.wrap = Objects.requireNonNull(wrap, "wrap");
        this.mipmaps = mipmaps;
    }

    /** Makes a texture from a function that gives the {@code 0xRRGGBBAA} colour at (x, y), with row 0 at the top. */
    public static Texture generate(int width, int height, IntBinaryOperator colorAt) {
        return fromPremultiplied(width, height, (x, y) -> PixelStore.premultiply(colorAt.applyAsInt(x, y)));
    }

    /** Copies {@code 0xRRGGBBAA} colours, top row first. */
    public static Texture fromPixels(int width, int height, int[] colors) {
        return generate(width, height, reader(width, height, colors));
    }

    /** Copies the buffer's remaining bytes: red, green, blue and alpha for each pixel, top row first. */
    public static Texture fromPixels(int width, int height, ByteBuffer rgba) {
        return generate(width, height, reader(width, height, rgba));
    }

    /** Reads an image from disk, as {@link #load(Asset)} does. */
    public static Texture load(Path file) {
        return load(Asset.file(file));
    }

    /**
     * Reads a PNG, JPEG, BMP, TGA or GIF file, and turns it upright if its EXIF data says to.
     *
     * @throws UncheckedIOException if the file cannot be read
     * @throws IllegalArgumentException if it holds no valid image, or one that is too large
     */
    public static Texture load(Asset file) {
        return ImageDecoder.decode(file, file.read(), false);
    }

    /**
     * Makes a texture with no pixels of its own, for a picture that the host keeps on the GPU, such as a minimap. It is
     * clear until the host binds an image to it in the renderer. The size is what {@code setNativeSize} and sprites go
     * by, and the image may have any other. It samples the image's mipmaps, if there are any.
     */
    public static Texture external(int width, int height) {
        requireSize("A texture", width, height);
        return first(new PixelStore(width, height, true), true);
    }

    /** Returns a texture that shares these pixels and has another filter. The default is linear. */
    public Texture withFilter(Filter newFilter) {
        return variant(newFilter, wrap, mipmaps);
    }

    /** Returns a texture that shares these pixels and has another wrap mode. The default is to clamp. */
    public Texture withWrap(Wrap newWrap) {
        return variant(filter, newWrap, mipmaps);
    }

    /** Returns a texture that shares these pixels, with or without the mipmaps that keep it smooth under half its size. */
    public Texture withMipmaps(boolean wanted) {
        return variant(filter, wrap, wanted);
    }

    /**
     * Replaces a rectangle of pixels by {@code 0xRRGGBBAA} colours, top row first. Every UI that shows this texture, or one
     * that shares its pixels, uploads that part with its next frame, and rebuilds nothing.
     */
    public void update(int left, int top, int width, int height, int[] colors) {
        update(left, top, width, height, reader(width, height, colors));
    }

    /** Replaces a rectangle of pixels by the buffer's remaining bytes: red, green, blue and alpha, top row first. */
    public void update(int left, int top, int width, int height, ByteBuffer rgba) {
        update(left, top, width, height, reader(width, height, rgba));
    }

    /** Replaces a rectangle of pixels by a function of the position within that rectangle. */
    public void update(int left, int top, int width, int height, IntBinaryOperator colorAt) {
        if (pixels == WHITE.pixels) {
            throw new UnsupportedOperationException("Texture.WHITE is shared by everything and cannot be updated");
        }
        requirePixels();
        if ((left | top | width | height) < 0 || width > width() - left || height > height() - top) {
            throw new IllegalArgumentException(
                    "An update of %dx%d at (%d, %d) reaches outside %s".formatted(width, height, left, top, this));
        }
        if (width > 0 && height > 0) {
            pixels.beginUpdates();
            pixels.write(left, top, width, height, (x, y) -> PixelStore.premultiply(colorAt.applyAsInt(x, y)));
        }
    }

    /** Returns the width in pixels. */
    public int width() {
        return pixels.width;
    }

    /** Returns the height in pixels. */
    public int height() {
        return pixels.height;
    }

    /** Returns the filter; see {@link #withFilter}. */
    public Filter filter() {
        return filter;
    }

    /** Returns the wrap mode; see {@link #withWrap}. */
    public Wrap wrap() {
        return wrap;
    }

    /** Returns whether smaller levels are sampled; see {@link #withMipmaps}. */
    public boolean hasMipmaps() {
        return mipmaps;
    }

    /** Returns the alpha, from 0 to 1, of the texel at a mesh's uv. An external texture counts as opaque. */
    public float alphaAt(float u, float v) {
        if (isExternal()) {
            return 1;
        }
        int x = texelAt(u, width(), wrap.repeatsX());
        int y = height() - 1 - texelAt(v, height(), wrap.repeatsY());
        return (pixels.read(x, y) & 0xFF) / 255f;
    }

    /** Returns whether the pixels are a host's; see {@link #external}. */
    public boolean isExternal() {
        return pixels.external;
    }

    /** Returns the texture that the {@code with} methods made this one from, or this one if they did not. */
    public Texture original() {
        synchronized (variants) {
            return variants.get(0);
        }
    }

    /**
     * Returns a direct, read-only view of the pixels as they are uploaded: premultiplied RGBA, top row first. A view taken
     * before the first update never changes.
     */
    public ByteBuffer premultipliedPixels() {
        requirePixels();
        return pixels.view();
    }

    @Override
    public String toString() {
        return "Texture[" + width() + "x" + height() + (isExternal() ? ", external]" : "]");
    }

    static Texture fromPremultiplied(int width, int height, IntBinaryOperator premultipliedAt) {
        requireSize("A texture", width, height);
        PixelStore pixels = new PixelStore(width, height, false);
        pixels.write(0, 0, width, height, premultipliedAt);
        return first(pixels, false);
    }

    int premultipliedAt(int x, int y) {
        requirePixels();
        return pixels.read(x, y);
    }

    static void requireSize(String subject, int width, int height) {
        if (width < 1 || height < 1 || width > MAX_SIZE || height > MAX_SIZE) {
            throw new IllegalArgumentException("%s is %dx%d pixels, but each side must be from 1 to %d"
                    .formatted(subject, width, height, MAX_SIZE));
        }
    }

    private static int texelAt(float coordinate, int texels, boolean repeats) {
        int texel = (int) Math.floor(coordinate * texels);
        return repeats ? Math.floorMod(texel, texels) : Math.max(0, Math.min(texel, texels - 1));
    }

    private void requirePixels() {
        if (isExternal()) {
            throw new UnsupportedOperationException(this + " has no pixels to read or update: they are the host's");
        }
    }

    private static Texture first(PixelStore pixels, boolean mipmaps) {
        Texture texture = new Stored(pixels, new ArrayList<>(1), Filter.LINEAR, Wrap.CLAMP, mipmaps);
        texture.variants.add(texture);
        return texture;
    }

    /** Equal settings give the same object, so that its sprites share one copy on the GPU. */
    private Texture variant(Filter newFilter, Wrap newWrap, boolean newMipmaps) {
        synchronized (variants) {
            for (Texture known : variants) {
                if (known.filter == newFilter && known.wrap == newWrap && known.mipmaps == newMipmaps) {
                    return known;
                }
            }
            Texture made = new Stored(pixels, variants, newFilter, newWrap, newMipmaps);
            variants.add(made);
            return made;
        }
    }

    private static IntBinaryOperator reader(int width, int height, int[] colors) {
        requireLength(width, height, colors.length, 1, "colours");
        return (x, y) -> colors[y * width + x];
    }

    private static IntBinaryOperator reader(int width, int height, ByteBuffer rgba) {
        requireLength(width, height, rgba.remaining(), Integer.BYTES, "bytes");
        boolean reversed = rgba.order() == ByteOrder.LITTLE_ENDIAN;
        return (x, y) -> {
            int color = rgba.getInt(rgba.position() + (y * width + x) * Integer.BYTES);
            return reversed ? Integer.reverseBytes(color) : color;
        };
    }

    private static void requireLength(int width, int height, int length, int perPixel, String unit) {
        long wanted = (long) width * height * perPixel;
        if (length != wanted) {
            throw new IllegalArgumentException(
                    "An area of %dx%d takes %d %s, not %d".formatted(width, height, wanted, unit, length));
        }
    }

    /** The class of every texture. It shows the pixels to Gesso's other packages, and adds nothing to the API. */
    private static final class Stored extends Texture implements PixelOwner {
        Stored(PixelStore pixels, List<Texture> variants, Filter filter, Wrap wrap, boolean mipmaps) {
            super(pixels, variants, filter, wrap, mipmaps);
        }

        @Override
        public PixelStore pixels() {
            return super.pixels;
        }
    }
}

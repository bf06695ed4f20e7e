package dev.gesso.texture;

import static org.lwjgl.stb.STBImage.stbi_convert_iphone_png_to_rgb_thread;
import static org.lwjgl.stb.STBImage.stbi_failure_reason;
import static org.lwjgl.stb.STBImage.stbi_image_free;
import static org.lwjgl.stb.STBImage.stbi_info_from_callbacks;
import static org.lwjgl.stb.STBImage.stbi_load_from_callbacks;
import static org.lwjgl.stb.STBImage.stbi_set_flip_vertically_on_load_thread;
import static org.lwjgl.stb.STBImage.stbi_set_unpremultiply_on_load_thread;
import static org.lwjgl.system.MemoryUtil.NULL;
import static org.lwjgl.system.MemoryUtil.memByteBuffer;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import org.jspecify.annotations.Nullable;
import org.lwjgl.stb.STBIEOFCallback;
import org.lwjgl.stb.STBIIOCallbacks;
import org.lwjgl.stb.STBIReadCallback;
import org.lwjgl.stb.STBISkipCallback;

/**
 * The pixels that stb_image finds in a file, or why it finds none.
 *
 * <p>stb_image reads through callbacks here, since it fills the missing end of most formats with zeros and reports nothing.
 * The callbacks see it ask for more than there is.
 */
final class StbImage implements AutoCloseable {
    private static final int RGBA = 4;

    private final byte[] file;
    private final int[] width = new int[1];
    private final int[] height = new int[1];
    private @Nullable ByteBuffer pixels;
    private @Nullable String failure;

    private int position;
    private boolean ranOut;

    /** Where stb_image buffers what it reads ahead. Only there may a read come up short in a whole file. */
    private long readAhead;

    private StbImage(byte[] file) {
        this.file = file;
    }

    /**
     * Decodes on a thread made for the purpose. The host shares stb_image's settings, which cannot be read back, and a thread
     * that overrides them can never follow them again.
     */
    static StbImage decode(byte[] file) {
        StbImage image = new StbImage(file);
        try {
            CompletableFuture.runAsync(image::decodeHere, task -> new Thread(task, "Gesso image decoder").start())
                    .join();
        } catch (CompletionException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw e;
        }
        return image;
    }

    /** Returns why there are no pixels, or null if there are. */
    @Nullable
    String failure() {
        return failure;
    }

    int width() {
        return width[0];
    }

    int height() {
        return height[0];
    }

    /** Returns {@code 0xRRGGBBAA} colours, top row first, which last until this is closed. */
    ByteBuffer pixels() {
        return Objects.requireNonNull(pixels).order(ByteOrder.BIG_ENDIAN);
    }

    @Override
    public void close() {
        if (pixels != null) {
            stbi_image_free(pixels);
            pixels = null;
        }
    }

    private void decodeHere() {
        stbi_set_flip_vertically_on_load_thread(0);
        stbi_convert_iphone_png_to_rgb_thread(true);
        stbi_set_unpremultiply_on_load_thread(true);
        try (var read = STBIReadCallback.create((user, data, size) -> read(data, size));
                var skip = STBISkipCallback.create((user, bytes) -> position += Math.min(bytes, remaining()));
                var atEnd = STBIEOFCallback.create(user -> remaining() == 0 ? 1 : 0);
                var input = STBIIOCallbacks.malloc().set(read, skip, atEnd)) {
            failure = load(input);
        }
    }

    private @Nullable String load(STBIIOCallbacks input) {
        int[] channels = new int[1];
        // The header alone, so that an oversized image is refused before it is unpacked.
        if (stbi_info_from_callbacks(input, NULL, width, height, channels) && !ranOut && !hasAllowedSize()) {
            return wrongSize();
        }
        position = 0;
        ranOut = false;
        readAhead = NULL;
        pixels = stbi_load_from_callbacks(input, NULL, width, height, channels, RGBA);
        if (ranOut) {
            return file.length == 0 ? "it is empty" : "it is cut short";
        }
        if (pixels == null) {
            return "it is damaged, or not a kind of %s that Gesso reads (%s)"
                    .formatted(ImageDecoder.FORMATS, stbi_failure_reason());
        }
        return hasAllowedSize() ? null : wrongSize();
    }

    /** The header of a BMP that runs from the top down has a negative height. */
    private boolean hasAllowedSize() {
        return Texture.isAllowedSize(width(), Math.abs(height()));
    }

    private String wrongSize() {
        return "it is " + Texture.describeWrongSize(width(), Math.abs(height()));
    }

    private int read(long data, int size) {
        readAhead = readAhead == NULL ? data : readAhead;
        int count = Math.min(size, remaining());
        ranOut |= data == readAhead ? count == 0 : count < size;
        memByteBuffer(data, count).put(file, position, count);
        position += count;
        return count;
    }

    private int remaining() {
        return file.length - position;
    }
}

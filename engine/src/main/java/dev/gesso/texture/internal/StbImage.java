package dev.gesso.texture.internal;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.lwjgl.stb.STBImage.stbi_failure_reason;
import static org.lwjgl.stb.STBImage.stbi_image_free;
import static org.lwjgl.stb.STBImage.stbi_info_from_memory;
import static org.lwjgl.stb.STBImage.stbi_load_from_callbacks;
import static org.lwjgl.stb.STBImage.stbi_load_from_memory;
import static org.lwjgl.system.MemoryUtil.NULL;
import static org.lwjgl.system.MemoryUtil.memAlloc;
import static org.lwjgl.system.MemoryUtil.memByteBuffer;
import static org.lwjgl.system.MemoryUtil.memFree;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Objects;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import org.lwjgl.stb.STBIEOFCallback;
import org.lwjgl.stb.STBIIOCallbacks;
import org.lwjgl.stb.STBIReadCallback;
import org.lwjgl.stb.STBISkipCallback;
import org.lwjgl.system.MemoryStack;

/** The pixels that stb_image finds in a file, which last until this is closed. */
public final class StbImage implements AutoCloseable {
    private static final int RGBA = 4;

    /** An image of a black pixel above a grey one. */
    private static final String BLACK_ON_TOP = "P5 1 2 255 \0\1";

    public final int width;
    public final int height;

    private final ByteBuffer pixels;
    private final boolean bottomUp;

    /**
     * @param checkSize is given the width and height before anything is unpacked, and throws to refuse them
     * @throws IllegalArgumentException if the file holds no image that Gesso can use; the message is the cause
     */
    public StbImage(byte[] file, boolean isPng, BiConsumer<Integer, Integer> checkSize) {
        int[] columns = new int[1];
        int[] rows = new int[1];
        int[] channels = new int[1];
        ByteBuffer encoded = memAlloc(file.length).put(file).flip();
        ByteBuffer decoded;
        try {
            // The header of a BMP whose rows run from the top down has a negative height.
            if (stbi_info_from_memory(encoded, columns, rows, channels)) {
                checkSize.accept(columns[0], Math.abs(rows[0]));
            }
            decoded = isPng
                    ? stbi_load_from_memory(encoded, columns, rows, channels, RGBA)
                    : new Reader(file).decodeWhole(columns, rows, channels);
        } finally {
            memFree(encoded);
        }
        if (decoded == null) {
            throw new IllegalArgumentException(
                    "it is damaged, or not a PNG, JPEG, BMP, TGA or GIF (%s)".formatted(stbi_failure_reason()));
        }
        bottomUp = hostFlips();
        pixels = decoded.order(ByteOrder.BIG_ENDIAN);
        width = columns[0];
        height = rows[0];
    }

    /** Returns the {@code 0xRRGGBBAA} colour of a pixel, counted from the top left. */
    public int colorAt(int x, int y) {
        return pixels.getInt(((bottomUp ? height - 1 - y : y) * width + x) * RGBA);
    }

    @Override
    public void close() {
        stbi_image_free(pixels);
    }

    /** Returns whether the game has told stb_image to flip images. That global setting has no getter, so a tiny image is decoded. */
    private static boolean hostFlips() {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            ByteBuffer file = stack.bytes(BLACK_ON_TOP.getBytes(US_ASCII));
            ByteBuffer greys =
                    Objects.requireNonNull(stbi_load_from_memory(file, new int[1], new int[1], new int[1], 1));
            boolean flipped = greys.get(0) != 0;
            stbi_image_free(greys);
            return flipped;
        }
    }

    /**
     * Feeds stb_image a file, and sees whether it asks for more than there is. It refuses a PNG that is cut short, but fills
     * the missing end of the other formats with zeros and reports nothing.
     */
    private static final class Reader {
        private final byte[] file;
        private int position;
        private boolean ranOut;

        /** Where stb_image buffers what it reads ahead. Only there may a read come up short in a whole file. */
        private long readAhead = NULL;

        Reader(byte[] file) {
            this.file = file;
        }

        @Nullable ByteBuffer decodeWhole(int[] columns, int[] rows, int[] channels) {
            try (var read = STBIReadCallback.create((user, data, size) -> read(data, size));
                    var skip = STBISkipCallback.create((user, bytes) -> position += Math.min(bytes, remaining()));
                    var atEnd = STBIEOFCallback.create(user -> remaining() == 0 ? 1 : 0);
                    var input = STBIIOCallbacks.malloc().set(read, skip, atEnd)) {
                ByteBuffer decoded = stbi_load_from_callbacks(input, NULL, columns, rows, channels, RGBA);
                if (ranOut) {
                    if (decoded != null) {
                        stbi_image_free(decoded);
                    }
                    throw new IllegalArgumentException(file.length == 0 ? "it is empty" : "it is cut short");
                }
                return decoded;
            }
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
}

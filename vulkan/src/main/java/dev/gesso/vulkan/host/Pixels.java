package dev.gesso.vulkan.host;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Objects;

/** A finished frame, as {@code 0xRRGGBBAA} colours that are not premultiplied. Row 0 is the top, as in image files. */
public final class Pixels {
    private final int width;
    private final int height;
    private final int[] colors;

    /** Copies premultiplied pixels of four bytes each, in the order RGBA or BGRA. */
    Pixels(int width, int height, ByteBuffer bytes, boolean blueFirst, boolean opaque) {
        this.width = width;
        this.height = height;
        colors = new int[width * height];
        bytes.order(ByteOrder.BIG_ENDIAN).asIntBuffer().get(colors);
        for (int i = 0; i < colors.length; i++) {
            int color = blueFirst ? Integer.rotateLeft(Integer.reverseBytes(colors[i]), Byte.SIZE) : colors[i];
            colors[i] = opaque ? color | 0xFF : unpremultiply(color);
        }
    }

    /** Returns the width in pixels. */
    public int width() {
        return width;
    }

    /** Returns the height in pixels. */
    public int height() {
        return height;
    }

    /** Returns the colour of a pixel, counting rows from the top. */
    public int color(int x, int y) {
        return colors[Objects.checkIndex(y, height) * width + Objects.checkIndex(x, width)];
    }

    /** Returns a copy of all the colours, top row first. */
    public int[] colors() {
        return colors.clone();
    }

    /**
     * Writes a PNG file, replacing any that is there.
     *
     * @throws UncheckedIOException if the file cannot be written
     */
    public void savePng(Path file) {
        try {
            Files.write(file, Png.encode(width, height, colors));
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot write the image " + file + ": " + inWords(e), e);
        }
    }

    /** The JDK gives the commonest causes only as the exception's type. */
    private static String inWords(IOException failure) {
        if (failure instanceof NoSuchFileException) {
            return "its folder does not exist";
        }
        if (failure instanceof AccessDeniedException) {
            return "permission is denied";
        }
        String reason = failure instanceof FileSystemException refusal ? refusal.getReason() : failure.getMessage();
        return Objects.requireNonNullElse(reason, "the system gives no reason");
    }

    private static int unpremultiply(int color) {
        int alpha = color & 0xFF;
        if (alpha == 0 || alpha == 0xFF) {
            return color;
        }
        int straight = alpha;
        for (int shift = 24; shift > 0; shift -= Byte.SIZE) {
            straight |= Math.min(0xFF, (((color >>> shift) & 0xFF) * 0xFF + alpha / 2) / alpha) << shift;
        }
        return straight;
    }
}

package dev.gesso.texture;

import dev.gesso.asset.Asset;
import dev.gesso.color.Colors;
import java.nio.ByteBuffer;
import java.util.stream.IntStream;

/**
 * Reads Android's nine-patch format: an image in a frame of one pixel, whose black marks say what stretches. Android's build
 * tools remove the frame, and keep the marks in a chunk.
 */
final class NinePatch {
    private static final int OPTICAL_BOUND = 0xFF0000FF;

    /** A compiled chunk's second and third bytes count the marks' ends, across and down, which follow its header. */
    private static final int COMPILED_HEADER_BYTES = 32;

    private final Asset file;
    private final Texture image;

    private NinePatch(Asset file, Texture image) {
        this.file = file;
        this.image = image;
    }

    static Sprite load(Asset file) {
        byte[] bytes = file.read();
        NinePatch patch = new NinePatch(file, ImageDecoder.decode(file, bytes, false));
        ByteBuffer compiled = ImageMetadata.pngChunk(bytes, "npTc");
        return compiled == null ? patch.fromFrame() : patch.fromChunk(compiled);
    }

    private Sprite fromFrame() {
        int width = image.width() - 2;
        int height = image.height() - 2;
        if (width < 1 || height < 1) {
            throw malformed("it is %dx%d pixels, with nothing inside its frame".formatted(width + 2, height + 2));
        }
        int[] across = marks(true, 0);
        int[] down = marks(false, 0);
        // The other two sides mark the content's padding, and are only checked.
        marks(true, height + 1);
        marks(false, width + 1);
        if (across.length == 0 && down.length == 0) {
            throw malformed("neither its top row nor its left column has a black mark");
        }
        return sprite(
                Texture.fromPremultiplied(width, height, (x, y) -> image.premultipliedAt(x + 1, y + 1)), across, down);
    }

    private Sprite fromChunk(ByteBuffer chunk) {
        if (chunk.limit() >= COMPILED_HEADER_BYTES) {
            int[] across = new int[Byte.toUnsignedInt(chunk.get(1))];
            int[] down = new int[Byte.toUnsignedInt(chunk.get(2))];
            if (chunk.limit() >= COMPILED_HEADER_BYTES + (across.length + down.length) * Integer.BYTES) {
                chunk.position(COMPILED_HEADER_BYTES).asIntBuffer().get(across).get(down);
                return sprite(image, across, down);
            }
        }
        throw malformed("its compiled marks are cut short");
    }

    private Sprite sprite(Texture texture, int[] across, int[] down) {
        float[] fromLeft = new float[across.length];
        float[] fromBottom = new float[down.length];
        for (int i = 0; i < across.length; i++) {
            fromLeft[i] = across[i];
        }
        for (int i = 0; i < down.length; i++) {
            fromBottom[down.length - 1 - i] = texture.height() - down[i];
        }
        try {
            return Sprite.of(texture).withStretches(fromLeft, fromBottom);
        } catch (IllegalArgumentException e) {
            throw malformed(String.valueOf(e.getMessage()));
        }
    }

    /** Returns where each mark along a row or column of the frame starts and ends, counted inside the frame. */
    private int[] marks(boolean row, int line) {
        int length = (row ? image.width() : image.height()) - 2;
        IntStream.Builder ends = IntStream.builder();
        boolean inMark = false;
        for (int i = 0; i <= length; i++) {
            boolean marked = i < length && (row ? isMark(i + 1, line) : isMark(line, i + 1));
            if (marked != inMark) {
                ends.add(i);
                inMark = marked;
            }
        }
        return ends.build().toArray();
    }

    private boolean isMark(int x, int y) {
        int color = image.premultipliedAt(x, y);
        boolean blank = color == Colors.CLEAR || color == Colors.WHITE || (color == OPTICAL_BOUND && x > 0 && y > 0);
        if (!blank && color != Colors.BLACK) {
            throw malformed("pixel (%d, %d) of its frame is neither opaque black nor clear".formatted(x, y));
        }
        return !blank;
    }

    private IllegalArgumentException malformed(String cause) {
        return new IllegalArgumentException(file + " is not a valid nine-patch: " + cause);
    }
}

package dev.gesso.texture;

import dev.gesso.asset.Asset;

/** Reads Android's nine-patch format: an image in a frame of one pixel, whose black marks say what stretches. */
final class NinePatch {
    private static final int MARK = 0x000000FF;
    private static final int CLEAR = 0;
    private static final int WHITE = 0xFFFFFFFF;
    private static final int OPTICAL_BOUND = 0xFF0000FF;

    /** Marked pixels along one side, counted from the start of the image inside the frame. */
    private record Run(int start, int end) {
        int length() {
            return end - start;
        }
    }

    private final Asset file;
    private final Texture framed;
    private final int width;
    private final int height;

    private NinePatch(Asset file) {
        this.file = file;
        framed = Texture.load(file);
        width = framed.width() - 2;
        height = framed.height() - 2;
    }

    static Sprite load(Asset file) {
        return new NinePatch(file).sprite();
    }

    private Sprite sprite() {
        if (width < 1 || height < 1) {
            throw malformed("it is %dx%d pixels, with nothing inside its frame".formatted(width + 2, height + 2));
        }
        Run across = longestRun(true, 0);
        Run down = longestRun(false, 0);
        // The other two sides mark the content's padding, and are only checked.
        longestRun(true, height + 1);
        longestRun(false, width + 1);
        if (across.length() == 0 && down.length() == 0) {
            throw malformed("neither its top row nor its left column has a black mark");
        }
        Texture inside = Texture.fromPremultiplied(width, height, (x, y) -> framed.premultipliedAt(x + 1, y + 1));
        int right = across.length() == 0 ? 0 : width - across.end;
        int bottom = down.length() == 0 ? 0 : height - down.end;
        return Sprite.of(inside).withBorder(across.start, bottom, right, down.start);
    }

    /** A sprite stretches in one place each way. Taking one run, not the span of all, distorts nothing unmarked. */
    private Run longestRun(boolean row, int line) {
        Run longest = new Run(0, 0);
        int start = 0;
        for (int i = 0; i < (row ? width : height); i++) {
            if (!(row ? isMark(i + 1, line) : isMark(line, i + 1))) {
                start = i + 1;
            } else if (i + 1 - start > longest.length()) {
                longest = new Run(start, i + 1);
            }
        }
        return longest;
    }

    private boolean isMark(int x, int y) {
        int color = framed.premultipliedAt(x, y);
        boolean blank = color == CLEAR || color == WHITE || (color == OPTICAL_BOUND && x > 0 && y > 0);
        if (!blank && color != MARK) {
            throw malformed("pixel (%d, %d) of its frame is neither opaque black nor clear".formatted(x, y));
        }
        return !blank;
    }

    private IllegalArgumentException malformed(String cause) {
        return new IllegalArgumentException(file + " is not a valid nine-patch: " + cause);
    }
}

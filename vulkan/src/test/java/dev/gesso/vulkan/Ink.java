package dev.gesso.vulkan;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lwjgl.util.freetype.FreeType.*;

import dev.gesso.font.Font;
import dev.gesso.font.internal.Face;
import dev.gesso.vulkan.host.Shot;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import org.lwjgl.util.freetype.FT_Bitmap;

/** The alphas of a picture, top row first, cropped to those that are not faint. */
record Ink(int width, List<Integer> alphas) {
    private static final int FAINT = 2;

    static Ink of(Shot shot) {
        int size = (int) Math.sqrt((double) shot.colors().count());
        return cropped(size, size, (x, y) -> shot.at(x, size - 1 - y) & 0xFF);
    }

    /** Returns FreeType's own bitmap of a character. */
    static Ink of(Font font, int character, int pixels, int loadFlags) {
        return Face.of(font).withFreeType(face -> {
            assertThat(FT_Set_Pixel_Sizes(face, 0, pixels)).isZero();
            assertThat(FT_Load_Char(face, character, loadFlags | FT_LOAD_RENDER))
                    .isZero();
            FT_Bitmap bitmap = face.glyph().bitmap();
            ByteBuffer rows = bitmap.buffer(bitmap.pitch() * bitmap.rows());
            return cropped(bitmap.width(), bitmap.rows(), (x, y) -> rows.get(y * bitmap.pitch() + x) & 0xFF);
        });
    }

    int height() {
        return alphas.size() / width;
    }

    /** Returns the length of the fullest row, to a fraction of a pixel. */
    double longestRow() {
        return IntStream.range(0, height())
                .mapToDouble(row -> new Ink(width, alphas.subList(row * width, (row + 1) * width)).area())
                .max()
                .orElseThrow();
    }

    Ink transposed() {
        return cropped(height(), width, (x, y) -> alphas.get(x * width + y));
    }

    double area() {
        return alphas.stream().mapToInt(alpha -> alpha).sum() / 255.0;
    }

    /** Returns how many pixels are neither nearly clear nor nearly solid: the fewer, the crisper. */
    long greys() {
        return alphas.stream().filter(alpha -> alpha > 25 && alpha < 230).count();
    }

    void assertEquals(Ink expected) {
        assertThat(List.of(width, height())).isEqualTo(List.of(expected.width, expected.height()));
        assertThat(IntStream.range(0, alphas.size()).map(i -> Math.abs(alphas.get(i) - expected.alphas.get(i))))
                .allMatch(difference -> difference <= 1);
    }

    private static Ink cropped(int width, int height, IntBinaryOperator alphaAt) {
        int[] inked = IntStream.range(0, width * height)
                .filter(i -> alphaAt.applyAsInt(i % width, i / width) > FAINT)
                .toArray();
        var columns = Arrays.stream(inked).map(i -> i % width).summaryStatistics();
        int left = columns.getMin();
        int top = inked[0] / width;
        int across = columns.getMax() + 1 - left;
        int down = inked[inked.length - 1] / width + 1 - top;
        return new Ink(
                across,
                IntStream.range(0, across * down)
                        .mapToObj(i -> alphaAt.applyAsInt(left + i % across, top + i / across))
                        .toList());
    }
}

package dev.gesso.text.internal.glyph;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.function.IntBinaryOperator;
import org.junit.jupiter.api.Test;

class ColorPictureTest {
    /** Three columns of red, and a clear one. */
    private final ColorPicture picture = new ColorPicture(4, 2, (x, y) -> x < 3 ? 0xFF0000FF : 0);

    @Test
    void shrinkingAveragesTheAlphaAndKeepsTheColour() {
        IntBinaryOperator small = picture.resample(2, 1);
        assertThat(small.applyAsInt(0, 1)).as("the border").isZero();
        assertThat(small.applyAsInt(1, 1)).isEqualTo(0xFF0000FF);
        assertThat(small.applyAsInt(2, 1)).isEqualTo(0xFF000080);
    }

    @Test
    void coverageOfAPictureThatStartsInsideATexelIsPartialAtItsEnds() {
        Coverage coverage = new Coverage();
        coverage.resample(picture, 0.5f, 2, 4, 2, 1);
        int row = coverage.rowStart(0);
        assertThat(Arrays.copyOfRange(coverage.texels, row - 1, row + 6)).containsExactly(0, 128, 255, 255, 128, 0, 0);
    }
}

package dev.gesso.text.internal.glyph;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.function.DoubleBinaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Compares fields with the true distances to shapes that have a formula. Errors are in texels. */
class DistanceFieldTest {
    private static final int SIZE = 40;
    private static final int RANGE = 8;
    private static final int SAMPLES = 16;

    @Test
    void aCurveIsFoundFarMoreFinelyThanTheGrid() {
        double[] errors = errors((x, y) -> 15.3 - Math.hypot(x - 20.2, y - 19.7));

        assertThat(errors[errors.length / 2]).isLessThan(0.04);
        assertThat(errors[errors.length - 1]).isLessThan(0.25);
    }

    @Test
    void cornersGrowNoEars() {
        double[] errors = errors((x, y) -> {
            double across = Math.abs(x - 20.3) - 12;
            double up = Math.abs(y - 19.6) - 9;
            return -Math.hypot(Math.max(across, 0), Math.max(up, 0)) - Math.min(Math.max(across, up), 0);
        });

        assertThat(errors[errors.length / 2]).isLessThan(0.04);
        assertThat(errors[errors.length - 1]).isLessThan(0.5);
    }

    /** Returns, sorted, the errors of the texels that are well within range. */
    private static double[] errors(DoubleBinaryOperator depthAt) {
        Coverage picture = new Coverage();
        picture.begin(0, 0, SIZE, SIZE, RANGE);
        for (int i = 0; i < SIZE * SIZE; i++) {
            int x = i % SIZE;
            int y = i / SIZE;
            long inside = IntStream.range(0, SAMPLES * SAMPLES)
                    .filter(sample -> depthAt.applyAsDouble(
                                    x + (sample % SAMPLES + 0.5) / SAMPLES,
                                    y + (Math.floorDiv(sample, SAMPLES) + 0.5) / SAMPLES)
                            > 0)
                    .count();
            picture.texels[picture.rowStart(y) + x] = (byte) Math.min(inside, 255);
        }
        new DistanceField().transform(picture);
        return IntStream.range(0, picture.width * picture.height)
                .mapToDouble(i -> {
                    double expected = depthAt.applyAsDouble(
                            i % picture.width - RANGE + 0.5, Math.floorDiv(i, picture.width) - RANGE + 0.5);
                    double actual = ((picture.texels[i] & 0xFF) / 127.5 - 1) * RANGE;
                    return Math.abs(expected) < RANGE - 1 ? Math.abs(actual - expected) : Double.NaN;
                })
                .filter(Double::isFinite)
                .sorted()
                .toArray();
    }
}

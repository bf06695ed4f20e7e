package dev.gesso.internal.clip;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class MaskGridTest {
    private final MaskGrid grid = new MaskGrid();

    @Test
    void aMeshThatFillsItsRectSpansWholeTexelsAndIsCutOffThere() {
        grid.setShape(5, 15.2f, 5, 15.2f, 0);
        grid.layOut(2, 4096);

        assertThat(grid.density * 10.2f).isCloseTo(20, within(1e-4f));
        assertThat(grid.texels).isEqualTo(32);
        assertThat(List.of(grid.lowerEdge(), grid.upperEdge())).containsExactly(5f, 15.2f);
    }

    @Test
    void anyOtherMeshHasTheWantedDensityAndNoEdges() {
        grid.setShape(7, 12, 5, 15.2f, 0);
        grid.layOut(2, 4096);

        assertThat(List.of(grid.density, grid.start, grid.end)).containsExactly(2f, 6.5f, 14.5f);
        assertThat(grid.upperEdge()).isGreaterThan(1e6f);
    }

    @Test
    void aTileAlwaysHasAClearTexelOnEachSideOfTheMesh() {
        SplittableRandom random = new SplittableRandom(6);
        for (int i = 0; i < 2000; i++) {
            float min = random.nextFloat(-100, 100);
            float max = min + random.nextFloat(0.1f, 200);
            float overhang = random.nextFloat(-2, 2);
            grid.setShape(min, max, min + overhang, max - overhang, 1);
            grid.layOut(random.nextFloat(0.2f, 4), 4096);

            assertThat((min - grid.start) * grid.density).isBetween(0.999f, 2.001f);
            assertThat((grid.end - max) * grid.density).isBetween(0.999f, 1.001f + MaskGrid.SIZE_STEP);
        }
    }
}

package dev.gesso.internal.util;

import static org.assertj.core.api.Assertions.assertThat;

import org.joml.Matrix4f;
import org.junit.jupiter.api.Test;

class BoundsTest {
    private final Bounds box = new Bounds(0, 0, 4, 2);

    @Test
    void anEmptyBoxAddsNothingAndHasNoSize() {
        Bounds empty = new Bounds();
        box.include(empty);
        assertEdges(0, 0, 4, 2);
        assertThat(box.area()).isEqualTo(8);
        assertThat(box.longerSide()).isEqualTo(4);
        assertThat(empty.area()).isZero();
        assertThat(empty.longerSide()).isZero();
    }

    @Test
    void boxesThatOnlyTouchShareNothing() {
        Bounds neighbour = new Bounds(4, 0, 8, 2);
        assertThat(box.holds(4, 1)).isFalse();
        assertThat(neighbour.holds(4, 1)).isTrue();
        assertThat(box.overlaps(neighbour)).isFalse();
        box.intersect(neighbour);
        assertThat(box.isEmpty()).isTrue();
    }

    @Test
    void roundingCutsOffTheCorners() {
        assertThat(box.holdsRounded(0.2f, 0.2f, 100)).isFalse();
        assertThat(box.holdsRounded(0.4f, 0.4f, 100)).isTrue();
    }

    @Test
    void aQuarterTurnIsUndone() {
        box.transform(0, 1, -1, 0, 10, 20);
        assertEdges(8, 20, 10, 24);
        box.untransform(0, 1, -1, 0, 10, 20);
        assertEdges(0, 0, 4, 2);
    }

    @Test
    void aTransformWithNoInverseGivesEverything() {
        box.untransform(0, 0, 0, 1, 0, 0);
        assertThat(box.holds(-1e30f, 1e30f)).isTrue();
    }

    @Test
    void aBoxIsInViewUntilAllOfItIsPastOneSide() {
        assertThat(box.isInView(new Matrix4f().translate(-3, 0, 0), 10, 10)).isTrue();
        assertThat(box.isInView(new Matrix4f().translate(-5, 0, 0), 10, 10)).isFalse();
        assertThat(box.isInView(new Matrix4f().translate(0, 0, 2), 10, 10)).isFalse();
    }

    private void assertEdges(float... edges) {
        assertThat(new float[] {box.xMin + 0f, box.yMin + 0f, box.xMax, box.yMax})
                .containsExactly(edges);
    }
}

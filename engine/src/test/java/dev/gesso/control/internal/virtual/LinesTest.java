package dev.gesso.control.internal.virtual;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gesso.control.internal.virtual.Lines.Shape;
import org.junit.jupiter.api.Test;

class LinesTest {
    private final Lines lines = new Lines("the list", new Shape(30, 20, 0, false, null, false));

    @Test
    void aGridHasAsManyColumnsAsFit() {
        lines.setShape(lines.shape(), 5);
        lines.splice(0, 0, 10);
        lines.fit(112);
        assertThat(lines.columns()).isEqualTo(3);
        assertThat(lines.itemWidth()).isEqualTo(30);
        assertThat(lines.count()).isEqualTo(4);
        assertThat(lines.lineOf(7)).isEqualTo(2);
        assertThat(lines.start(2)).isEqualTo(50);
        assertThat(lines.firstItemOf(4)).isEqualTo(10);
        assertThat(lines.endAt(99)).isEqualTo(125);

        lines.setShape(new Shape(30, 20, 0, true, null, false), 5);
        lines.fit(112);
        assertThat(lines.itemWidth()).isEqualTo(34);
    }

    @Test
    void anOffsetOutsideGivesTheNearestLine() {
        lines.splice(0, 0, Integer.MAX_VALUE);
        assertThat(lines.lineAt(-50)).isZero();
        assertThat(lines.lineAt(20)).isEqualTo(1);
        assertThat(lines.lineAt(1e15)).isEqualTo(Integer.MAX_VALUE - 1);
    }

    @Test
    void aBadHeightChangesNothing() {
        lines.setShape(new Shape(0, 20, 1, true, item -> item < 3 ? 10 * (item + 1) : 0, false), 1);
        lines.splice(0, 0, 3);
        assertThatThrownBy(() -> lines.splice(3, 0, 1))
                .hasMessageContaining("in the list must be finite and at least 1");
        assertThatThrownBy(() -> lines.setShape(new Shape(0, 20, 1, true, item -> Double.NaN, false), 7))
                .isInstanceOf(IllegalArgumentException.class);
        assertThat(lines.itemCount()).isEqualTo(3);
        assertThat(lines.spacing()).isEqualTo(1);
        assertThat(lines.start(3)).isEqualTo(63);
        assertThat(lines.lineAt(32)).isEqualTo(2);
    }
}

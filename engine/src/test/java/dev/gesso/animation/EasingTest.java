package dev.gesso.animation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.lang.reflect.Field;
import org.junit.jupiter.api.Test;

class EasingTest {
    @Test
    void everyCurveRunsFromZeroToOneWithoutAJump() throws IllegalAccessException {
        for (Field constant : Easing.class.getFields()) {
            Easing easing = (Easing) constant.get(null);
            assertThat(easing.apply(0)).as(constant.getName()).isCloseTo(0, within(1e-5f));
            assertThat(easing.apply(1)).as(constant.getName()).isCloseTo(1, within(1e-5f));
            for (int i = 0; i < 1000; i++) {
                assertThat(easing.apply((i + 1) / 1000f))
                        .as(constant.getName())
                        .isCloseTo(easing.apply(i / 1000f), within(0.02f));
            }
        }
    }

    @Test
    void curvesHaveTheirShapes() {
        assertThat(Easing.QUAD_OUT.apply(0.5f)).isEqualTo(0.75f);
        assertThat(Easing.CUBIC_IN_OUT.apply(0.25f)).isEqualTo(0.0625f);
        assertThat(Easing.BACK_OUT.apply(0.58f)).isCloseTo(1.1f, within(0.005f));
        assertThat(Easing.BOUNCE_OUT.apply(1.5f / 2.75f)).isCloseTo(0.75f, within(1e-4f));
    }
}

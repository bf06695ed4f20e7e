package dev.gesso.internal.util;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.junit.jupiter.api.Test;

class DirectionTest {
    private final Direction direction = new Direction();

    @Test
    void agreesWithMathAtAnglesOfEverySize() {
        Random random = new Random(1);
        double worst = 0;
        for (int i = 0; i < 200_000; i++) {
            float radians = Math.scalb(2 * random.nextFloat() - 1, random.nextInt(-20, i % 2 == 0 ? 30 : 127));
            direction.turnTo(radians);
            worst = Math.max(worst, Math.abs(direction.cosine - Math.cos(radians)));
            worst = Math.max(worst, Math.abs(direction.sine - Math.sin(radians)));
        }
        assertThat(worst).isLessThan(2e-7);
    }

    @Test
    void noTurnIsExact() {
        direction.turnTo(1);
        direction.turnTo(0);
        assertThat(new float[] {direction.cosine, direction.sine}).containsExactly(1, 0);
    }
}

package dev.gesso.demo;

import dev.gesso.demo.Spiral.Seed;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** A sine wave that travels over the seeds. By the angle-sum identities, a seed costs two products and no sine. */
final class Wave {
    private final double radiansPerSecond;
    private final float[] sines;
    private final float[] cosines;
    private float sinNow;
    private float cosNow = 1;

    Wave(List<Seed> seeds, double radiansPerSecond, ToDoubleFunction<Seed> phase) {
        this.radiansPerSecond = radiansPerSecond;
        sines = new float[seeds.size()];
        cosines = new float[seeds.size()];
        for (int i = 0; i < sines.length; i++) {
            double radians = phase.applyAsDouble(seeds.get(i));
            sines[i] = (float) Math.sin(radians);
            cosines[i] = (float) Math.cos(radians);
        }
    }

    void setTime(double seconds) {
        sinNow = (float) Math.sin(radiansPerSecond * seconds);
        cosNow = (float) Math.cos(radiansPerSecond * seconds);
    }

    float sin(int seed) {
        return sines[seed] * cosNow - cosines[seed] * sinNow;
    }

    float cos(int seed) {
        return cosines[seed] * cosNow + sines[seed] * sinNow;
    }
}

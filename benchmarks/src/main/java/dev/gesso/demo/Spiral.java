package dev.gesso.demo;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Spreads points over a window as a sunflower does its seeds, each a golden angle on from the last. */
final class Spiral {
    private static final double GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

    /** At one half the seeds would be evenly spaced. Above that they grow outwards, which gives depth. */
    private static final double GROWTH = 0.62;

    /** Where the spiral's eye is, as a fraction of the window. */
    private static final double EYE_X = 0.6;

    private static final double EYE_Y = 0.53;

    /** The spiral runs a little past the window, or its edge would look frayed. */
    private static final double BLEED = 1.03;

    /** A window narrower than this gets a spiral that spills over its sides. */
    private static final double MAX_ASPECT = 4;

    /**
     * One point.
     *
     * @param x from the window's centre, in UI units
     * @param y likewise
     * @param reach the distance from the eye, where the farthest corner's is 1
     * @param angle the direction from the eye, from -π to π
     * @param spacing the distance to its neighbours, in UI units
     */
    record Seed(float x, float y, float reach, float angle, float spacing) {}

    private final double width;
    private final double height;
    private final double cornerDistance;

    Spiral(double windowWidth, double windowHeight) {
        width = BLEED * Math.max(windowWidth, windowHeight / MAX_ASPECT);
        height = BLEED * Math.max(windowHeight, windowWidth / MAX_ASPECT);
        cornerDistance = Math.hypot(width * EYE_X, height * EYE_Y);
    }

    /** Returns seeds from the eye outwards, at the scale at which just that many fit into the window. */
    List<Seed> seeds(int count) {
        int candidates = count * (int) Math.ceil(Math.PI * cornerDistance * cornerDistance / (width * height));
        double[] scales =
                IntStream.range(0, candidates).mapToDouble(this::scaleAtEdge).toArray();
        double[] sorted = scales.clone();
        Arrays.sort(sorted);
        double scale = sorted[candidates - count];
        return IntStream.range(0, candidates)
                .filter(index -> scales[index] >= scale)
                .limit(count)
                .mapToObj(index -> seed(index, scale))
                .toList();
    }

    /** Returns the scale that puts a seed on the window's edge. */
    private double scaleAtEdge(int index) {
        double cos = Math.cos(index * GOLDEN_ANGLE);
        double sin = Math.sin(index * GOLDEN_ANGLE);
        double across = width * (cos < 0 ? EYE_X : 1 - EYE_X) / Math.abs(cos);
        double up = height * (sin < 0 ? EYE_Y : 1 - EYE_Y) / Math.abs(sin);
        return Math.min(across, up) / radius(index);
    }

    private Seed seed(int index, double scale) {
        double radius = scale * radius(index);
        double angle = Math.IEEEremainder(index * GOLDEN_ANGLE, 2 * Math.PI);
        double area = Math.PI * (Math.pow(scale * radius(index + 1), 2) - radius * radius);
        return new Seed(
                (float) (width * (EYE_X - 0.5) + radius * Math.cos(angle)),
                (float) (height * (EYE_Y - 0.5) + radius * Math.sin(angle)),
                (float) (radius / cornerDistance),
                (float) angle,
                (float) Math.sqrt(area));
    }

    private static double radius(int index) {
        return Math.pow(index + 0.5, GROWTH);
    }
}

package dev.gesso.demo;

import dev.gesso.benchmark.Scenario;
import dev.gesso.demo.Spiral.Seed;
import java.util.List;

/**
 * The animation's mathematics: spiral arms of light that turn through the seeds, crossed by slower ripples. It only fills
 * arrays, so that its time can be told apart from Gesso's.
 */
final class Flow {
    private static final int ARMS = 3;

    /** How tightly the arms wind, in radians of phase for each factor of e in radius. */
    private static final double WINDING = 7.5;

    /** Inside about this reach the arms straighten, since they would get finer than the seeds. */
    private static final double CORE = 0.12;

    /** A shape's size when dark, and what full light adds to it, in multiples of the seeds' spacing. */
    private record Stroke(float length, float extraLength, float thickness, float extraThickness) {}

    final float[] x;
    final float[] y;
    final float[] length;
    final float[] thickness;
    final float[] alpha;
    final int[] color;

    private final List<Seed> seeds;
    private final Palette palette = new Palette();
    private final Stroke stroke;

    /** Whether the arms show in alpha alone. Painted into sizes and colours too, they would stay behind as it moves. */
    private final boolean evenlyPainted;

    private final Wave arms;
    private final Wave ripples;
    private final Wave warmth;

    Flow(List<Seed> seeds, Scenario scenario) {
        this.seeds = seeds;
        stroke = switch (Shapes.kindFor(scenario)) {
            case SLICED -> new Stroke(0.6f, 1.1f, 0.42f, 0.42f);
            case CUSTOM -> new Stroke(0.36f, 0.84f, 0.36f, 0.84f);
            default -> new Stroke(1f, 1.45f, 0.34f, 0.5f);
        };
        evenlyPainted = scenario == Scenario.FADE;
        arms = new Wave(seeds, 1.5, Flow::armPhase);
        ripples = new Wave(seeds, 0.9, seed -> 17 * seed.reach() - 2 * seed.angle());
        warmth = new Wave(seeds, 0.3, seed -> seed.angle() + 4.5 * seed.reach());
        x = new float[seeds.size()];
        y = new float[seeds.size()];
        length = new float[seeds.size()];
        thickness = new float[seeds.size()];
        alpha = new float[seeds.size()];
        color = new int[seeds.size()];
    }

    /** Returns the direction, in radians, in which the arms run through a seed. */
    static float heading(Seed seed) {
        double tightness = WINDING * seed.reach() / (seed.reach() + CORE);
        return (float) (seed.angle() + Math.atan2(-tightness, ARMS) + Math.PI);
    }

    static float smoothStep(float value) {
        float t = Math.max(0, Math.min(1, value));
        return t * t * (3 - 2 * t);
    }

    void setTime(double seconds) {
        arms.setTime(seconds);
        ripples.setTime(seconds);
        warmth.setTime(seconds);
        for (int i = 0; i < color.length; i++) {
            Seed seed = seeds.get(i);
            float crest = 0.5f + 0.5f * arms.sin(i);
            float ripple = 0.5f + 0.5f * ripples.sin(i);
            float swell = crest * (0.35f + 0.65f * crest) * (0.62f + 0.38f * ripple);
            float core = smoothStep(1 - seed.reach() / 0.17f);
            float energy = swell + (1 - swell) * core * 0.9f;
            float vignette = 1.06f - 0.55f * seed.reach() * seed.reach();
            float paint = evenlyPainted ? 0.8f + 0.2f * core : energy;
            // The ripple keeps even the darkest seeds changing, so that every one of them has to rebuild.
            float unit = seed.spacing() * (0.95f + 0.1f * ripple);
            length[i] = unit * (stroke.length + stroke.extraLength * paint);
            thickness[i] = unit * (stroke.thickness + stroke.extraThickness * paint);
            color[i] =
                    palette.color(smoothStep(0.52f + 0.62f * warmth.sin(i) + core), (0.1f + 0.9f * paint) * vignette);
            alpha[i] = 0.04f + 0.96f * energy;
            // Each seed circles its place, as water does under a swell.
            x[i] = seed.x() + seed.spacing() * 2.2f * ripples.cos(i) * (1 - core);
            y[i] = seed.y() + seed.spacing() * 2.2f * ripples.sin(i) * (1 - core);
        }
    }

    private static double armPhase(Seed seed) {
        return ARMS * seed.angle() + WINDING * Math.log(seed.reach() + CORE);
    }
}

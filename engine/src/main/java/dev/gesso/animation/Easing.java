package dev.gesso.animation;

/** Bends a tween's progress. It takes 0 to 0 and 1 to 1, and may overshoot in between. */
@FunctionalInterface
public interface Easing {
    /** Keeps one speed. */
    Easing LINEAR = t -> t;

    /** Speeds up, as the square of the time. */
    Easing QUAD_IN = t -> t * t;
    /** Slows down: {@link #QUAD_IN} reversed. */
    Easing QUAD_OUT = QUAD_IN.reversed();
    /** Speeds up as {@link #QUAD_IN} does, and slows down again. */
    Easing QUAD_IN_OUT = QUAD_IN.mirrored();

    /** Speeds up sharply, as the cube of the time. */
    Easing CUBIC_IN = t -> t * t * t;
    /** Starts fast and lands softly. It is a tween's default. */
    Easing CUBIC_OUT = CUBIC_IN.reversed();
    /** Speeds up as {@link #CUBIC_IN} does, and slows down again. */
    Easing CUBIC_IN_OUT = CUBIC_IN.mirrored();

    /** Speeds up gently, along a quarter of a wave. */
    Easing SINE_IN = t -> 1 - (float) Math.cos(t * Math.PI / 2);
    /** Slows down gently: {@link #SINE_IN} reversed. */
    Easing SINE_OUT = SINE_IN.reversed();
    /** Half a wave, which suits a pulse that goes back and forth. */
    Easing SINE_IN_OUT = SINE_IN.mirrored();

    /** Backs up by a tenth before it sets off. */
    Easing BACK_IN = t -> t * t * (2.7f * t - 1.7f);

    /** Overshoots by a tenth before it settles. */
    Easing BACK_OUT = BACK_IN.reversed();

    /** Arrives fast and rings like a spring. */
    Easing ELASTIC_OUT = t -> 1 - (float) (Math.cos(6.5 * Math.PI * t) * Math.exp(-7 * t));

    /** Falls, and rebounds three times, each a quarter as high as the last. */
    Easing BOUNCE_OUT = t -> {
        // In units of the first fall's time, the rebounds take 1, 1/2 and 1/4.
        float time = t * 2.75f;
        float halfWidth = 1;
        while (time > halfWidth && halfWidth > 0.125f) {
            time -= 1.5f * halfWidth;
            halfWidth /= 2;
        }
        return 1 - (halfWidth * halfWidth - time * time);
    };

    /** Returns the share of the way that is covered at a share of the time, from 0 to 1. */
    float apply(float progress);

    /** Returns this curve turned end for end, which makes an ease-out of an ease-in. */
    default Easing reversed() {
        return t -> 1 - apply(1 - t);
    }

    /** Returns this curve for the first half of the time, and its reverse for the second. */
    default Easing mirrored() {
        return t -> t < 0.5f ? apply(2 * t) / 2 : 1 - apply(2 - 2 * t) / 2;
    }
}

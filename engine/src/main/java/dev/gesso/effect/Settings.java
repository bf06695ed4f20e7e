package dev.gesso.effect;

/** Checks the numbers that effects are given. Each method returns the value to keep. */
final class Settings {
    private Settings() {}

    /** Clamps rather than refuses, since an easing may overshoot. */
    static float fraction(String name, float value) {
        return Math.min(1, atLeastZero(name, value));
    }

    /** Clamps, as {@link #fraction} does. */
    static float atLeastZero(String name, float value) {
        return Math.max(0, finite(name, value));
    }

    static float positive(String name, float value) {
        if (finite(name, value) <= 0) {
            throw new IllegalArgumentException(name + " must be positive, not " + value);
        }
        return value;
    }

    static float finite(String name, float value) {
        if (!Float.isFinite(value)) {
            throw new IllegalArgumentException(name + " must be finite, not " + value);
        }
        return value;
    }
}

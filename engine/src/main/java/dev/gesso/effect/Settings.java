package dev.gesso.effect;

import static dev.gesso.check.internal.Checks.requireFinite;

/** Clamps the numbers that effects are given, rather than refusing them, since an easing may overshoot. */
final class Settings {
    private Settings() {}

    static float fraction(String name, float value) {
        return Math.min(1, atLeastZero(name, value));
    }

    static float atLeastZero(String name, float value) {
        return Math.max(0, requireFinite(name, value));
    }
}

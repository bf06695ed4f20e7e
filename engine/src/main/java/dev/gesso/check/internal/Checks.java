package dev.gesso.check.internal;

/**
 * Each method returns a number that it accepts, and throws an {@link IllegalArgumentException} for any other. Those that take an
 * owner describe it only then, so a setter makes no garbage.
 */
public final class Checks {
    /** The most UTF-16 characters in one text. */
    public static final int MAX_TEXT_LENGTH = 1 << 18;

    private Checks() {}

    public static float requireFinite(String what, float value) {
        return require(Float.isFinite(value), what, "finite", value);
    }

    public static float requireFinite(Object owner, String property, float value) {
        return Float.isFinite(value) ? value : requireFinite(describe(owner, property), value);
    }

    public static float requireNotNegative(String what, float value) {
        return require(isNotNegative(value), what, "finite and not negative", value);
    }

    public static float requireNotNegative(Object owner, String property, float value) {
        return isNotNegative(value) ? value : requireNotNegative(describe(owner, property), value);
    }

    public static float requirePositive(String what, float value) {
        return require(isPositive(value), what, "positive and finite", value);
    }

    public static float requirePositive(Object owner, String property, float value) {
        return isPositive(value) ? value : requirePositive(describe(owner, property), value);
    }

    public static int requireTextLength(long length) {
        if (length > MAX_TEXT_LENGTH) {
            throw new IllegalArgumentException(
                    "A text of %d characters is longer than the limit of %d".formatted(length, MAX_TEXT_LENGTH));
        }
        return (int) length;
    }

    private static boolean isNotNegative(float value) {
        return value >= 0 && Float.isFinite(value);
    }

    private static boolean isPositive(float value) {
        return value > 0 && Float.isFinite(value);
    }

    private static String describe(Object owner, String property) {
        return "The " + property + " of " + owner;
    }

    private static float require(boolean obeys, String what, String rule, float value) {
        if (!obeys) {
            throw new IllegalArgumentException(what + " must be " + rule + ", not " + value);
        }
        return value;
    }
}

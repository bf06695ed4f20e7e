package dev.gesso.layout;

/** The room that a group leaves inside each edge of its rect. */
public record Padding(float left, float bottom, float right, float top) {
    /** No room on any side. */
    public static final Padding NONE = all(0);

    /** Refuses a side that is not finite. Sides are in UI units, and may be negative. */
    public Padding {
        if (!Float.isFinite(left + bottom + right + top)) {
            throw new IllegalArgumentException(
                    "Padding must be finite, not (%s, %s, %s, %s)".formatted(left, bottom, right, top));
        }
    }

    /** Returns the same padding on all four sides. */
    public static Padding all(float each) {
        return new Padding(each, each, each, each);
    }

    /** Returns the padding on the left, or on top. */
    public float before(Axis axis) {
        return axis.pick(left, top);
    }

    /** Returns the padding on both sides together. */
    public float total(Axis axis) {
        return axis.pick(left + right, bottom + top);
    }
}

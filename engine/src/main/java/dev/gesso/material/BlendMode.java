package dev.gesso.material;

/** How a premultiplied source colour {@code s} combines with the destination {@code d}. */
public enum BlendMode {
    /** {@code s + d * (1 - s.a)}: paint over. */
    NORMAL,
    /** {@code s + d}, leaving the destination's alpha alone: light. */
    ADDITIVE,
    /** {@code s * d + d * (1 - s.a)}, leaving the destination's alpha alone: shade. */
    MULTIPLY,
    /** {@code s + d * (1 - s)}, leaving the destination's alpha alone: light that never clips. */
    SCREEN
}

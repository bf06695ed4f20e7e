package dev.gesso.frame;

/** When a batch's fragment passes against the host's depth buffer. A UI never writes depth. */
public enum DepthTest {
    /** Always. */
    NONE,
    /** Where its depth is not above the buffer's: for depth that grows with distance. */
    LESS_OR_EQUAL,
    /** Where its depth is not below the buffer's: for reversed depth. */
    GREATER_OR_EQUAL
}

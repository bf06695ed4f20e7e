package dev.gesso.vulkan;

/** What a pipeline writes. */
enum Output {
    GAMMA(0),
    LINEAR(1),
    SOFT_MASK(2),
    HARD_MASK(3);

    /** The {@code OUTPUT_} constant of stages.glsl. */
    final int constant;

    Output(int constant) {
        this.constant = constant;
    }

    static Output of(ColorEncoding encoding) {
        return encoding == ColorEncoding.LINEAR ? LINEAR : GAMMA;
    }

    boolean isMask() {
        return this == SOFT_MASK || this == HARD_MASK;
    }
}

package dev.gesso.internal;

import dev.gesso.frame.DrawFormat;

/** What can keep two elements out of one batch, in one int: blend mode and texture. */
final class PipelineState {
    /** The state of an element that is not drawn. */
    static final int CULLED = Integer.MIN_VALUE;

    private static final int BLEND_BITS = 2;

    private PipelineState() {}

    static int of(int blendMode, int texture) {
        return (texture << BLEND_BITS) | blendMode;
    }

    static int blendMode(int state) {
        return state & ((1 << BLEND_BITS) - 1);
    }

    static int texture(int state) {
        return (state & ~CULLED) >>> BLEND_BITS;
    }

    /** Returns whether an element of state {@code added} can be drawn with what is bound for {@code bound}. */
    static boolean covers(int bound, int added) {
        return added == bound || added == of(blendMode(bound), DrawFormat.NO_TEXTURE);
    }
}

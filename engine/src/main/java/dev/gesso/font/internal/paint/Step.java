package dev.gesso.font.internal.paint;

import org.joml.Matrix3x2fc;
import org.jspecify.annotations.Nullable;

/** One of the things that are done, in order, to paint a colour glyph. */
sealed interface Step {
    /**
     * Paints over what is there.
     *
     * @param clip where to paint, or null for everywhere
     * @param transform takes the brush's coordinates to font units
     */
    record Fill(
            Brush brush, Matrix3x2fc transform, @Nullable Clip clip) implements Step {}

    /** Starts a clear layer. */
    record BeginGroup() implements Step {}

    /** Merges the top layer into the one below, by one of FreeType's composite modes. */
    record EndGroup(int mode) implements Step {}
}

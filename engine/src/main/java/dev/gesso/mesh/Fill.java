package dev.gesso.mesh;

import dev.gesso.internal.geometry.FillFlags;
import java.util.stream.IntStream;

/** How a {@linkplain VertexHelper#addFilledSprite filled sprite} grows: in a straight line, or round a hub. */
public final class Fill {
    /** A way along an axis. */
    public enum Direction {
        RIGHT(0),
        UP(1),
        LEFT(2),
        DOWN(3);

        private final int quarterTurns;

        Direction(int quarterTurns) {
            this.quarterTurns = quarterTurns;
        }
    }

    /** Shared, so that a rebuild of many fills reads few objects. */
    private static final Fill[] ALL =
            IntStream.range(0, FillFlags.MODES).mapToObj(Fill::new).toArray(Fill[]::new);

    final int mode;

    private Fill(int mode) {
        this.mode = mode;
    }

    /** Returns the fill that grows in a direction, from the opposite side. */
    public static Fill linear(Direction towards) {
        return ALL[FillFlags.mode(towards.quarterTurns, 0, false)];
    }

    /**
     * Returns the fill that turns a ray about a hub. The hub is the corner, the middle of a side or the centre from which so many
     * quarter turns cover the sprite.
     *
     * @param start where the ray points while the fill is empty
     * @param quarters 1, 2 or 4
     */
    public static Fill radial(Direction start, int quarters, boolean clockwise) {
        if (quarters != 1 && quarters != 2 && quarters != 4) {
            throw new IllegalArgumentException("A radial fill turns by 1, 2 or 4 quarters, not " + quarters);
        }
        return ALL[FillFlags.mode(start.quarterTurns, quarters, clockwise)];
    }
}

package dev.gesso.internal.geometry;

import org.joml.Vector4f;

/**
 * The ray at which a radial fill ends, once the fill has become vertices. It lets the shader smooth that edge all the same.
 *
 * <p>The ray crosses a <em>quarter</em>: the upright rectangle between the hub and a corner. The mesh covers the quarter on one
 * side of the ray, and has a vertex where the ray leaves it.
 */
public final class RadialCut {
    /** A quarter that is smaller than this has no edge to smooth. */
    private static final float LEAST_AREA = 1e-12f;

    /** The hub's u, v, x and y. */
    public final Vector4f hub = new Vector4f();

    /** The same for the quarter's far corner. */
    public final Vector4f corner = new Vector4f();

    // Any point on the ray, less the hub.
    public float rayX;
    public float rayY;

    /** Whether the mesh lies between the ray and the hub's vertical, and not its horizontal. */
    public boolean fillsFromVertical;

    /** Returns whether the ray runs into a quarter that has an area. The shader divides by the quarter's sides. */
    boolean isValid() {
        return (corner.z - hub.z) * rayX > LEAST_AREA
                && (corner.w - hub.w) * rayY > LEAST_AREA
                && corner.x != hub.x
                && corner.y != hub.y;
    }
}

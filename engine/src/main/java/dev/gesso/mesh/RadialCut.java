package dev.gesso.mesh;

import org.joml.Vector4f;

/**
 * The ray from a hub at which a mesh ends, as a radial fill's does. Given to the graphic's {@code CanvasRenderer}, it has the
 * shader smooth that edge. It can be written and given again, so a fill that animates makes no garbage.
 *
 * <p>The ray crosses a <em>quarter</em>: the upright rectangle between the hub and a corner. The mesh covers the quarter on one
 * side of the ray, and has a vertex where the ray leaves it. Its uvs run evenly along both axes.
 */
public final class RadialCut {
    /** The hub's u, v, x and y. */
    public final Vector4f hub = new Vector4f();

    /** The same for the quarter's far corner. Each must differ from the hub's. */
    public final Vector4f corner = new Vector4f();

    /** The x of any point on the ray, less the hub's. */
    public float rayX;

    /** The y of that point, less the hub's. */
    public float rayY;

    /** Whether the mesh lies between the ray and the hub's vertical, and not its horizontal. */
    public boolean fillsFromVertical;

    /** Makes a cut whose fields are yet to be set. */
    public RadialCut() {}
}

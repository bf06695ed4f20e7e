package dev.gesso.mesh;

import dev.gesso.color.Colors;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.joml.Vector4f;

/**
 * One vertex, for passing to and from a {@link VertexHelper}, which copies it. Keep one and reuse it. All but x, y,
 * colour and uv0 need their {@link VertexChannel} enabled on the canvas.
 */
public final class UIVertex {
    /** In the node's own space, with the pivot at the origin. */
    public final Vector3f position = new Vector3f();

    /** {@code 0xRRGGBBAA}. */
    public int color = Colors.WHITE;

    /** Where to sample the main texture; (0, 0) is its lower-left corner. */
    public final Vector2f uv0 = new Vector2f();

    /** Four numbers of your own, which a material's shader reads as {@code surface.uv1}. */
    public final Vector4f uv1 = new Vector4f(0);

    /** Four numbers of your own, which a material's shader reads as {@code surface.uv2}. */
    public final Vector4f uv2 = new Vector4f(0);

    /** Four numbers of your own, which a material's shader reads as {@code surface.uv3}. */
    public final Vector4f uv3 = new Vector4f(0);

    /** What a material's shader reads as {@code surface.normal}. */
    public final Vector3f normal = new Vector3f();

    /** What a material's shader reads as {@code surface.tangent}. */
    public final Vector4f tangent = new Vector4f(0);

    /** Makes a white vertex whose other data is zero. */
    public UIVertex() {}

    @Override
    public String toString() {
        return "UIVertex[(%s, %s, %s), #%08X, uv (%s, %s)]"
                .formatted(position.x, position.y, position.z, color, uv0.x, uv0.y);
    }
}

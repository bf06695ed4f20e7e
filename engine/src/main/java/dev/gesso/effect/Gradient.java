package dev.gesso.effect;

import static dev.gesso.check.internal.Checks.requireFinite;

import dev.gesso.color.Colors;
import dev.gesso.mesh.VertexHelper;
import dev.gesso.scene.RectTransform;
import java.util.Objects;
import org.joml.Vector4f;

/**
 * Multiplies the vertex colours by a blend of two colours at an angle, or of one for each corner.
 *
 * <pre>{@code
 * title.add(Gradient.vertical(0xFFEE00FF, 0xFF8800FF));
 * }</pre>
 */
public final class Gradient extends BaseMeshEffect {
    /** What a gradient spans. Beyond it, vertices take the colour of its edge. */
    public enum Extent {
        /** The node's rect, so that the colours stay put while a filled image fills. */
        RECT,
        /** The bounds of the mesh at this effect's turn. */
        MESH
    }

    /** The extent of the mesh that is being coloured, as (xMin, yMin, xMax, yMax). A UI's gradients share one. */
    private record Span(Vector4f box) {}

    private Extent extent = Extent.RECT;
    private boolean linear = true;
    private float angle;
    private float directionX = 1;
    private float directionY;
    private int from = Colors.WHITE;
    private int to = Colors.WHITE;
    private int bottomLeft;
    private int topLeft;
    private int topRight;
    private int bottomRight;

    /** Makes a gradient that is white throughout, and so changes nothing yet. */
    public Gradient() {}

    /** Makes a gradient as {@link #setLinear} describes. */
    public static Gradient linear(float radians, int from, int to) {
        Gradient gradient = new Gradient();
        gradient.setLinear(radians, from, to);
        return gradient;
    }

    /** Makes a gradient from the left edge to the right one. */
    public static Gradient horizontal(int left, int right) {
        return linear(0, left, right);
    }

    /** Makes a gradient from the top edge to the bottom one. */
    public static Gradient vertical(int top, int bottom) {
        return linear((float) (-Math.PI / 2), top, bottom);
    }

    /** Makes a gradient as {@link #setCorners} describes. */
    public static Gradient corners(int bottomLeft, int topLeft, int topRight, int bottomRight) {
        Gradient gradient = new Gradient();
        gradient.setCorners(bottomLeft, topLeft, topRight, bottomRight);
        return gradient;
    }

    /**
     * Blends two colours along a direction, reaching each at the furthest corner on its side.
     *
     * @param radians anticlockwise; 0 runs from left to right
     */
    public void setLinear(float radians, int newFrom, int newTo) {
        requireFinite(this, "angle", radians);
        if (!linear || newFrom != from || newTo != to || radians != angle) {
            linear = true;
            from = newFrom;
            to = newTo;
            angle = radians;
            directionX = (float) Math.cos(radians);
            directionY = (float) Math.sin(radians);
            setVerticesDirty();
        }
    }

    /** Blends four colours bilinearly. */
    public void setCorners(int newBottomLeft, int newTopLeft, int newTopRight, int newBottomRight) {
        if (linear
                || newBottomLeft != bottomLeft
                || newTopLeft != topLeft
                || newTopRight != topRight
                || newBottomRight != bottomRight) {
            linear = false;
            bottomLeft = newBottomLeft;
            topLeft = newTopLeft;
            topRight = newTopRight;
            bottomRight = newBottomRight;
            setVerticesDirty();
        }
    }

    /** Returns the colours in the order that they were set in: two for a linear gradient, and four for one of corners. */
    public int[] colors() {
        return linear ? new int[] {from, to} : new int[] {bottomLeft, topLeft, topRight, bottomRight};
    }

    /** Returns the direction of a linear gradient, in radians anticlockwise from the right. */
    public float angle() {
        return angle;
    }

    /** Returns what the gradient spans. */
    public Extent extent() {
        return extent;
    }

    /** Sets what the gradient spans. The default is the rect. */
    public void setExtent(Extent newExtent) {
        if (newExtent != extent) {
            extent = Objects.requireNonNull(newExtent, "extent");
            setVerticesDirty();
        }
    }

    @Override
    public void modifyMesh(VertexHelper mesh) {
        if (extent == Extent.MESH) {
            Vector4f box = mesh.bounds(ui().service(Span.class, any -> new Span(new Vector4f())).box);
            blend(mesh, box.x, box.y, box.z, box.w);
        } else {
            RectTransform rect = rectTransform();
            blend(mesh, rect.xMin(), rect.yMin(), rect.xMax(), rect.yMax());
        }
    }

    @Override
    public boolean isSteady() {
        return extent == Extent.RECT;
    }

    @Override
    public boolean ignoresColors() {
        return true;
    }

    private void blend(VertexHelper mesh, float xMin, float yMin, float xMax, float yMax) {
        if (linear) {
            mesh.multiplyByGradient(xMin, yMin, xMax, yMax, directionX, directionY, from, to);
        } else {
            mesh.multiplyByCorners(xMin, yMin, xMax, yMax, bottomLeft, topLeft, topRight, bottomRight);
        }
    }
}

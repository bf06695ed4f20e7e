package dev.gesso.effect;

import static dev.gesso.check.internal.Checks.requireFinite;
import static org.joml.Math.clamp;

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
    /** How far, in 255ths, a triangle's flat blend may stray from the curved one of four corners. */
    private static final float TOLERANCE = 2;

    /** No triangles are split beyond this many. */
    private static final int MAX_TRIANGLES = 8192;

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

    /** Blends four colours bilinearly. Large triangles are split until they follow that blend. */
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
        RectTransform rect = rectTransform();
        if (isSteady()) {
            mesh.multiplyByGradient(
                    rect.xMin(), rect.yMin(), rect.xMax(), rect.yMax(), directionX, directionY, from, to);
            return;
        }
        Vector4f box = ui().service(Span.class, any -> new Span(new Vector4f())).box;
        if (extent == Extent.MESH) {
            mesh.bounds(box);
        } else {
            box.set(rect.xMin(), rect.yMin(), rect.xMax(), rect.yMax());
        }
        if (linear) {
            mesh.multiplyByGradient(box.x, box.y, box.z, box.w, directionX, directionY, from, to);
        } else {
            blendCorners(mesh, box);
        }
    }

    @Override
    public boolean isSteady() {
        return linear && extent == Extent.RECT;
    }

    @Override
    public boolean ignoresColors() {
        return linear;
    }

    private void blendCorners(VertexHelper mesh, Vector4f box) {
        // A blend strays most halfway along an edge, and halving the edge quarters that.
        float error = twist() * largestSpan(mesh, box) / 4;
        for (; error > TOLERANCE && mesh.currentIndexCount() / 3 * 4 <= MAX_TRIANGLES; error /= 4) {
            mesh.subdivide();
        }
        for (int i = 0, count = mesh.currentVertCount(); i < count; i++) {
            int bottom = Colors.lerp(bottomLeft, bottomRight, across(mesh, i, box));
            int top = Colors.lerp(topLeft, topRight, across(mesh, i, box));
            multiply(mesh, i, Colors.lerp(bottom, top, up(mesh, i, box)));
        }
    }

    /** Returns how far the four colours are from lying in a plane, in their worst channel. */
    private int twist() {
        int worst = 0;
        for (int shift = 0; shift < 32; shift += 8) {
            int rising = ((bottomLeft >>> shift) & 0xFF) + ((topRight >>> shift) & 0xFF);
            int falling = ((topLeft >>> shift) & 0xFF) + ((bottomRight >>> shift) & 0xFF);
            worst = Math.max(worst, Math.abs(rising - falling));
        }
        return worst;
    }

    /** Returns the largest share of the extent that the bounding box of any edge covers. */
    private static float largestSpan(VertexHelper mesh, Vector4f box) {
        float largest = 0;
        for (int i = 0, count = mesh.currentIndexCount(); i < count; i++) {
            int a = mesh.index(i);
            int b = mesh.index(i % 3 == 2 ? i - 2 : i + 1);
            largest = Math.max(
                    largest,
                    Math.abs((across(mesh, a, box) - across(mesh, b, box)) * (up(mesh, a, box) - up(mesh, b, box))));
        }
        return largest;
    }

    private static float across(VertexHelper mesh, int vertex, Vector4f box) {
        return fraction(mesh.x(vertex), box.x, box.z);
    }

    private static float up(VertexHelper mesh, int vertex, Vector4f box) {
        return fraction(mesh.y(vertex), box.y, box.w);
    }

    private static float fraction(float value, float min, float max) {
        return max > min ? clamp(0, 1, (value - min) / (max - min)) : 0.5f;
    }

    private static void multiply(VertexHelper mesh, int vertex, int color) {
        mesh.setColor(vertex, Colors.multiply(mesh.color(vertex), color));
    }
}

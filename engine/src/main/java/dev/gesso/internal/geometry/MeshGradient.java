package dev.gesso.internal.geometry;

import static dev.gesso.internal.geometry.TriangleMesh.X;
import static dev.gesso.internal.geometry.TriangleMesh.Y;
import static org.joml.Math.clamp;

import dev.gesso.color.Colors;
import dev.gesso.internal.util.Bounds;
import dev.gesso.internal.util.Words;

/** A blend across a box, of two colours along a direction or of one for each corner. The shaders have its twin. */
final class MeshGradient {
    /** How far, in 255ths, a triangle's flat blend may stray from the curved one of four corners. */
    private static final float TOLERANCE = 2;

    /** No triangles are split beyond this many. */
    private static final int MAX_TRIANGLES = 8192;

    final Bounds box = new Bounds();

    /** {@link MeshShape#GRADIENT} or {@link MeshShape#CORNERS}. */
    int kind;

    // The four words of its record: the direction and then the two colours, or the corners clockwise from the lower
    // left.
    long firstWords;
    long lastWords;

    void multiply(TriangleMesh mesh) {
        if (kind == MeshShape.CORNERS) {
            // A blend strays most halfway along an edge, and halving the edge quarters that.
            float error =
                    Math.max(Math.max(twist(0), twist(8)), Math.max(twist(16), twist(24))) * largestSpan(mesh) / 4;
            for (; error > TOLERANCE && mesh.indexCount() / 3 * 4 <= MAX_TRIANGLES; error /= 4) {
                mesh.subdivide();
            }
        }
        multiplyVertices(mesh);
    }

    void multiplyVertices(TriangleMesh mesh) {
        for (int vertex = 0; vertex < mesh.vertexCount(); vertex++) {
            int blend = colorAt(mesh.coordinate(vertex, X), mesh.coordinate(vertex, Y));
            mesh.setColor(vertex, Colors.multiply(mesh.color(vertex), blend));
        }
    }

    /** Returns whether the alpha changes evenly enough for a copy of the mesh to take it from its vertices. */
    boolean hasFlatAlpha() {
        return kind != MeshShape.CORNERS || twist(0) <= 4 * TOLERANCE;
    }

    int colorAt(float x, float y) {
        if (kind == MeshShape.CORNERS) {
            int bottom = Colors.lerp((int) firstWords, Words.second(lastWords), across(x));
            int top = Colors.lerp(Words.second(firstWords), (int) lastWords, across(x));
            return Colors.lerp(bottom, top, up(y));
        }
        float directionX = Float.intBitsToFloat((int) firstWords);
        float directionY = Float.intBitsToFloat(Words.second(firstWords));
        float start = Math.min(box.xMin * directionX, box.xMax * directionX)
                + Math.min(box.yMin * directionY, box.yMax * directionY);
        float end = Math.max(box.xMin * directionX, box.xMax * directionX)
                + Math.max(box.yMin * directionY, box.yMax * directionY);
        return Colors.lerp(
                (int) lastWords, Words.second(lastWords), fraction(x * directionX + y * directionY, start, end));
    }

    /** Returns how far the four corners are from lying in a plane, in the channel that starts at a bit. */
    private int twist(int shift) {
        long rising = ((firstWords >>> shift) & 0xFF) + ((lastWords >>> shift) & 0xFF);
        long falling = ((firstWords >>> (32 + shift)) & 0xFF) + ((lastWords >>> (32 + shift)) & 0xFF);
        return (int) Math.abs(rising - falling);
    }

    /** Returns the largest share of the box that the bounding box of any edge covers. */
    private float largestSpan(TriangleMesh mesh) {
        float largest = 0;
        for (int i = 0; i < mesh.indexCount(); i++) {
            int a = mesh.vertexAt(i);
            int b = mesh.vertexAt(i % 3 == 2 ? i - 2 : i + 1);
            float wide = across(mesh.coordinate(a, X)) - across(mesh.coordinate(b, X));
            largest = Math.max(largest, Math.abs(wide * (up(mesh.coordinate(a, Y)) - up(mesh.coordinate(b, Y)))));
        }
        return largest;
    }

    private float across(float x) {
        return fraction(x, box.xMin, box.xMax);
    }

    private float up(float y) {
        return fraction(y, box.yMin, box.yMax);
    }

    private static float fraction(float value, float min, float max) {
        return max > min ? clamp(0, 1, (value - min) / (max - min)) : 0.5f;
    }
}

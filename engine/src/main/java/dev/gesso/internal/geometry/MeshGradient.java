package dev.gesso.internal.geometry;

import static org.joml.Math.clamp;

import dev.gesso.color.Colors;

/** A blend of two colours along a direction, which reaches each at the furthest corner of a box. The vertex shader has its twin. */
final class MeshGradient {
    float xMin;
    float yMin;
    float xMax;
    float yMax;
    float directionX;
    float directionY;
    int from;
    int to;

    void multiply(TriangleMesh mesh) {
        float start = Math.min(xMin * directionX, xMax * directionX) + Math.min(yMin * directionY, yMax * directionY);
        float end = Math.max(xMin * directionX, xMax * directionX) + Math.max(yMin * directionY, yMax * directionY);
        for (int vertex = 0; vertex < mesh.vertexCount(); vertex++) {
            float along = mesh.coordinate(vertex, TriangleMesh.X) * directionX
                    + mesh.coordinate(vertex, TriangleMesh.Y) * directionY;
            float fraction = end > start ? clamp(0, 1, (along - start) / (end - start)) : 0.5f;
            mesh.setColor(vertex, Colors.multiply(mesh.color(vertex), Colors.lerp(from, to, fraction)));
        }
    }
}

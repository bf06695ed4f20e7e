package dev.gesso.internal.geometry;

/** The texture coordinates of a picture in an atlas, as a quad that shows it holds them. */
public class UvRect {
    public float u0;
    public float v0;
    public float u1;
    public float v1;

    /** Adds a quad that shows this picture. Its edges are known to be finite. */
    final void addQuad(MeshBuffer mesh, float xMin, float yMin, float xMax, float yMax, int color) {
        mesh.addQuad(xMin, yMin, xMax, yMax, u0, v0, u1, v1, color);
    }
}

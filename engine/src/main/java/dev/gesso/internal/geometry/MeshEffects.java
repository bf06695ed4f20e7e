package dev.gesso.internal.geometry;

import static dev.gesso.frame.DrawFormat.COPIES_ARE_HALO;
import static dev.gesso.frame.DrawFormat.COPIES_MULTIPLY_ALPHA;
import static dev.gesso.internal.geometry.MeshShape.RECORD_BYTES;

import dev.gesso.color.Colors;
import dev.gesso.internal.util.Bounds;
import dev.gesso.internal.util.Words;

/**
 * The steps on a whole mesh that the shader can take: a gradient over the rect, and then a shadow, an outline or a halo.
 *
 * <p>Between {@link #defer} and {@link #stopDeferring}, they are only noted. Any other call on the mesh carries them out first, so a
 * modifier always sees the vertices that it should. What is still waiting at the end goes to {@link StoredEffects}.
 */
public final class MeshEffects {
    /** So few that the mesh and its copies cannot pass {@link MeshBuffer#MAX_VERTICES}: a record of a nine-slice counts as 18. */
    private static final int MAX_BYTES_TO_DEFER = MeshBuffer.MAX_VERTICES / (5 * 18) * RECORD_BYTES;

    final MeshGradient gradient = new MeshGradient();

    boolean hasGradient;
    int copyCount;
    float copyX;
    float copyY;
    int copyColor;
    int copyFlags;

    private final MeshBuffer mesh;
    private final Bounds rect = new Bounds();
    private final Bounds haloBox = new Bounds();
    private boolean deferring;
    private boolean meshTouched;

    MeshEffects(MeshBuffer mesh) {
        this.mesh = mesh;
    }

    /** Starts deferring, for a graphic with this rect. {@link #stopDeferring} and then {@link #clear} must follow. */
    public void defer(float xMin, float yMin, float xMax, float yMax) {
        rect.set(xMin, yMin, xMax, yMax);
        deferring = true;
        meshTouched = !mesh.intercept();
    }

    /** Leaves the mesh without what is waiting. Returns true if nothing else has been read from it or done to it. */
    public boolean stopDeferring() {
        deferring = false;
        mesh.stopIntercepting();
        return !meshTouched;
    }

    /** Forgets what is waiting. */
    public void clear() {
        hasGradient = false;
        copyCount = 0;
    }

    /** Returns whether a gradient is waiting. */
    public boolean needsRect() {
        return hasGradient;
    }

    /** Multiplies the vertices' colours by a blend along a direction, across a box. The numbers are known to be finite. */
    public void addGradient(
            float xMin, float yMin, float xMax, float yMax, float directionX, float directionY, int from, int to) {
        addGradient(
                MeshShape.GRADIENT, xMin, yMin, xMax, yMax, Words.floats(directionX, directionY), Words.pair(from, to));
    }

    /** Does the same with a colour for each corner. */
    public void addCorners(
            float xMin,
            float yMin,
            float xMax,
            float yMax,
            int bottomLeft,
            int topLeft,
            int topRight,
            int bottomRight) {
        addGradient(
                MeshShape.CORNERS,
                xMin,
                yMin,
                xMax,
                yMax,
                Words.pair(bottomLeft, topLeft),
                Words.pair(topRight, bottomRight));
    }

    void addGradient(int kind, float xMin, float yMin, float xMax, float yMax, long firstWords, long lastWords) {
        if (hasGradient || copyCount > 0) {
            mesh.requireOpen();
        }
        gradient.kind = kind;
        gradient.box.set(xMin, yMin, xMax, yMax);
        gradient.firstWords = firstWords;
        gradient.lastWords = lastWords;
        boolean spansRect = xMin == rect.xMin && yMin == rect.yMin && xMax == rect.xMax && yMax == rect.yMax;
        if (spansRect && mayWait()) {
            hasGradient = true;
        } else {
            applyGradient();
        }
    }

    /** Puts one copy behind the mesh, or four along the diagonals. */
    public void addCopies(int count, float x, float y, int color, boolean multiplyAlpha) {
        addCopies(count, x, y, color, multiplyAlpha ? COPIES_MULTIPLY_ALPHA : 0);
    }

    /** Has the shader draw a halo's quad, or returns false if it cannot. */
    public boolean addHalo(float reach) {
        boolean possible = copyCount == 0 && mayWait() && mesh.isOneUprightPiece();
        if (possible) {
            addCopies(1, reach, reach, Colors.CLEAR, COPIES_ARE_HALO);
        } else {
            mesh.requireOpen();
        }
        return possible;
    }

    void addCopies(int count, float x, float y, int color, int flags) {
        if (copyCount > 0 || (hasGradient && flags == COPIES_MULTIPLY_ALPHA && !gradient.hasFlatAlpha())) {
            mesh.requireOpen();
        }
        copyX = x;
        copyY = y;
        copyColor = color;
        copyFlags = flags;
        if (mesh.size <= MAX_BYTES_TO_DEFER && mayWait()) {
            copyCount = count;
        } else {
            mesh.requireOpen();
            makeCopies(count);
        }
    }

    boolean isDeferring() {
        return deferring;
    }

    /** Returns what is waiting, as part of a {@link MeshShape}. */
    int shapeBits() {
        return (hasGradient ? gradient.kind : 0) | copyCount;
    }

    /** Carries out what is waiting, since something else is about to be done to the mesh. */
    void flush() {
        boolean gradientWaits = hasGradient;
        int copies = copyCount;
        clear();
        meshTouched = true;
        if (gradientWaits) {
            applyGradient();
        }
        if (copies > 0) {
            makeCopies(copies);
        }
    }

    private boolean mayWait() {
        return deferring && mesh.intercept();
    }

    private void applyGradient() {
        mesh.applyDeferredColor();
        gradient.multiply(mesh.triangles());
    }

    private void makeCopies(int count) {
        if ((copyFlags & COPIES_ARE_HALO) != 0) {
            makeHalo();
        } else {
            float[] offsets = count == 1 ? MeshCopies.SHADOW : MeshCopies.OUTLINE;
            mesh.addCopies(offsets, copyX, copyY, copyColor, (copyFlags & COPIES_MULTIPLY_ALPHA) != 0);
        }
    }

    /** As vertices, a halo is a clear quad. */
    private void makeHalo() {
        TriangleMesh triangles = mesh.triangles();
        if (triangles.vertexCount() == 0) {
            return;
        }
        haloBox.setEmpty();
        for (int vertex = 0; vertex < triangles.vertexCount(); vertex++) {
            haloBox.include(triangles.coordinate(vertex, TriangleMesh.X), triangles.coordinate(vertex, TriangleMesh.Y));
        }
        triangles.addQuad(
                haloBox.xMin - copyX,
                haloBox.yMin - copyY,
                haloBox.xMax + copyX,
                haloBox.yMax + copyY,
                0,
                0,
                0,
                0,
                copyColor);
        triangles.drawLastQuadFirst();
    }
}

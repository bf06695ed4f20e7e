package dev.gesso.scene;

import dev.gesso.frame.DepthTest;
import java.util.Objects;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;

/**
 * The host's view and projection matrices, for any number of canvases to share; see {@link RenderMode}.
 *
 * <pre>{@code
 * Camera camera = new Camera();
 * canvas.setRenderMode(RenderMode.worldSpace(camera));
 *
 * // Each frame:
 * camera.set(view, projection);
 * }</pre>
 *
 * <p>Pass the matrices that the scene is drawn with, as they are. The view's y axis is up on the screen, whether the host flips it
 * in the projection or in the viewport. Depth runs from 0 to 1, forwards or reversed, with or without a far plane. The projection
 * may be orthographic or off-centre, and covers the UI's whole screen.
 *
 * <p>Until it has a projection, a camera shows nothing. Several UIs may share one, on one thread at a time.
 */
public final class Camera {
    final ViewAxes axes;
    final Matrix4f view = new Matrix4f();
    final Matrix4f projection = new Matrix4f().zero();

    /** Counts changes, so that a camera need not know who uses it. */
    int version;

    /** Makes a camera for a right-handed view, which looks along -z with y up. */
    public Camera() {
        this(ViewAxes.Y_UP_Z_BACK);
    }

    /** Makes a camera for a host whose view space has the given axes. */
    public Camera(ViewAxes axes) {
        this.axes = Objects.requireNonNull(axes, "axes");
    }

    /** Sets both matrices. */
    public Camera set(Matrix4fc newView, Matrix4fc newProjection) {
        return setView(newView).setProjection(newProjection);
    }

    /** Copies the view matrix, at first the identity, into {@code dest} and returns that. */
    public Matrix4f view(Matrix4f dest) {
        return dest.set(view);
    }

    /** Copies the matrix from the world to view space. An equal one costs nothing. */
    public Camera setView(Matrix4fc matrix) {
        requireFinite("view", matrix);
        if (matrix.m33() == 0) {
            throw new IllegalArgumentException(
                    "A view has no perspective, but this has; is it the projection?\n" + matrix);
        }
        return assign(view, matrix);
    }

    /** Copies the projection matrix, at first all zeros, into {@code dest} and returns that. */
    public Matrix4f projection(Matrix4f dest) {
        return dest.set(projection);
    }

    /** Copies the matrix from view space to clip space. An equal one costs nothing. */
    public Camera setProjection(Matrix4fc matrix) {
        requireFinite("projection", matrix);
        if (matrix.m00() == 0 || matrix.m11() == 0 || matrix.m03() != 0 || matrix.m13() != 0) {
            throw new IllegalArgumentException(
                    "This is not a projection along z; has it been multiplied by the view?\n" + matrix);
        }
        if (matrix.m23() * axes.forward < 0) {
            throw new IllegalArgumentException("This projection looks the other way along z than " + axes
                    + "; give the Camera's constructor the ViewAxes of the host");
        }
        return assign(projection, matrix);
    }

    boolean hasProjection() {
        return projection.m00() != 0;
    }

    /** Returns the test that lets what is nearer pass. */
    DepthTest depthTest() {
        float depthPerZ = projection.m22() * projection.m33() - projection.m32() * projection.m23();
        return depthPerZ * axes.forward < 0 ? DepthTest.GREATER_OR_EQUAL : DepthTest.LESS_OR_EQUAL;
    }

    /** Returns how far a point of the world lies ahead, along the line of sight. */
    float distanceTo(float x, float y, float z) {
        return axes.forward * (view.m02() * x + view.m12() * y + view.m22() * z + view.m32());
    }

    /** Returns the projection followed by the step to {@code (pixelX, pixelY, depth, 1) * w}. */
    Matrix4f viewToScreen(int width, int height, Matrix4f dest) {
        float flip = Math.signum(projection.m11()) * axes.up;
        return dest.translation(width / 2f, height / 2f, 0)
                .scale(width / 2f, flip * height / 2f, 1)
                .mul0(projection);
    }

    private Camera assign(Matrix4f target, Matrix4fc source) {
        if (!target.equals(source, 0)) {
            // JOML's record of a matrix's kind goes stale when a host flips a cell in place.
            target.set(source).assume(0);
            version++;
        }
        return this;
    }

    private static void requireFinite(String what, Matrix4fc matrix) {
        if (!matrix.isFinite()) {
            throw new IllegalArgumentException("A camera's " + what + " must be finite, but is\n" + matrix);
        }
    }
}

package dev.gesso.scene;

import dev.gesso.scene.internal.camera.Lens;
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
    final Lens lens;

    private final ViewAxes axes;

    /** Makes a camera for a right-handed view, which looks along -z with y up. */
    public Camera() {
        this(ViewAxes.Y_UP_Z_BACK);
    }

    /** Makes a camera for a host whose view space has the given axes. */
    public Camera(ViewAxes axes) {
        this.axes = Objects.requireNonNull(axes, "axes");
        lens = new Lens(axes.up, axes.forward);
    }

    /** Sets both matrices. */
    public Camera set(Matrix4fc newView, Matrix4fc newProjection) {
        return setView(newView).setProjection(newProjection);
    }

    /** Copies the view matrix, at first the identity, into {@code dest} and returns that. */
    public Matrix4f view(Matrix4f dest) {
        return dest.set(lens.view);
    }

    /** Copies the matrix from the world to view space. An equal one costs nothing. */
    public Camera setView(Matrix4fc matrix) {
        requireFinite("view", matrix);
        if (matrix.m33() == 0) {
            throw new IllegalArgumentException(
                    "A view has no perspective, but this has; is it the projection?\n" + matrix);
        }
        lens.assign(lens.view, matrix);
        return this;
    }

    /** Copies the projection matrix, at first all zeros, into {@code dest} and returns that. */
    public Matrix4f projection(Matrix4f dest) {
        return dest.set(lens.projection);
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
        lens.assign(lens.projection, matrix);
        return this;
    }

    private static void requireFinite(String what, Matrix4fc matrix) {
        if (!matrix.isFinite()) {
            throw new IllegalArgumentException("A camera's " + what + " must be finite, but is\n" + matrix);
        }
    }
}

package dev.gesso.scene.internal.camera;

import dev.gesso.frame.DepthTest;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;

/** A camera's matrices and axes. It counts its changes, so that it need not know who uses it. */
public final class Lens {
    public final Matrix4f view = new Matrix4f();
    public final Matrix4f projection = new Matrix4f().zero();

    /** The sign of the y that is up in view space. */
    final float up;

    /** The sign of the z that lies ahead in view space. */
    final float forward;

    int version;

    public Lens(float up, float forward) {
        this.up = up;
        this.forward = forward;
    }

    /** Copies a matrix into {@link #view} or {@link #projection}. */
    public void assign(Matrix4f target, Matrix4fc source) {
        if (!target.equals(source, 0)) {
            // JOML's record of a matrix's kind goes stale when a host flips a cell in place.
            target.set(source).assume(0);
            version++;
        }
    }

    /** Returns the test that lets what is nearer pass. */
    public DepthTest depthTest() {
        float depthPerZ = projection.m22() * projection.m33() - projection.m32() * projection.m23();
        return depthPerZ * forward < 0 ? DepthTest.GREATER_OR_EQUAL : DepthTest.LESS_OR_EQUAL;
    }

    /** Returns how far a point of the world lies ahead, along the line of sight. */
    public float distanceTo(float x, float y, float z) {
        return forward * (view.m02() * x + view.m12() * y + view.m22() * z + view.m32());
    }

    boolean hasProjection() {
        return projection.m00() != 0;
    }

    /** Returns the depth buffer's value for what lies at a distance ahead. */
    float depthAt(float distance) {
        float z = forward * distance;
        return (projection.m22() * z + projection.m32()) / (projection.m23() * z + projection.m33());
    }

    /** Returns the projection followed by the step to {@code (pixelX, pixelY, depth, 1) * w}. */
    public Matrix4f viewToScreen(int width, int height, Matrix4f dest) {
        float flip = Math.signum(projection.m11()) * up;
        return dest.translation(width / 2f, height / 2f, 0)
                .scale(width / 2f, flip * height / 2f, 1)
                .mul0(projection);
    }
}

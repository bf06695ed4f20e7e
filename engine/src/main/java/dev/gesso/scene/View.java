package dev.gesso.scene;

import dev.gesso.frame.DepthTest;
import org.joml.Matrix4f;
import org.joml.Matrix4x3fc;
import org.joml.Vector4f;

/**
 * The step from a root canvas's matrix to the screen, which the canvases with equal {@link Key}s share.
 *
 * <p>It takes a canvas's pivot, and offsets from the pivot, by separate matrices. That is all that a billboard needs, and it keeps
 * small shapes from being rounded out of true far from the world's origin.
 */
final class View {
    /** @param planeDistance zero for a canvas in the world */
    record Key(Camera camera, Billboard billboard, float planeDistance) {
        static Key of(RenderMode.Projected mode) {
            return mode instanceof RenderMode.WorldSpace world
                    ? new Key(mode.camera(), world.billboard(), 0)
                    : new Key(mode.camera(), Billboard.OFF, ((RenderMode.ScreenSpace) mode).planeDistance());
        }
    }

    final Key key;
    final int block;
    final Matrix4f forPivot = new Matrix4f();
    final Matrix4f forOffsets = new Matrix4f();

    /** As of the last time that it was written to the tables. */
    DepthTest depthTest = DepthTest.NONE;

    int users;
    int index;
    boolean unwritten = true;

    private final Ui ui;
    private final Vector4f column = new Vector4f();
    private int cameraVersion;
    private int width = -1;
    private int height;
    private boolean warned;

    View(Ui ui, Key key, int block) {
        this.ui = ui;
        this.key = key;
        this.block = block;
    }

    /** Returns whether offsets are multiplied by the pivot's w, which undoes their perspective. */
    boolean keepsSize() {
        return key.billboard == Billboard.SCREEN_SIZED;
    }

    /** Tells, once, why a screen-space canvas is not seen. */
    void warnIfOutOfRange(Canvas canvas) {
        if (!warned && isPlaneOutOfRange()) {
            warned = true;
            ui.problems.warn(
                    canvas,
                    "is not seen: its plane distance, " + key.planeDistance
                            + ", is not between its camera's near and far planes");
        }
    }

    /** Brings the matrices up to date. */
    View follow() {
        Camera camera = key.camera;
        if (camera.version == cameraVersion && ui.screenWidth() == width && ui.screenHeight() == height) {
            return this;
        }
        cameraVersion = camera.version;
        width = ui.screenWidth();
        height = ui.screenHeight();
        unwritten = true;
        if (!camera.hasProjection() || width == 0 || height == 0 || isPlaneOutOfRange()) {
            forPivot.zero().m33(-1);
            forOffsets.zero();
        } else if (key.planeDistance > 0) {
            standAhead(camera.viewToScreen(width, height, forOffsets));
        } else {
            Matrix4f toScreen = camera.viewToScreen(width, height, forOffsets);
            toScreen.mul0(camera.view, forPivot);
            switch (key.billboard) {
                case OFF -> forOffsets.set(forPivot);
                case WORLD_SIZED -> toScreen.scale(Math.signum(toScreen.m00()), camera.axes.up, -camera.axes.forward);
                case SCREEN_SIZED -> forOffsets.scaling(1, 1, 0);
            }
        }
        return this;
    }

    /**
     * Returns the matrix from a node's space to {@code (pixelX, pixelY, depth, 1) * w}.
     *
     * @param top the root canvas's matrix
     * @param toTop the matrix from the node's space to the root canvas's
     */
    Matrix4f project(Matrix4x3fc top, Matrix4x3fc toTop, Matrix4f dest) {
        Vector4f pivot = column.set(top.m30(), top.m31(), top.m32(), 1).mul(forPivot);
        dest.set(top).setTranslation(0, 0, 0).mul(toTop).m33(0).assume(0);
        forOffsets.mul0(dest, dest);
        if (keepsSize()) {
            dest.scaleLocal(pivot.w);
        }
        return dest.m30(dest.m30() + pivot.x)
                .m31(dest.m31() + pivot.y)
                .m32(dest.m32() + pivot.z)
                .m33(dest.m33() + pivot.w);
    }

    /** Leaves the plane z = 0 exactly as it is, so that it has an overlay's pixels, and gives z the camera's perspective. */
    private void standAhead(Matrix4f toScreen) {
        // A pixel covers w / m11 of the plane, and dividing all by w makes it 1 there.
        float towardsViewer = -key.camera.axes.forward / Math.abs(toScreen.m11());
        forPivot.identity()
                .setColumn(2, toScreen.getColumn(2, column).mul(towardsViewer))
                .m32(Math.max(0, Math.min(planeDepth(), 1)))
                .assume(0);
        forOffsets.set(forPivot);
    }

    private boolean isPlaneOutOfRange() {
        // The slack lets a plane lie on the near or the far plane.
        return key.planeDistance > 0 && key.camera.hasProjection() && Math.abs(planeDepth() - 0.5f) > 0.5f + 1e-6f;
    }

    private float planeDepth() {
        Matrix4f projection = key.camera.projection;
        float z = key.camera.axes.forward * key.planeDistance;
        return (projection.m22() * z + projection.m32()) / (projection.m23() * z + projection.m33());
    }
}

package dev.gesso.scene.internal.camera;

import dev.gesso.frame.DepthTest;
import org.joml.Matrix4f;
import org.joml.Matrix4x3fc;
import org.joml.Vector4f;

/**
 * The step from a root canvas's matrix to the screen, which the canvases with equal {@link Key}s share.
 *
 * <p>One matrix takes a canvas's pivot to the screen, and another takes offsets from the pivot. For a billboard, the second leaves
 * out the camera's rotation. Keeping them apart also stops rounding from distorting small shapes far from the world's origin.
 */
public final class View {
    /**
     * All that a view depends on.
     *
     * @param facesCamera whether the canvas is a billboard
     * @param keepsSize whether a billboard has the same size on the screen at any distance
     * @param planeDistance how far ahead a canvas that covers the screen stands, or zero for a canvas in the world
     */
    public record Key(Lens lens, boolean facesCamera, boolean keepsSize, float planeDistance) {}

    public final Key key;

    /** Where its records are. */
    public final int block;

    final Matrix4f forPivot = new Matrix4f();
    final Matrix4f forOffsets = new Matrix4f();

    /** As of the last time that it was written to the tables. */
    DepthTest depthTest = DepthTest.NONE;

    int users;
    int index;
    boolean unwritten = true;
    boolean reportedOutOfRange;

    private final Views views;
    private final Vector4f column = new Vector4f();
    private int lensVersion;
    private int width = -1;
    private int height;

    View(Views views, Key key, int block) {
        this.views = views;
        this.key = key;
        this.block = block;
    }

    /**
     * Returns the matrix from a node's space to {@code (pixelX, pixelY, depth, 1) * w}.
     *
     * @param top the root canvas's matrix
     * @param toTop the matrix from the node's space to the root canvas's
     */
    public Matrix4f project(Matrix4x3fc top, Matrix4x3fc toTop, Matrix4f dest) {
        refresh();
        Vector4f pivot = column.set(top.m30(), top.m31(), top.m32(), 1).mul(forPivot);
        dest.set(top).setTranslation(0, 0, 0).mul(toTop).m33(0).assume(0);
        forOffsets.mul0(dest, dest);
        if (key.keepsSize) {
            // This cancels the division by w that gives perspective.
            dest.scaleLocal(pivot.w);
        }
        return dest.m30(dest.m30() + pivot.x)
                .m31(dest.m31() + pivot.y)
                .m32(dest.m32() + pivot.z)
                .m33(dest.m33() + pivot.w);
    }

    /** Returns whether the camera or the screen has changed since the records were written. */
    boolean hasChanged() {
        return unwritten || !isFresh();
    }

    void refresh() {
        if (isFresh()) {
            return;
        }
        Lens lens = key.lens;
        lensVersion = lens.version;
        width = views.screenWidth;
        height = views.screenHeight;
        unwritten = true;
        if (!lens.hasProjection() || width == 0 || height == 0 || isPlaneOutOfRange()) {
            // A negative w is never drawn.
            forPivot.zero().m33(-1);
            forOffsets.zero();
        } else if (key.planeDistance > 0) {
            standAhead(lens.viewToScreen(width, height, forOffsets));
        } else {
            Matrix4f toScreen = lens.viewToScreen(width, height, forOffsets);
            toScreen.mul0(lens.view, forPivot);
            if (key.keepsSize) {
                forOffsets.scaling(1, 1, 0);
            } else if (key.facesCamera) {
                toScreen.scale(Math.signum(toScreen.m00()), lens.up, -lens.forward);
            } else {
                forOffsets.set(forPivot);
            }
        }
    }

    /** Returns whether a canvas that covers the screen stands before the camera's near plane or beyond its far one. */
    boolean isPlaneOutOfRange() {
        // The slack lets it stand on either.
        return key.planeDistance > 0
                && key.lens.hasProjection()
                && Math.abs(key.lens.depthAt(key.planeDistance) - 0.5f) > 0.5f + 1e-6f;
    }

    private boolean isFresh() {
        return key.lens.version == lensVersion && views.screenWidth == width && views.screenHeight == height;
    }

    /** Leaves the plane z = 0 exactly as it is, so that it has an overlay's pixels, and gives z the camera's perspective. */
    private void standAhead(Matrix4f toScreen) {
        // A pixel covers w / m11 of the plane, and dividing all by w makes it 1 there.
        float towardsViewer = -key.lens.forward / Math.abs(toScreen.m11());
        forPivot.identity()
                .setColumn(2, toScreen.getColumn(2, column).mul(towardsViewer))
                .m32(Math.max(0, Math.min(key.lens.depthAt(key.planeDistance), 1)))
                .assume(0);
        forOffsets.set(forPivot);
    }
}

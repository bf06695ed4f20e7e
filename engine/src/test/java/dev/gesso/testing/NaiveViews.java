package dev.gesso.testing;

import dev.gesso.frame.DepthTest;
import dev.gesso.scene.Billboard;
import dev.gesso.scene.Camera;
import dev.gesso.scene.Canvas;
import dev.gesso.scene.RenderMode;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector4f;

/** Where a root canvas is seen, worked out by placing it in the space of a right-handed camera as any model would be. */
final class NaiveViews {
    private NaiveViews() {}

    /**
     * Returns the matrix to {@code (pixelX, pixelY, depth, 1) * w}.
     *
     * @param toWorld the canvas's own matrix
     */
    static Matrix4f toScreen(Canvas canvas, Matrix4f toWorld) {
        if (!(canvas.renderMode() instanceof RenderMode.Projected mode)) {
            return new Matrix4f().scaling(1, 1, 0).mul(toWorld);
        }
        Matrix4f projection = projection(mode.camera());
        float width = canvas.node().ui().screenWidth();
        float height = canvas.node().ui().screenHeight();
        Matrix4f toPixels = new Matrix4f()
                .scaling(width / 2, height / 2, 1)
                .translate(1, 1, 0)
                .scale(1, Math.signum(projection.m11()), 1)
                .mul0(projection);
        if (width * height == 0) {
            return new Matrix4f().zero().m33(-1);
        }
        if (mode instanceof RenderMode.ScreenSpace screen) {
            Vector4f centre = toPixels.transform(new Vector4f(0, 0, -screen.planeDistance(), 1));
            Matrix4f fromPixels = toPixels.invert(new Matrix4f());
            Vector3f corner = fromPixels.transformProject(new Vector3f(0, 0, centre.z / centre.w));
            Vector3f size = fromPixels
                    .transformProject(new Vector3f(width, height, centre.z / centre.w))
                    .sub(corner);
            toPixels.translate(corner).scale(size.x / width, size.y / height, size.y / height);
            return new Matrix4f().scaling(1 / centre.w).m33(1 / centre.w).mul0(toPixels.mul(toWorld));
        }
        Matrix4f view = mode.camera().view(new Matrix4f());
        Vector3f pivot = view.transformPosition(toWorld.getTranslation(new Vector3f()));
        Billboard billboard = ((RenderMode.WorldSpace) mode).billboard();
        if (billboard == Billboard.SCREEN_SIZED) {
            Vector4f at = toPixels.transform(new Vector4f(pivot, 1));
            return new Matrix4f()
                    .scaling(at.w, at.w, 0)
                    .setColumn(3, at)
                    .mul0(new Matrix4f(toWorld).setTranslation(0, 0, 0).scale(canvas.scaleFactor()));
        }
        return toPixels.mul0(
                billboard == Billboard.OFF ? view.mul(toWorld) : new Matrix4f(toWorld).setTranslation(pivot));
    }

    static float distance(Canvas canvas) {
        Canvas root = canvas.rootCanvas();
        if (root.renderMode() instanceof RenderMode.WorldSpace world) {
            return -world.camera()
                    .view(new Matrix4f())
                    .transformPosition(root.node().localPosition(new Vector3f()))
                    .z;
        }
        return root.renderMode() instanceof RenderMode.ScreenSpace screen ? screen.planeDistance() : 0;
    }

    static DepthTest depthTest(Canvas canvas) {
        if (!(canvas.renderMode() instanceof RenderMode.Projected mode) || !mode.depthTest()) {
            return DepthTest.NONE;
        }
        Matrix4f projection = projection(mode.camera());
        return projection.transformProject(new Vector3f(0, 0, -1)).z
                        < projection.transformProject(new Vector3f(0, 0, -50)).z
                ? DepthTest.LESS_OR_EQUAL
                : DepthTest.GREATER_OR_EQUAL;
    }

    private static Matrix4f projection(Camera camera) {
        return camera.projection(new Matrix4f());
    }
}

package dev.gesso.testing;

import dev.gesso.scene.Billboard;
import dev.gesso.scene.Camera;
import dev.gesso.scene.Canvas;
import dev.gesso.scene.RenderMode;
import java.util.SplittableRandom;
import org.joml.Matrix4f;

/** Two cameras that look at the origin from so far that a unit there is about a pixel, and random modes that use them. */
final class RandomCameras {
    private static final float DISTANCE = 300;

    private final SplittableRandom random;
    private final Camera[] cameras = {new Camera(), new Camera()};

    RandomCameras(SplittableRandom random) {
        this.random = random;
        for (Camera camera : cameras) {
            camera.set(view(), projection());
        }
    }

    void edit(Canvas canvas) {
        Camera camera = RandomScene.pick(random, cameras);
        switch (random.nextInt(10)) {
            case 0, 1, 2 -> camera.setView(view());
            case 3 -> camera.setProjection(projection());
            case 4 -> canvas.setPixelPerfect(!canvas.isPixelPerfect());
            case 5 -> canvas.setRenderMode(RenderMode.OVERLAY);
            case 6 ->
                canvas.setRenderMode(
                        new RenderMode.ScreenSpace(camera, random.nextFloat(250, 350), random.nextBoolean()));
            default -> canvas.setRenderMode(worldSpace());
        }
    }

    RenderMode worldSpace() {
        return new RenderMode.WorldSpace(
                RandomScene.pick(random, cameras),
                RandomScene.pick(random, Billboard.values()),
                random.nextBoolean(),
                random.nextInt(1, 3));
    }

    private Matrix4f view() {
        return new Matrix4f()
                .translation(0, 0, -DISTANCE)
                .rotateXYZ(random.nextFloat(-1, 1), random.nextFloat(-3, 3), random.nextFloat(-0.3f, 0.3f));
    }

    private Matrix4f projection() {
        boolean reversed = random.nextBoolean();
        float near = reversed ? 2000 : 100;
        float far = reversed ? 100 : 2000;
        Matrix4f projection = new Matrix4f().scaling(1, random.nextBoolean() ? 1 : -1, 1);
        if (random.nextInt(4) == 0) {
            return projection.ortho(-150, 170, -130, 110, near, far, true);
        }
        // Scaled as a whole, which changes no picture, so that w is about 1 at the origin, as it is in the other modes.
        projection.perspectiveOffCenter(random.nextFloat(0.6f, 1), 0.05f, -0.03f, 4 / 3f, near, far, true);
        return new Matrix4f().scaling(1 / DISTANCE).m33(1 / DISTANCE).mul0(projection);
    }
}

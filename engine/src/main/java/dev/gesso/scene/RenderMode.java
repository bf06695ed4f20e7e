package dev.gesso.scene;

import static dev.gesso.check.internal.Checks.requirePositive;

import java.util.Objects;

/**
 * How a root {@link Canvas} gets to the screen. It is a plain value, which any number of canvases can share.
 *
 * <pre>{@code
 * menu.setRenderMode(RenderMode.screenSpace(camera, 2));
 * plate.setRenderMode(RenderMode.worldSpace(camera).withBillboard(Billboard.WORLD_SIZED).withDepthTest(true));
 * }</pre>
 */
public sealed interface RenderMode {
    /** The default. */
    RenderMode OVERLAY = new Overlay();

    /** Returns the mode of a canvas that covers the screen at a distance from a camera, with no depth test. */
    static ScreenSpace screenSpace(Camera camera, float planeDistance) {
        return new ScreenSpace(camera, planeDistance, false);
    }

    /** Returns the mode of a canvas that lies in the world, with no depth test and 3 pixels to a unit. */
    static WorldSpace worldSpace(Camera camera) {
        return new WorldSpace(camera, Billboard.OFF, false, 3);
    }

    /** The canvas covers the screen, in front of those of the other modes, and has no perspective. */
    record Overlay() implements RenderMode {}

    /** A mode that has a camera. */
    sealed interface Projected extends RenderMode {
        /** Returns the camera that the canvas is seen through. */
        Camera camera();

        /** Returns whether what is nearer in the host's depth buffer hides the canvas. */
        boolean depthTest();
    }

    /**
     * The canvas covers the screen wherever the camera goes. What lies in its plane looks as in an overlay, and what leaves the
     * plane is seen in perspective, with z towards the viewer.
     *
     * @param planeDistance how far ahead of the camera it is, in the world's units, between the near and the far plane
     */
    record ScreenSpace(Camera camera, float planeDistance, boolean depthTest) implements Projected {
        /** Refuses a distance that is not positive. */
        public ScreenSpace {
            Objects.requireNonNull(camera, "camera");
            requirePositive("planeDistance", planeDistance);
        }

        /** Returns a copy with the {@linkplain #depthTest() depth test} on or off. */
        public ScreenSpace withDepthTest(boolean test) {
            return new ScreenSpace(camera, planeDistance, test);
        }
    }

    /**
     * The canvas has a size of its own, and its node's local position, rotation and scale place it in the host's world.
     *
     * @param pixelsPerUnit the detail that text and masks are prepared with, whatever the distance, so that the camera never causes a
     *     rebuild. {@link Billboard#SCREEN_SIZED} has no need of it
     */
    record WorldSpace(Camera camera, Billboard billboard, boolean depthTest, float pixelsPerUnit) implements Projected {
        /** Refuses a number of pixels that is not positive. */
        public WorldSpace {
            Objects.requireNonNull(camera, "camera");
            Objects.requireNonNull(billboard, "billboard");
            requirePositive("pixelsPerUnit", pixelsPerUnit);
        }

        /** Returns a copy that turns to the camera in another way. */
        public WorldSpace withBillboard(Billboard newBillboard) {
            return new WorldSpace(camera, newBillboard, depthTest, pixelsPerUnit);
        }

        /** Returns a copy with the {@linkplain #depthTest() depth test} on or off. */
        public WorldSpace withDepthTest(boolean test) {
            return new WorldSpace(camera, billboard, test, pixelsPerUnit);
        }

        /** Returns a copy whose text and masks are prepared with so many pixels to a UI unit. */
        public WorldSpace withPixelsPerUnit(float pixels) {
            return new WorldSpace(camera, billboard, depthTest, pixels);
        }
    }
}

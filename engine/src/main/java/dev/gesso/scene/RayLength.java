package dev.gesso.scene;

/**
 * Says how far a pointer's ray gets into the host's world, so that a canvas behind a wall takes no hits; see
 * {@link GraphicRaycaster#setRayLength}.
 */
@FunctionalInterface
public interface RayLength {
    /**
     * Returns the distance, in the world's units, from a camera to the first thing of the host's that shows at a pixel, or infinity
     * if there is none. An orthographic camera's is measured from its plane. A raycast asks only if it meets such a camera's canvas.
     */
    float at(Camera camera, float x, float y);
}

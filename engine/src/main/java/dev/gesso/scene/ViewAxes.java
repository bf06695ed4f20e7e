package dev.gesso.scene;

/** Which ways the axes of a {@link Camera}'s view space point, as the player sees them. The x axis points right. */
public enum ViewAxes {
    /** Right-handed, as JOML's and GLM's {@code lookAt} and {@code perspective} have it. */
    Y_UP_Z_BACK(1, -1),
    /** Left-handed, as {@code lookAtLH} and {@code perspectiveLH} have it. */
    Y_UP_Z_FORWARD(1, 1),
    /** Right-handed, and like Vulkan's clip space. */
    Y_DOWN_Z_FORWARD(-1, 1),
    /** For a host that draws with {@code perspective} and flips nothing but its world. */
    Y_DOWN_Z_BACK(-1, -1);

    final float up;
    final float forward;

    ViewAxes(float up, float forward) {
        this.up = up;
        this.forward = forward;
    }
}

package dev.gesso.vulkan.host.internal.screen;

import static org.lwjgl.vulkan.VK10.VK_NULL_HANDLE;

import org.jspecify.annotations.Nullable;

/** Where a host's frames go: a swapchain, or a plain image. */
public interface Screen {
    /** How many frames may be in flight, each in a slot of its own. */
    int FRAMES_IN_FLIGHT = 2;

    /**
     * An image to draw to.
     *
     * @param rendered the semaphore to signal when it is drawn, or {@code VK_NULL_HANDLE}
     */
    record Image(long handle, long framebuffer, int width, int height, long rendered) {}

    ColorPass pass();

    /** Returns the image for the frame in the given slot of the frames in flight, or null if there is none now. */
    @Nullable Image acquire(int slot);

    /** Returns the semaphore that drawing to the slot's image must wait for, or {@code VK_NULL_HANDLE}. */
    default long acquired(int slot) {
        return VK_NULL_HANDLE;
    }

    /** Shows the image acquired last, whose frame has been submitted. */
    default void present() {}
}

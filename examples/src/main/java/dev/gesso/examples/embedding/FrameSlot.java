package dev.gesso.examples.embedding;

import static dev.gesso.examples.embedding.Gpu.check;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK10.*;

import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.*;

/** What each frame in flight has to itself. */
final class FrameSlot {
    final long imageAcquired;

    private final Gpu gpu;
    private final long done;
    private final VkCommandBuffer commands;

    FrameSlot(Gpu gpu) {
        this.gpu = gpu;
        imageAcquired = gpu.createSemaphore();
        try (MemoryStack stack = stackPush()) {
            var signalled = VkFenceCreateInfo.calloc(stack).sType$Default().flags(VK_FENCE_CREATE_SIGNALED_BIT);
            done = gpu.create(signalled, VK10::vkCreateFence, VK10::vkDestroyFence);

            var poolInfo = VkCommandPoolCreateInfo.calloc(stack).sType$Default();
            poolInfo.flags(VK_COMMAND_POOL_CREATE_RESET_COMMAND_BUFFER_BIT).queueFamilyIndex(gpu.queueFamily);
            long pool = gpu.create(poolInfo, VK10::vkCreateCommandPool, VK10::vkDestroyCommandPool);
            var request = VkCommandBufferAllocateInfo.calloc(stack).sType$Default();
            PointerBuffer pointer = stack.mallocPointer(1);
            check(vkAllocateCommandBuffers(gpu.device, request.commandPool(pool).commandBufferCount(1), pointer));
            commands = new VkCommandBuffer(pointer.get(0), gpu.device);
        }
    }

    /** Waits for the frame that last used this slot. */
    void await() {
        check(vkWaitForFences(gpu.device, done, true, Display.FOREVER));
    }

    VkCommandBuffer begin() {
        try (MemoryStack stack = stackPush()) {
            check(vkBeginCommandBuffer(
                    commands, VkCommandBufferBeginInfo.calloc(stack).sType$Default()));
        }
        return commands;
    }

    void submit(Display.Image image) {
        check(vkEndCommandBuffer(commands));
        check(vkResetFences(gpu.device, done));
        try (MemoryStack stack = stackPush()) {
            var info = VkSubmitInfo.calloc(stack)
                    .sType$Default()
                    .waitSemaphoreCount(1)
                    .pWaitSemaphores(stack.longs(imageAcquired))
                    .pWaitDstStageMask(stack.ints(VK_PIPELINE_STAGE_COLOR_ATTACHMENT_OUTPUT_BIT))
                    .pCommandBuffers(stack.pointers(commands))
                    .pSignalSemaphores(stack.longs(image.rendered()));
            check(vkQueueSubmit(gpu.queue, info, done));
        }
    }
}

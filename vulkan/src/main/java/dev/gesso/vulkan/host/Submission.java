package dev.gesso.vulkan.host;

import static dev.gesso.vulkan.error.VulkanException.check;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK10.*;

import dev.gesso.vulkan.internal.Cleanup;
import dev.gesso.vulkan.internal.Handles;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkCommandBufferAllocateInfo;
import org.lwjgl.vulkan.VkCommandBufferBeginInfo;
import org.lwjgl.vulkan.VkCommandPoolCreateInfo;
import org.lwjgl.vulkan.VkDevice;
import org.lwjgl.vulkan.VkFenceCreateInfo;
import org.lwjgl.vulkan.VkSubmitInfo;

/** A command buffer that is recorded and submitted again and again, and the fence that says when it is free. */
final class Submission {
    static final long NO_TIMEOUT = -1;

    private final Gpu gpu;
    private final long pool;
    private final long fence;
    private final VkCommandBuffer commands;
    private final VkCommandBufferBeginInfo beginInfo =
            VkCommandBufferBeginInfo.create().sType$Default().flags(VK_COMMAND_BUFFER_USAGE_ONE_TIME_SUBMIT_BIT);
    private boolean pending;

    Submission(Gpu gpu, Cleanup cleanup) {
        this.gpu = gpu;
        VkDevice device = gpu.device();
        pool = Handles.create("vkCreateCommandPool", (stack, handle) -> {
            VkCommandPoolCreateInfo info =
                    VkCommandPoolCreateInfo.calloc(stack).sType$Default().queueFamilyIndex(gpu.queueFamily());
            return vkCreateCommandPool(device, info, null, handle);
        });
        cleanup.defer(() -> vkDestroyCommandPool(device, pool, null));
        fence = Handles.create(
                "vkCreateFence",
                (stack, handle) ->
                        vkCreateFence(device, VkFenceCreateInfo.calloc(stack).sType$Default(), null, handle));
        cleanup.defer(() -> vkDestroyFence(device, fence, null));
        try (MemoryStack stack = stackPush()) {
            VkCommandBufferAllocateInfo info = VkCommandBufferAllocateInfo.calloc(stack)
                    .sType$Default()
                    .commandPool(pool)
                    .commandBufferCount(1);
            PointerBuffer handle = stack.mallocPointer(1);
            check(vkAllocateCommandBuffers(device, info, handle), "vkAllocateCommandBuffers");
            commands = new VkCommandBuffer(handle.get(0), device);
        }
    }

    VkCommandBuffer commands() {
        return commands;
    }

    /** Waits for the last submission, drops anything recorded but not submitted, and starts recording. */
    VkCommandBuffer begin() {
        await();
        check(vkResetCommandPool(gpu.device(), pool, 0), "vkResetCommandPool");
        check(vkBeginCommandBuffer(commands, beginInfo), "vkBeginCommandBuffer");
        return commands;
    }

    /** Submits. Colour output waits for the first semaphore, and the second is signalled; either may be null. */
    void submit(long acquired, long rendered) {
        check(vkEndCommandBuffer(commands), "vkEndCommandBuffer");
        try (MemoryStack stack = stackPush()) {
            VkSubmitInfo info = VkSubmitInfo.calloc(stack).sType$Default().pCommandBuffers(stack.pointers(commands));
            if (acquired != VK_NULL_HANDLE) {
                info.waitSemaphoreCount(1)
                        .pWaitSemaphores(stack.longs(acquired))
                        .pWaitDstStageMask(stack.ints(VK_PIPELINE_STAGE_COLOR_ATTACHMENT_OUTPUT_BIT));
            }
            if (rendered != VK_NULL_HANDLE) {
                info.pSignalSemaphores(stack.longs(rendered));
            }
            check(vkQueueSubmit(gpu.queue(), info, fence), "vkQueueSubmit");
        }
        pending = true;
    }

    void await() {
        if (pending) {
            check(vkWaitForFences(gpu.device(), fence, true, NO_TIMEOUT), "vkWaitForFences");
            check(vkResetFences(gpu.device(), fence), "vkResetFences");
            pending = false;
        }
    }
}

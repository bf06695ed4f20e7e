package dev.gesso.vulkan.host.internal.device;

import static dev.gesso.vulkan.error.VulkanException.check;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK10.*;

import dev.gesso.vulkan.internal.Cleanup;
import dev.gesso.vulkan.internal.Handles;
import java.nio.IntBuffer;
import java.nio.LongBuffer;
import org.lwjgl.BufferUtils;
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
public final class Submission {
    public static final long NO_TIMEOUT = -1;

    private final Gpu gpu;
    private final long pool;
    private final long fence;
    private final VkCommandBuffer commands;
    private final VkCommandBufferBeginInfo beginInfo =
            VkCommandBufferBeginInfo.create().sType$Default().flags(VK_COMMAND_BUFFER_USAGE_ONE_TIME_SUBMIT_BIT);
    private final PointerBuffer commandsHandle = BufferUtils.createPointerBuffer(1);
    private final LongBuffer fences = BufferUtils.createLongBuffer(1);
    private final LongBuffer waits = BufferUtils.createLongBuffer(1);
    private final IntBuffer waitStages =
            BufferUtils.createIntBuffer(1).put(0, VK_PIPELINE_STAGE_COLOR_ATTACHMENT_OUTPUT_BIT);
    private final LongBuffer signals = BufferUtils.createLongBuffer(1);
    private final VkSubmitInfo submitInfo = VkSubmitInfo.create()
            .sType$Default()
            .pCommandBuffers(commandsHandle)
            .pWaitDstStageMask(waitStages);
    private boolean pending;

    public Submission(Gpu gpu, Cleanup cleanup) {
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
        fences.put(0, fence);
        try (MemoryStack stack = stackPush()) {
            VkCommandBufferAllocateInfo info = VkCommandBufferAllocateInfo.calloc(stack)
                    .sType$Default()
                    .commandPool(pool)
                    .commandBufferCount(1);
            check(vkAllocateCommandBuffers(device, info, commandsHandle), "vkAllocateCommandBuffers");
            commands = new VkCommandBuffer(commandsHandle.get(0), device);
        }
    }

    public VkCommandBuffer commands() {
        return commands;
    }

    /** Waits for the last submission, drops anything recorded but not submitted, and starts recording. */
    public VkCommandBuffer begin() {
        await();
        check(vkResetCommandPool(gpu.device(), pool, 0), "vkResetCommandPool");
        check(vkBeginCommandBuffer(commands, beginInfo), "vkBeginCommandBuffer");
        return commands;
    }

    /** Colour output waits for the first semaphore, and the second is signalled; either may be {@code VK_NULL_HANDLE}. */
    public void submit(long acquired, long rendered) {
        check(vkEndCommandBuffer(commands), "vkEndCommandBuffer");
        submitInfo
                .waitSemaphoreCount(acquired == VK_NULL_HANDLE ? 0 : 1)
                .pWaitSemaphores(waits.put(0, acquired))
                .pSignalSemaphores(rendered == VK_NULL_HANDLE ? null : signals.put(0, rendered));
        check(vkQueueSubmit(gpu.queue(), submitInfo, fence), "vkQueueSubmit");
        pending = true;
    }

    public void await() {
        if (pending) {
            check(vkWaitForFences(gpu.device(), fences, true, NO_TIMEOUT), "vkWaitForFences");
            check(vkResetFences(gpu.device(), fences), "vkResetFences");
            pending = false;
        }
    }
}

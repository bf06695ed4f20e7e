package dev.gesso.examples.embedding;

import static dev.gesso.examples.embedding.Gpu.check;
import static org.lwjgl.stb.STBImageWrite.stbi_write_png;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.KHRSwapchain.VK_IMAGE_LAYOUT_PRESENT_SRC_KHR;
import static org.lwjgl.vulkan.VK10.*;

import java.nio.ByteBuffer;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.*;

/** Copies a finished frame to memory that the CPU can read, and saves it. */
final class Screenshot {
    private static final int READABLE = VK_MEMORY_PROPERTY_HOST_VISIBLE_BIT | VK_MEMORY_PROPERTY_HOST_COHERENT_BIT;

    private final Display display;
    private final long buffer;
    private final ByteBuffer pixels;

    Screenshot(Gpu gpu, Display display) {
        this.display = display;
        int size = display.width * display.height * 4;
        try (MemoryStack stack = stackPush()) {
            var info =
                    VkBufferCreateInfo.calloc(stack).sType$Default().size(size).usage(VK_BUFFER_USAGE_TRANSFER_DST_BIT);
            buffer = gpu.create(out -> vkCreateBuffer(gpu.device, info, null, out), VK10::vkDestroyBuffer);

            var needs = VkMemoryRequirements.malloc(stack);
            vkGetBufferMemoryRequirements(gpu.device, buffer, needs);
            var offered = VkPhysicalDeviceMemoryProperties.malloc(stack);
            vkGetPhysicalDeviceMemoryProperties(gpu.device.getPhysicalDevice(), offered);
            int type = 0;
            while ((needs.memoryTypeBits() & (1 << type)) == 0
                    || (offered.memoryTypes(type).propertyFlags() & READABLE) != READABLE) {
                type++;
            }
            var request = VkMemoryAllocateInfo.calloc(stack).sType$Default();
            request.allocationSize(needs.size()).memoryTypeIndex(type);
            long memory = gpu.create(out -> vkAllocateMemory(gpu.device, request, null, out), VK10::vkFreeMemory);
            check(vkBindBufferMemory(gpu.device, buffer, memory, 0));
            PointerBuffer mapped = stack.mallocPointer(1);
            check(vkMapMemory(gpu.device, memory, 0, size, 0, mapped));
            pixels = mapped.getByteBuffer(0, size);
        }
    }

    void record(VkCommandBuffer commands, Display.Image image) {
        try (MemoryStack stack = stackPush()) {
            var region = VkBufferImageCopy.calloc(1, stack);
            region.imageSubresource().set(VK_IMAGE_ASPECT_COLOR_BIT, 0, 0, 1);
            region.imageExtent().set(display.width, display.height, 1);
            changeLayout(stack, commands, image, VK_IMAGE_LAYOUT_PRESENT_SRC_KHR, VK_IMAGE_LAYOUT_TRANSFER_SRC_OPTIMAL);
            vkCmdCopyImageToBuffer(commands, image.handle(), VK_IMAGE_LAYOUT_TRANSFER_SRC_OPTIMAL, buffer, region);
            changeLayout(stack, commands, image, VK_IMAGE_LAYOUT_TRANSFER_SRC_OPTIMAL, VK_IMAGE_LAYOUT_PRESENT_SRC_KHR);
        }
    }

    /** Writes a PNG file, once the copy has completed. */
    void save(String file) {
        for (int at = 0; at < pixels.limit(); at += 4) {
            byte blue = pixels.get(at);
            pixels.put(at, pixels.get(at + 2)).put(at + 2, blue);
        }
        if (!stbi_write_png(file, display.width, display.height, 4, pixels, 0)) {
            throw new IllegalStateException("Cannot write " + file);
        }
    }

    /** Orders everything against everything, which is fine for one frame. */
    private static void changeLayout(
            MemoryStack stack, VkCommandBuffer commands, Display.Image image, int from, int to) {
        var memory = VkMemoryBarrier.calloc(1, stack).sType$Default();
        memory.srcAccessMask(VK_ACCESS_MEMORY_WRITE_BIT).dstAccessMask(VK_ACCESS_HOST_READ_BIT);
        var layout = VkImageMemoryBarrier.calloc(1, stack).sType$Default();
        layout.image(image.handle()).oldLayout(from).newLayout(to);
        layout.srcAccessMask(VK_ACCESS_MEMORY_WRITE_BIT).dstAccessMask(VK_ACCESS_MEMORY_READ_BIT);
        layout.subresourceRange().set(VK_IMAGE_ASPECT_COLOR_BIT, 0, 1, 0, 1);
        int all = VK_PIPELINE_STAGE_ALL_COMMANDS_BIT;
        vkCmdPipelineBarrier(commands, all, all | VK_PIPELINE_STAGE_HOST_BIT, 0, memory, null, layout);
    }
}

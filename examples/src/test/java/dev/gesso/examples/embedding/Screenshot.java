package dev.gesso.examples.embedding;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lwjgl.stb.STBImageWrite.stbi_write_png;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.KHRSwapchain.VK_IMAGE_LAYOUT_PRESENT_SRC_KHR;
import static org.lwjgl.vulkan.VK10.*;

import java.nio.ByteBuffer;
import java.nio.file.Path;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.*;

/** Copies a finished frame to memory that the CPU can read, and saves it. */
final class Screenshot {
    private final int width;
    private final int height;
    private final MappedBuffer buffer;

    private Screenshot(Engine engine) {
        width = engine.width;
        height = engine.height;
        buffer = new MappedBuffer(engine.gpu, width * height * 4, VK_BUFFER_USAGE_TRANSFER_DST_BIT);
    }

    /** Has an engine draw a frame, and saves that as a PNG. */
    static void save(Engine engine, Path file) {
        Screenshot screenshot = new Screenshot(engine);
        assertThat(engine.draw(screenshot::record)).as("a frame was drawn").isTrue();
        Gpu.check(vkDeviceWaitIdle(engine.gpu.device));
        screenshot.write(file);
    }

    private void record(VkCommandBuffer commands, Display.Image image) {
        try (MemoryStack stack = stackPush()) {
            var region = VkBufferImageCopy.calloc(1, stack);
            region.imageSubresource().set(VK_IMAGE_ASPECT_COLOR_BIT, 0, 0, 1);
            region.imageExtent().set(width, height, 1);
            changeLayout(stack, commands, image, VK_IMAGE_LAYOUT_PRESENT_SRC_KHR, VK_IMAGE_LAYOUT_TRANSFER_SRC_OPTIMAL);
            vkCmdCopyImageToBuffer(
                    commands, image.color().handle(), VK_IMAGE_LAYOUT_TRANSFER_SRC_OPTIMAL, buffer.handle, region);
            changeLayout(stack, commands, image, VK_IMAGE_LAYOUT_TRANSFER_SRC_OPTIMAL, VK_IMAGE_LAYOUT_PRESENT_SRC_KHR);
        }
    }

    /** Writes a PNG file, once the copy has completed. */
    private void write(Path file) {
        ByteBuffer pixels = buffer.bytes;
        for (int at = 0; at < pixels.limit(); at += 4) {
            byte blue = pixels.get(at);
            pixels.put(at, pixels.get(at + 2)).put(at + 2, blue);
        }
        if (!stbi_write_png(file.toString(), width, height, 4, pixels, 0)) {
            throw new IllegalStateException("Cannot write " + file);
        }
    }

    /** Orders everything against everything, which is fine for one frame. */
    private static void changeLayout(
            MemoryStack stack, VkCommandBuffer commands, Display.Image image, int from, int to) {
        var memory = VkMemoryBarrier.calloc(1, stack).sType$Default();
        memory.srcAccessMask(VK_ACCESS_MEMORY_WRITE_BIT).dstAccessMask(VK_ACCESS_HOST_READ_BIT);
        var layout = Barriers.describe(stack, image.color(), from, to);
        layout.srcAccessMask(VK_ACCESS_MEMORY_WRITE_BIT).dstAccessMask(VK_ACCESS_MEMORY_READ_BIT);
        int all = VK_PIPELINE_STAGE_ALL_COMMANDS_BIT;
        vkCmdPipelineBarrier(commands, all, all | VK_PIPELINE_STAGE_HOST_BIT, 0, memory, null, layout);
    }
}

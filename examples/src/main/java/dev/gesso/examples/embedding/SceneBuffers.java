package dev.gesso.examples.embedding;

import java.util.function.ToLongFunction;
import org.lwjgl.vulkan.VkImageCreateInfo;

/** The multisampled colour and depth that a view of the island is drawn to, before it is resolved. */
record SceneBuffers(int width, int height, Attachment color, Attachment depth) {
    static final int SAMPLES = 4;

    static SceneBuffers create(
            Gpu gpu, ToLongFunction<VkImageCreateInfo> allocator, int width, int height, int format) {
        Attachment color = Attachment.create(gpu, allocator, width, height, format, SAMPLES);
        Attachment depth = Attachment.create(gpu, allocator, width, height, Attachment.DEPTH_FORMAT, SAMPLES);
        return new SceneBuffers(width, height, color, depth);
    }
}

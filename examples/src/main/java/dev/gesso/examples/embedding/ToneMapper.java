package dev.gesso.examples.embedding;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK10.*;

import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.*;

/** Draws a float image to the display, in dynamic rendering. */
final class ToneMapper {
    private final Pipeline pipeline;

    ToneMapper(Gpu gpu, Attachment scene) {
        try (MemoryStack stack = stackPush()) {
            var nearest = VkSamplerCreateInfo.calloc(stack).sType$Default();
            long sampler = gpu.create(nearest, VK10::vkCreateSampler, VK10::vkDestroySampler);
            var image = VkDescriptorImageInfo.calloc(1, stack);
            image.sampler(sampler).imageView(scene.view()).imageLayout(VK_IMAGE_LAYOUT_SHADER_READ_ONLY_OPTIMAL);
            var input =
                    new DescriptorSet(gpu, VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER, write -> write.pImageInfo(image));
            var pass = new Pipeline.Pass(VK_NULL_HANDLE, Display.FORMAT, VK_FORMAT_UNDEFINED, 1);
            pipeline = new Pipeline(gpu, "tone-map.glsl", input, pass);
        }
    }

    void draw(VkCommandBuffer commands, int width, int height) {
        pipeline.bind(commands, width, height);
        vkCmdDraw(commands, 3, 1, 0, 0);
    }
}

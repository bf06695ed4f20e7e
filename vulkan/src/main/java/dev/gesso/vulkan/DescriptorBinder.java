package dev.gesso.vulkan;

import static dev.gesso.vulkan.ShaderInterface.PLAIN_IMAGES;
import static org.lwjgl.vulkan.VK10.*;

import dev.gesso.frame.DrawFormat;
import java.nio.LongBuffer;
import org.lwjgl.BufferUtils;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkDescriptorBufferInfo;
import org.lwjgl.vulkan.VkDescriptorImageInfo;
import org.lwjgl.vulkan.VkWriteDescriptorSet;

/** Writes and binds the set that a batch reads: its UI's draw buffer, and a valid image in every place. */
final class DescriptorBinder {
    private final long pipelineLayout;
    private final LongBuffer set = BufferUtils.createLongBuffer(1);
    private final VkDescriptorBufferInfo.Buffer buffer =
            VkDescriptorBufferInfo.create(1).range(VK_WHOLE_SIZE);
    private final VkDescriptorImageInfo.Buffer images = VkDescriptorImageInfo.create(ShaderInterface.ALL_IMAGES);
    private final VkWriteDescriptorSet.Buffer writes = VkWriteDescriptorSet.create(ShaderInterface.BINDINGS.size());

    DescriptorBinder(long pipelineLayout) {
        this.pipelineLayout = pipelineLayout;
        images.forEach(image -> image.imageLayout(VK_IMAGE_LAYOUT_SHADER_READ_ONLY_OPTIMAL));
        int firstImage = 0;
        for (int index = 0; index < writes.limit(); index++) {
            ShaderInterface.Binding binding = ShaderInterface.BINDINGS.get(index);
            VkWriteDescriptorSet write = writes.get(index)
                    .sType$Default()
                    .dstBinding(index)
                    .descriptorType(binding.type())
                    .descriptorCount(binding.count());
            if (binding.type() == VK_DESCRIPTOR_TYPE_STORAGE_BUFFER) {
                write.pBufferInfo(buffer);
            } else {
                write.pImageInfo(VkDescriptorImageInfo.create(images.address(firstImage), binding.count()));
                firstImage += binding.count();
            }
        }
    }

    /** @param drawsMasks whether the mask image is the attachment, and so must not be bound */
    void bind(VkCommandBuffer commands, DescriptorArena arena, ResidentUi ui, int[] imageIds, boolean drawsMasks) {
        arena.allocate(set);
        buffer.buffer(ui.buffer.handle());
        for (int place = 0; place < PLAIN_IMAGES; place++) {
            put(place, ui.images.get(imageIds[place]));
        }
        put(PLAIN_IMAGES, ui.images.array(DrawFormat.ATLAS_IMAGE));
        put(PLAIN_IMAGES + 1, drawsMasks ? ui.images.placeholderArray() : ui.images.array(DrawFormat.MASK_IMAGE));
        put(PLAIN_IMAGES + 2, ui.images.array(DrawFormat.GLYPH_IMAGE));
        for (int write = 0; write < writes.limit(); write++) {
            VkWriteDescriptorSet.ndstSet(writes.address(write), set.get(0));
        }
        vkUpdateDescriptorSets(commands.getDevice(), writes, null);
        vkCmdBindDescriptorSets(commands, VK_PIPELINE_BIND_POINT_GRAPHICS, pipelineLayout, 0, set, null);
    }

    private void put(int place, ResidentImage image) {
        VkDescriptorImageInfo.nimageView(images.address(place), image.view);
        VkDescriptorImageInfo.nsampler(images.address(place), image.sampler);
    }
}

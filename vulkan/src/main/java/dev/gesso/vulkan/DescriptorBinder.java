package dev.gesso.vulkan;

import static dev.gesso.frame.DrawFormat.MAX_TEXTURE_SLOTS;
import static org.lwjgl.vulkan.VK10.*;

import java.nio.LongBuffer;
import org.lwjgl.BufferUtils;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkDescriptorBufferInfo;
import org.lwjgl.vulkan.VkDescriptorImageInfo;
import org.lwjgl.vulkan.VkWriteDescriptorSet;

/** Writes and binds the set that a batch reads: its UI's draw buffer, and a valid texture in every slot. */
final class DescriptorBinder {
    private final long pipelineLayout;
    private final LongBuffer set = BufferUtils.createLongBuffer(1);
    private final VkDescriptorBufferInfo.Buffer buffer =
            VkDescriptorBufferInfo.create(1).range(VK_WHOLE_SIZE);
    private final VkDescriptorImageInfo.Buffer images = VkDescriptorImageInfo.create(MAX_TEXTURE_SLOTS);
    private final VkWriteDescriptorSet.Buffer writes = VkWriteDescriptorSet.create(2);

    DescriptorBinder(long pipelineLayout) {
        this.pipelineLayout = pipelineLayout;
        images.forEach(image -> image.imageLayout(VK_IMAGE_LAYOUT_SHADER_READ_ONLY_OPTIMAL));
        writes.get(0)
                .sType$Default()
                .dstBinding(ShaderProgram.BUFFER_BINDING)
                .descriptorType(VK_DESCRIPTOR_TYPE_STORAGE_BUFFER)
                .descriptorCount(1)
                .pBufferInfo(buffer);
        writes.get(1)
                .sType$Default()
                .dstBinding(ShaderProgram.TEXTURES_BINDING)
                .descriptorType(VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER)
                .descriptorCount(MAX_TEXTURE_SLOTS)
                .pImageInfo(images);
    }

    void bind(VkCommandBuffer commands, DescriptorArena arena, ResidentUi ui, int[] textureIds) {
        arena.allocate(set);
        buffer.buffer(ui.buffer.handle());
        for (int slot = 0; slot < MAX_TEXTURE_SLOTS; slot++) {
            TextureTable.Entry texture = ui.textures.get(textureIds[slot]);
            VkDescriptorImageInfo.nimageView(
                    images.address(slot), texture.image().view());
            VkDescriptorImageInfo.nsampler(images.address(slot), texture.sampler());
        }
        for (int write = 0; write < writes.limit(); write++) {
            VkWriteDescriptorSet.ndstSet(writes.address(write), set.get(0));
        }
        vkUpdateDescriptorSets(commands.getDevice(), writes, null);
        vkCmdBindDescriptorSets(commands, VK_PIPELINE_BIND_POINT_GRAPHICS, pipelineLayout, 0, set, null);
    }
}

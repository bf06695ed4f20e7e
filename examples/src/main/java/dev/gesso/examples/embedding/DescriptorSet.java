package dev.gesso.examples.embedding;

import static dev.gesso.examples.embedding.Gpu.check;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK10.*;

import java.util.function.Consumer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.*;

/** A set with one descriptor, which never changes. */
final class DescriptorSet {
    final long layout;

    private final long[] handle = {VK_NULL_HANDLE};

    /** The last argument fills in the buffer or the image. */
    DescriptorSet(Gpu gpu, int type, Consumer<VkWriteDescriptorSet.Buffer> content) {
        try (MemoryStack stack = stackPush()) {
            var binding = VkDescriptorSetLayoutBinding.calloc(1, stack).descriptorType(type);
            binding.descriptorCount(1).stageFlags(Pipeline.STAGES);
            var info = VkDescriptorSetLayoutCreateInfo.calloc(stack).sType$Default();
            info.pBindings(binding);
            layout = gpu.create(info, VK10::vkCreateDescriptorSetLayout, VK10::vkDestroyDescriptorSetLayout);

            var poolInfo =
                    VkDescriptorPoolCreateInfo.calloc(stack).sType$Default().maxSets(1);
            poolInfo.pPoolSizes(VkDescriptorPoolSize.calloc(1, stack).type(type).descriptorCount(1));
            long pool = gpu.create(poolInfo, VK10::vkCreateDescriptorPool, VK10::vkDestroyDescriptorPool);
            var request =
                    VkDescriptorSetAllocateInfo.calloc(stack).sType$Default().descriptorPool(pool);
            check(vkAllocateDescriptorSets(gpu.device, request.pSetLayouts(stack.longs(layout)), handle));

            var write = VkWriteDescriptorSet.calloc(1, stack).sType$Default().dstSet(handle[0]);
            content.accept(write.descriptorType(type).descriptorCount(1));
            vkUpdateDescriptorSets(gpu.device, write, null);
        }
    }

    void bind(VkCommandBuffer commands, long pipelineLayout) {
        vkCmdBindDescriptorSets(commands, VK_PIPELINE_BIND_POINT_GRAPHICS, pipelineLayout, 0, handle, null);
    }
}

package dev.gesso.vulkan.internal;

import static org.lwjgl.vulkan.VK10.*;

import java.util.List;
import org.lwjgl.vulkan.VkDescriptorSetLayoutBinding;
import org.lwjgl.vulkan.VkDescriptorSetLayoutCreateInfo;
import org.lwjgl.vulkan.VkDevice;
import org.lwjgl.vulkan.VkPipelineLayoutCreateInfo;
import org.lwjgl.vulkan.VkPushConstantRange;

/** The layout of one descriptor set, and that of a pipeline which reads it. */
public record Layouts(long set, long pipeline) {
    /** A binding's {@code VkDescriptorType}, its number of descriptors, and the stages that read it. */
    public record Binding(int type, int count, int stages) {}

    /** Creates layouts that live until the cleanup runs. The vertex and the fragment stage both see the push constants. */
    public static Layouts create(VkDevice device, List<Binding> byNumber, int pushBytes, Cleanup cleanup) {
        long set = createSetLayout(device, byNumber);
        cleanup.defer(() -> vkDestroyDescriptorSetLayout(device, set, null));
        long pipeline = createPipelineLayout(device, set, pushBytes);
        cleanup.defer(() -> vkDestroyPipelineLayout(device, pipeline, null));
        return new Layouts(set, pipeline);
    }

    private static long createSetLayout(VkDevice device, List<Binding> byNumber) {
        return Handles.create("vkCreateDescriptorSetLayout", (stack, handle) -> {
            VkDescriptorSetLayoutBinding.Buffer bindings = VkDescriptorSetLayoutBinding.calloc(byNumber.size(), stack);
            for (int number = 0; number < byNumber.size(); number++) {
                Binding binding = byNumber.get(number);
                bindings.get(number)
                        .binding(number)
                        .descriptorType(binding.type())
                        .descriptorCount(binding.count())
                        .stageFlags(binding.stages());
            }
            VkDescriptorSetLayoutCreateInfo info = VkDescriptorSetLayoutCreateInfo.calloc(stack)
                    .sType$Default()
                    .pBindings(bindings);
            return vkCreateDescriptorSetLayout(device, info, null, handle);
        });
    }

    private static long createPipelineLayout(VkDevice device, long setLayout, int pushBytes) {
        return Handles.create("vkCreatePipelineLayout", (stack, handle) -> {
            VkPipelineLayoutCreateInfo info =
                    VkPipelineLayoutCreateInfo.calloc(stack).sType$Default().pSetLayouts(stack.longs(setLayout));
            if (pushBytes > 0) {
                info.pPushConstantRanges(VkPushConstantRange.calloc(1, stack)
                        .stageFlags(VK_SHADER_STAGE_VERTEX_BIT | VK_SHADER_STAGE_FRAGMENT_BIT)
                        .size(pushBytes));
            }
            return vkCreatePipelineLayout(device, info, null, handle);
        });
    }
}

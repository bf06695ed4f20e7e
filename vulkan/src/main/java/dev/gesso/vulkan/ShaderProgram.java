package dev.gesso.vulkan;

import static dev.gesso.frame.DrawFormat.MAX_TEXTURE_SLOTS;
import static org.lwjgl.system.MemoryUtil.memAlloc;
import static org.lwjgl.system.MemoryUtil.memFree;
import static org.lwjgl.vulkan.VK10.*;

import dev.gesso.shaders.Shader;
import dev.gesso.vulkan.internal.Cleanup;
import dev.gesso.vulkan.internal.Handles;
import java.nio.ByteBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkDescriptorSetLayoutBinding;
import org.lwjgl.vulkan.VkDescriptorSetLayoutCreateInfo;
import org.lwjgl.vulkan.VkDevice;
import org.lwjgl.vulkan.VkPipelineLayoutCreateInfo;
import org.lwjgl.vulkan.VkPipelineShaderStageCreateInfo;
import org.lwjgl.vulkan.VkPushConstantRange;
import org.lwjgl.vulkan.VkShaderModuleCreateInfo;
import org.lwjgl.vulkan.VkSpecializationInfo;
import org.lwjgl.vulkan.VkSpecializationMapEntry;

/** The UI's shader modules, and the Java side of their interface: bindings, push and specialization constants. */
final class ShaderProgram {
    static final int BUFFER_BINDING = 0;
    static final int TEXTURES_BINDING = 1;

    /** The block {@code Batch} of ui.vert: table offsets, scale, start and end, texture ids. */
    static final int PUSH_BYTES = (Batches.TABLES.size() + 2 + 2 + MAX_TEXTURE_SLOTS) * Integer.BYTES;

    final long setLayout;
    final long pipelineLayout;

    private final long vertexModule;
    private final long fragmentModule;

    ShaderProgram(VkDevice device, Cleanup cleanup) {
        setLayout = createSetLayout(device);
        cleanup.defer(() -> vkDestroyDescriptorSetLayout(device, setLayout, null));
        pipelineLayout = createPipelineLayout(device, setLayout);
        cleanup.defer(() -> vkDestroyPipelineLayout(device, pipelineLayout, null));
        vertexModule = createModule(device, Shader.VERTEX, cleanup);
        fragmentModule = createModule(device, Shader.FRAGMENT, cleanup);
    }

    /** Returns both stages, specialized as stages.glsl describes. */
    VkPipelineShaderStageCreateInfo.Buffer stages(MemoryStack stack, int textureSlots, ColorEncoding encoding) {
        ByteBuffer values = stack.malloc(2 * Integer.BYTES)
                .putInt(textureSlots)
                .putInt(encoding == ColorEncoding.LINEAR ? VK_TRUE : VK_FALSE)
                .flip();
        VkSpecializationMapEntry.Buffer entries = VkSpecializationMapEntry.calloc(2, stack);
        for (int id = 0; id < entries.limit(); id++) {
            entries.get(id).set(id, id * Integer.BYTES, Integer.BYTES);
        }
        VkSpecializationInfo constants =
                VkSpecializationInfo.calloc(stack).pMapEntries(entries).pData(values);

        VkPipelineShaderStageCreateInfo.Buffer stages = VkPipelineShaderStageCreateInfo.calloc(2, stack);
        stages.get(0).stage(VK_SHADER_STAGE_VERTEX_BIT).module(vertexModule);
        stages.get(1).stage(VK_SHADER_STAGE_FRAGMENT_BIT).module(fragmentModule);
        stages.forEach(stage -> stage.sType$Default().pName(stack.UTF8("main")).pSpecializationInfo(constants));
        return stages;
    }

    private static long createSetLayout(VkDevice device) {
        return Handles.create("vkCreateDescriptorSetLayout", (stack, handle) -> {
            VkDescriptorSetLayoutBinding.Buffer bindings = VkDescriptorSetLayoutBinding.calloc(2, stack);
            bindings.get(0)
                    .binding(BUFFER_BINDING)
                    .descriptorType(VK_DESCRIPTOR_TYPE_STORAGE_BUFFER)
                    .descriptorCount(1)
                    .stageFlags(VK_SHADER_STAGE_VERTEX_BIT);
            bindings.get(1)
                    .binding(TEXTURES_BINDING)
                    .descriptorType(VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER)
                    .descriptorCount(MAX_TEXTURE_SLOTS)
                    .stageFlags(VK_SHADER_STAGE_FRAGMENT_BIT);
            VkDescriptorSetLayoutCreateInfo info = VkDescriptorSetLayoutCreateInfo.calloc(stack)
                    .sType$Default()
                    .pBindings(bindings);
            return vkCreateDescriptorSetLayout(device, info, null, handle);
        });
    }

    private static long createPipelineLayout(VkDevice device, long setLayout) {
        return Handles.create("vkCreatePipelineLayout", (stack, handle) -> {
            VkPipelineLayoutCreateInfo info = VkPipelineLayoutCreateInfo.calloc(stack)
                    .sType$Default()
                    .pSetLayouts(stack.longs(setLayout))
                    .pPushConstantRanges(VkPushConstantRange.calloc(1, stack)
                            .stageFlags(VK_SHADER_STAGE_VERTEX_BIT)
                            .size(PUSH_BYTES));
            return vkCreatePipelineLayout(device, info, null, handle);
        });
    }

    private static long createModule(VkDevice device, Shader shader, Cleanup cleanup) {
        byte[] spirv = shader.spirv();
        ByteBuffer code = memAlloc(spirv.length).put(spirv).flip();
        try {
            long module = Handles.create("vkCreateShaderModule", (stack, handle) -> {
                VkShaderModuleCreateInfo info =
                        VkShaderModuleCreateInfo.calloc(stack).sType$Default().pCode(code);
                return vkCreateShaderModule(device, info, null, handle);
            });
            cleanup.defer(() -> vkDestroyShaderModule(device, module, null));
            return module;
        } finally {
            memFree(code);
        }
    }
}

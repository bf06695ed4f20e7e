package dev.gesso.vulkan;

import static dev.gesso.frame.DrawFormat.MAX_TEXTURE_SLOTS;
import static org.lwjgl.system.MemoryUtil.memAlloc;
import static org.lwjgl.system.MemoryUtil.memByteBuffer;
import static org.lwjgl.system.MemoryUtil.memFree;
import static org.lwjgl.vulkan.VK10.*;

import dev.gesso.material.BlendMode;
import dev.gesso.material.Material;
import dev.gesso.vulkan.internal.Cleanup;
import dev.gesso.vulkan.internal.Handles;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.List;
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

/** The Java side of the shaders' interface: bindings, push constants and specialization constants. */
final class ShaderInterface {
    record Binding(int type, int count, int stages) {}

    /** A batch's slots, then its material's textures. */
    static final int PLAIN_IMAGES = MAX_TEXTURE_SLOTS + Material.MAX_TEXTURES;

    /** With the atlas, the mask image and the glyph image. Vulkan guarantees 16. */
    static final int ALL_IMAGES = PLAIN_IMAGES + 3;

    static final int BOTH_STAGES = VK_SHADER_STAGE_VERTEX_BIT | VK_SHADER_STAGE_FRAGMENT_BIT;

    /** By number: the draw buffer, the plain images, the atlas, the mask image and the glyph image. */
    static final List<Binding> BINDINGS = List.of(
            new Binding(VK_DESCRIPTOR_TYPE_STORAGE_BUFFER, 1, BOTH_STAGES),
            images(PLAIN_IMAGES),
            images(1),
            images(1),
            images(1));

    /**
     * The block {@code GessoBatch} of stages.glsl: scale and offset, table offsets, start and end, the slots' images, and
     * the images' forms.
     */
    static final int PUSH_BYTES = (4 + Batches.TABLES.size() + 2 + MAX_TEXTURE_SLOTS + 2) * Integer.BYTES;

    final long setLayout;
    final long pipelineLayout;

    ShaderInterface(VkDevice device, Cleanup cleanup) {
        this(device, BINDINGS, PUSH_BYTES, cleanup);
    }

    ShaderInterface(VkDevice device, List<Binding> bindings, int pushBytes, Cleanup cleanup) {
        setLayout = createSetLayout(device, bindings);
        cleanup.defer(() -> vkDestroyDescriptorSetLayout(device, setLayout, null));
        pipelineLayout = createPipelineLayout(device, setLayout, pushBytes);
        cleanup.defer(() -> vkDestroyPipelineLayout(device, pipelineLayout, null));
    }

    /** Returns both stages, specialized as stages.glsl describes. */
    static VkPipelineShaderStageCreateInfo.Buffer stages(MemoryStack stack, Program.Modules modules, Variant variant) {
        IntBuffer values = stack.ints(
                variant.slots(),
                variant.features(),
                variant.output().constant,
                modules.broken() ? VK_TRUE : VK_FALSE,
                variant.blendMode() == BlendMode.NORMAL ? VK_TRUE : VK_FALSE);
        VkSpecializationMapEntry.Buffer entries = VkSpecializationMapEntry.calloc(values.limit(), stack);
        for (int id = 0; id < entries.limit(); id++) {
            entries.get(id).set(id, id * Integer.BYTES, Integer.BYTES);
        }
        VkSpecializationInfo constants =
                VkSpecializationInfo.calloc(stack).pMapEntries(entries).pData(memByteBuffer(values));

        VkPipelineShaderStageCreateInfo.Buffer stages = VkPipelineShaderStageCreateInfo.calloc(2, stack);
        stages.get(0).stage(VK_SHADER_STAGE_VERTEX_BIT).module(modules.vertex());
        stages.get(1).stage(VK_SHADER_STAGE_FRAGMENT_BIT).module(modules.fragment());
        stages.forEach(stage -> stage.sType$Default().pName(stack.UTF8("main")).pSpecializationInfo(constants));
        return stages;
    }

    static long createModule(VkDevice device, byte[] spirv, Cleanup cleanup) {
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

    private static Binding images(int count) {
        return new Binding(VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER, count, VK_SHADER_STAGE_FRAGMENT_BIT);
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
                        .stageFlags(BOTH_STAGES)
                        .size(pushBytes));
            }
            return vkCreatePipelineLayout(device, info, null, handle);
        });
    }
}

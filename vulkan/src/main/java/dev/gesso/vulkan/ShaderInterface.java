package dev.gesso.vulkan;

import static dev.gesso.frame.DrawFormat.MAX_TEXTURE_SLOTS;
import static org.lwjgl.system.MemoryUtil.memByteBuffer;
import static org.lwjgl.vulkan.VK10.*;

import dev.gesso.material.BlendMode;
import dev.gesso.material.Material;
import dev.gesso.vulkan.internal.Layouts.Binding;
import dev.gesso.vulkan.internal.PipelineStates;
import java.nio.IntBuffer;
import java.util.List;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkPipelineShaderStageCreateInfo;
import org.lwjgl.vulkan.VkSpecializationInfo;
import org.lwjgl.vulkan.VkSpecializationMapEntry;

/** The Java side of the shaders' interface: bindings, push constants and specialization constants. */
final class ShaderInterface {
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

    private ShaderInterface() {}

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
        return PipelineStates.stages(stack, modules.vertex(), modules.fragment(), constants);
    }

    private static Binding images(int count) {
        return new Binding(VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER, count, VK_SHADER_STAGE_FRAGMENT_BIT);
    }
}

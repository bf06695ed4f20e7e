package dev.gesso.vulkan.internal;

import static org.lwjgl.system.MemoryUtil.memAlloc;
import static org.lwjgl.system.MemoryUtil.memFree;
import static org.lwjgl.vulkan.VK10.*;

import dev.gesso.frame.DepthTest;
import dev.gesso.material.BlendMode;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkDevice;
import org.lwjgl.vulkan.VkGraphicsPipelineCreateInfo;
import org.lwjgl.vulkan.VkPipelineColorBlendAttachmentState;
import org.lwjgl.vulkan.VkPipelineColorBlendStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineDepthStencilStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineDynamicStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineInputAssemblyStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineMultisampleStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineRasterizationStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineShaderStageCreateInfo;
import org.lwjgl.vulkan.VkPipelineVertexInputStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineViewportStateCreateInfo;
import org.lwjgl.vulkan.VkShaderModuleCreateInfo;
import org.lwjgl.vulkan.VkSpecializationInfo;

/** The parts that a graphics pipeline is made from. */
public final class PipelineStates {
    private static final int ALL_COMPONENTS =
            VK_COLOR_COMPONENT_R_BIT | VK_COLOR_COMPONENT_G_BIT | VK_COLOR_COMPONENT_B_BIT | VK_COLOR_COMPONENT_A_BIT;

    private PipelineStates() {}

    /** Creates a shader module that lives until the cleanup runs. */
    public static long createModule(VkDevice device, byte[] spirv, Cleanup cleanup) {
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

    public static VkPipelineShaderStageCreateInfo.Buffer stages(
            MemoryStack stack, long vertex, long fragment, @Nullable VkSpecializationInfo constants) {
        VkPipelineShaderStageCreateInfo.Buffer stages = VkPipelineShaderStageCreateInfo.calloc(2, stack);
        stages.get(0).stage(VK_SHADER_STAGE_VERTEX_BIT).module(vertex);
        stages.get(1).stage(VK_SHADER_STAGE_FRAGMENT_BIT).module(fragment);
        stages.forEach(stage -> stage.sType$Default().pName(stack.UTF8("main")).pSpecializationInfo(constants));
        return stages;
    }

    /** A UI is translucent at its edges and its graphics share a plane, so it never writes depth. */
    public static VkPipelineDepthStencilStateCreateInfo depth(MemoryStack stack, DepthTest test) {
        return VkPipelineDepthStencilStateCreateInfo.calloc(stack)
                .sType$Default()
                .depthTestEnable(test != DepthTest.NONE)
                .depthCompareOp(
                        test == DepthTest.GREATER_OR_EQUAL
                                ? VK_COMPARE_OP_GREATER_OR_EQUAL
                                : VK_COMPARE_OP_LESS_OR_EQUAL);
    }

    /** Starts a pipeline with no vertex attributes, no culling, and a dynamic viewport and scissor. */
    public static VkGraphicsPipelineCreateInfo.Buffer fixed(MemoryStack stack, int samples) {
        return VkGraphicsPipelineCreateInfo.calloc(1, stack)
                .sType$Default()
                .pVertexInputState(
                        VkPipelineVertexInputStateCreateInfo.calloc(stack).sType$Default())
                .pInputAssemblyState(VkPipelineInputAssemblyStateCreateInfo.calloc(stack)
                        .sType$Default()
                        .topology(VK_PRIMITIVE_TOPOLOGY_TRIANGLE_LIST))
                .pViewportState(VkPipelineViewportStateCreateInfo.calloc(stack)
                        .sType$Default()
                        .viewportCount(1)
                        .scissorCount(1))
                .pRasterizationState(VkPipelineRasterizationStateCreateInfo.calloc(stack)
                        .sType$Default()
                        .polygonMode(VK_POLYGON_MODE_FILL)
                        .cullMode(VK_CULL_MODE_NONE)
                        .lineWidth(1))
                .pMultisampleState(VkPipelineMultisampleStateCreateInfo.calloc(stack)
                        .sType$Default()
                        .rasterizationSamples(samples))
                .pDynamicState(VkPipelineDynamicStateCreateInfo.calloc(stack)
                        .sType$Default()
                        .pDynamicStates(stack.ints(VK_DYNAMIC_STATE_VIEWPORT, VK_DYNAMIC_STATE_SCISSOR)));
    }

    /** Every attachment but the first keeps a write mask of 0. */
    public static VkPipelineColorBlendStateCreateInfo blend(MemoryStack stack, BlendMode mode, int attachments) {
        int destination = switch (mode) {
            case NORMAL, MULTIPLY -> VK_BLEND_FACTOR_ONE_MINUS_SRC_ALPHA;
            case ADDITIVE -> VK_BLEND_FACTOR_ONE;
            case SCREEN -> VK_BLEND_FACTOR_ONE_MINUS_SRC_COLOR;
        };
        boolean covers = mode == BlendMode.NORMAL;
        return VkPipelineColorBlendStateCreateInfo.calloc(stack)
                .sType$Default()
                .pAttachments(VkPipelineColorBlendAttachmentState.calloc(attachments, stack)
                        .blendEnable(true)
                        .srcColorBlendFactor(
                                mode == BlendMode.MULTIPLY ? VK_BLEND_FACTOR_DST_COLOR : VK_BLEND_FACTOR_ONE)
                        .dstColorBlendFactor(destination)
                        .colorBlendOp(VK_BLEND_OP_ADD)
                        .srcAlphaBlendFactor(covers ? VK_BLEND_FACTOR_ONE : VK_BLEND_FACTOR_ZERO)
                        .dstAlphaBlendFactor(covers ? VK_BLEND_FACTOR_ONE_MINUS_SRC_ALPHA : VK_BLEND_FACTOR_ONE)
                        .alphaBlendOp(VK_BLEND_OP_ADD)
                        .colorWriteMask(ALL_COMPONENTS));
    }
}

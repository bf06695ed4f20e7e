package dev.gesso.vulkan;

import static org.lwjgl.vulkan.VK10.*;

import dev.gesso.material.BlendMode;
import dev.gesso.vulkan.internal.Handles;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkGraphicsPipelineCreateInfo;
import org.lwjgl.vulkan.VkPipelineColorBlendAttachmentState;
import org.lwjgl.vulkan.VkPipelineColorBlendStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineDepthStencilStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineDynamicStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineInputAssemblyStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineMultisampleStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineRasterizationStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineRenderingCreateInfo;
import org.lwjgl.vulkan.VkPipelineVertexInputStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineViewportStateCreateInfo;

/** The fixed-function state of the pipelines. */
final class Pipelines {
    private static final int ALL_COMPONENTS =
            VK_COLOR_COMPONENT_R_BIT | VK_COLOR_COMPONENT_G_BIT | VK_COLOR_COMPONENT_B_BIT | VK_COLOR_COMPONENT_A_BIT;

    private Pipelines() {}

    static long create(
            RendererConfig config, long layout, Program.Modules modules, RenderTarget target, Variant variant) {
        return Handles.create("vkCreateGraphicsPipelines", (stack, handle) -> {
            VkGraphicsPipelineCreateInfo.Buffer info = fixedState(stack, target)
                    .pStages(ShaderInterface.stages(stack, modules, variant))
                    .pColorBlendState(blendState(stack, variant.blendMode()))
                    .layout(layout)
                    .renderPass(target.renderPass())
                    .subpass(target.subpass());
            if (target.renderPass() == VK_NULL_HANDLE) {
                info.pNext(VkPipelineRenderingCreateInfo.calloc(stack)
                        .sType$Default()
                        .colorAttachmentCount(1)
                        .pColorAttachmentFormats(stack.ints(target.colorFormat()))
                        .depthAttachmentFormat(target.depthFormat())
                        .stencilAttachmentFormat(target.stencilFormat()));
            }
            return vkCreateGraphicsPipelines(config.device(), config.pipelineCache(), info, null, handle);
        });
    }

    /** No vertex attributes, no culling, and no depth or stencil test. */
    private static VkGraphicsPipelineCreateInfo.Buffer fixedState(MemoryStack stack, RenderTarget target) {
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
                        .rasterizationSamples(target.samples()))
                .pDepthStencilState(
                        VkPipelineDepthStencilStateCreateInfo.calloc(stack).sType$Default())
                .pDynamicState(VkPipelineDynamicStateCreateInfo.calloc(stack)
                        .sType$Default()
                        .pDynamicStates(stack.ints(VK_DYNAMIC_STATE_VIEWPORT, VK_DYNAMIC_STATE_SCISSOR)));
    }

    private static VkPipelineColorBlendStateCreateInfo blendState(MemoryStack stack, BlendMode mode) {
        int destination = switch (mode) {
            case NORMAL, MULTIPLY -> VK_BLEND_FACTOR_ONE_MINUS_SRC_ALPHA;
            case ADDITIVE -> VK_BLEND_FACTOR_ONE;
            case SCREEN -> VK_BLEND_FACTOR_ONE_MINUS_SRC_COLOR;
        };
        boolean covers = mode == BlendMode.NORMAL;
        return VkPipelineColorBlendStateCreateInfo.calloc(stack)
                .sType$Default()
                .pAttachments(VkPipelineColorBlendAttachmentState.calloc(1, stack)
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

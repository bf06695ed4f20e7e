package dev.gesso.vulkan;

import static org.lwjgl.vulkan.VK10.*;

import dev.gesso.frame.DepthTest;
import dev.gesso.material.BlendMode;
import dev.gesso.vulkan.internal.DebugUtils;
import dev.gesso.vulkan.internal.DeviceInfo;
import dev.gesso.vulkan.internal.Handles;
import java.nio.IntBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VKCapabilitiesDevice;
import org.lwjgl.vulkan.VkDevice;
import org.lwjgl.vulkan.VkGraphicsPipelineCreateInfo;
import org.lwjgl.vulkan.VkPhysicalDeviceLimits;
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
        requireSupport(config.device(), target);
        long pipeline = Handles.create("vkCreateGraphicsPipelines", (stack, handle) -> {
            VkGraphicsPipelineCreateInfo.Buffer info = fixedState(stack, target)
                    .pStages(ShaderInterface.stages(stack, modules, variant))
                    .pColorBlendState(blendState(stack, variant.blendMode(), target.colorAttachmentCount()))
                    .pDepthStencilState(depthState(stack, variant.depthTest()))
                    .layout(layout)
                    .renderPass(target.renderPass())
                    .subpass(target.subpass());
            if (target.renderPass() == VK_NULL_HANDLE) {
                IntBuffer formats =
                        stack.mallocInt(target.colorAttachmentCount()).put(target.colorFormat());
                target.extraColorFormats().forEach(formats::put);
                info.pNext(VkPipelineRenderingCreateInfo.calloc(stack)
                        .sType$Default()
                        .colorAttachmentCount(formats.capacity())
                        .pColorAttachmentFormats(formats.flip())
                        .depthAttachmentFormat(target.depthFormat())
                        .stencilAttachmentFormat(target.stencilFormat()));
            }
            return vkCreateGraphicsPipelines(config.device(), config.pipelineCache(), info, null, handle);
        });
        DebugUtils.name(config.device(), VK_OBJECT_TYPE_PIPELINE, pipeline, modules.name() + " " + variant);
        return pipeline;
    }

    /** A driver may crash on a pipeline that it cannot make, so what can be known is checked first. */
    private static void requireSupport(VkDevice device, RenderTarget target) {
        VKCapabilitiesDevice functions = device.getCapabilities();
        VkPhysicalDeviceLimits limits = DeviceInfo.limits(device.getPhysicalDevice());
        if (target.renderPass() == VK_NULL_HANDLE && !functions.Vulkan13 && !functions.VK_KHR_dynamic_rendering) {
            throw new IllegalArgumentException(
                    "Dynamic rendering needs a device made with Vulkan 1.3 or VK_KHR_dynamic_rendering");
        }
        int formatFeatures = DeviceInfo.formatFeatures(device.getPhysicalDevice(), target.colorFormat());
        if ((formatFeatures & VK_FORMAT_FEATURE_COLOR_ATTACHMENT_BLEND_BIT) == 0) {
            throw new IllegalArgumentException("The device cannot blend into VkFormat " + target.colorFormat());
        }
        if ((limits.framebufferColorSampleCounts() & target.samples()) == 0) {
            throw new IllegalArgumentException("The device cannot draw with " + target.samples() + " samples");
        }
        if (target.colorAttachmentCount() > limits.maxColorAttachments()) {
            throw new IllegalArgumentException("The target has %d colour attachments, but the device allows %d"
                    .formatted(target.colorAttachmentCount(), limits.maxColorAttachments()));
        }
        if (target.colorAttachmentCount() > 1
                && !DeviceInfo.features(device.getPhysicalDevice()).independentBlend()) {
            throw new IllegalArgumentException(
                    "Extra colour attachments need independentBlend, which the device lacks");
        }
    }

    /** A UI is translucent at its edges and its graphics share a plane, so it never writes depth. */
    private static VkPipelineDepthStencilStateCreateInfo depthState(MemoryStack stack, DepthTest test) {
        return VkPipelineDepthStencilStateCreateInfo.calloc(stack)
                .sType$Default()
                .depthTestEnable(test != DepthTest.NONE)
                .depthCompareOp(
                        test == DepthTest.GREATER_OR_EQUAL
                                ? VK_COMPARE_OP_GREATER_OR_EQUAL
                                : VK_COMPARE_OP_LESS_OR_EQUAL);
    }

    /** No vertex attributes and no culling. */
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
                .pDynamicState(VkPipelineDynamicStateCreateInfo.calloc(stack)
                        .sType$Default()
                        .pDynamicStates(stack.ints(VK_DYNAMIC_STATE_VIEWPORT, VK_DYNAMIC_STATE_SCISSOR)));
    }

    /** Every attachment but the first keeps a write mask of 0. */
    private static VkPipelineColorBlendStateCreateInfo blendState(MemoryStack stack, BlendMode mode, int attachments) {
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

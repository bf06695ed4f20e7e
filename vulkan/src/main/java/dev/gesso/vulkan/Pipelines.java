package dev.gesso.vulkan;

import static org.lwjgl.vulkan.VK10.*;

import dev.gesso.vulkan.internal.DebugUtils;
import dev.gesso.vulkan.internal.DeviceInfo;
import dev.gesso.vulkan.internal.Handles;
import dev.gesso.vulkan.internal.PipelineStates;
import java.nio.IntBuffer;
import org.lwjgl.vulkan.VKCapabilitiesDevice;
import org.lwjgl.vulkan.VkDevice;
import org.lwjgl.vulkan.VkGraphicsPipelineCreateInfo;
import org.lwjgl.vulkan.VkPhysicalDeviceLimits;
import org.lwjgl.vulkan.VkPipelineRenderingCreateInfo;

/** Creates the pipeline for a variant of a program, once the device is known to support its target. */
final class Pipelines {
    private Pipelines() {}

    static long create(
            RendererConfig config, long layout, Program.Modules modules, RenderTarget target, Variant variant) {
        requireSupport(config.device(), target);
        long pipeline = Handles.create("vkCreateGraphicsPipelines", (stack, handle) -> {
            VkGraphicsPipelineCreateInfo.Buffer info = PipelineStates.fixed(stack, target.samples())
                    .pStages(ShaderInterface.stages(stack, modules, variant))
                    .pColorBlendState(PipelineStates.blend(stack, variant.blendMode(), target.colorAttachmentCount()))
                    .pDepthStencilState(PipelineStates.depth(stack, variant.depthTest()))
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
}

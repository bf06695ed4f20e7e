package dev.gesso.vulkan;

import static org.lwjgl.vulkan.VK10.*;

import dev.gesso.material.BlendMode;
import dev.gesso.vulkan.internal.Cleanup;
import dev.gesso.vulkan.internal.Handles;
import java.util.EnumMap;
import java.util.Map;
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

/** One target's pipelines, each made when first needed: per blend mode, for no texture, for one, and for several. */
final class Pipelines implements Cleanup.Resource {
    private static final int ALL_COMPONENTS =
            VK_COLOR_COMPONENT_R_BIT | VK_COLOR_COMPONENT_G_BIT | VK_COLOR_COMPONENT_B_BIT | VK_COLOR_COMPONENT_A_BIT;

    private final RendererConfig config;
    private final ShaderProgram program;
    private final RenderTarget target;
    private final Map<BlendMode, long[]> bySlots = new EnumMap<>(BlendMode.class);
    private final Cleanup cleanup = new Cleanup();

    Pipelines(RendererConfig config, ShaderProgram program, RenderTarget target) {
        this.config = config;
        this.program = program;
        this.target = target;
    }

    long get(BlendMode blendMode, int textureCount) {
        long[] variants = bySlots.get(blendMode);
        if (variants == null) {
            variants = new long[config.textureSlots() + 1];
            bySlots.put(blendMode, variants);
        }
        int slots = textureCount <= 1 ? textureCount : config.textureSlots();
        if (variants[slots] == VK_NULL_HANDLE) {
            variants[slots] = create(blendMode, slots);
        }
        return variants[slots];
    }

    @Override
    public void close() {
        cleanup.close();
    }

    private long create(BlendMode blendMode, int slots) {
        long pipeline = Handles.create("vkCreateGraphicsPipelines", (stack, handle) -> {
            VkGraphicsPipelineCreateInfo.Buffer info = fixedState(stack)
                    .pStages(program.stages(stack, slots, target.encoding()))
                    .pColorBlendState(blendState(stack, blendMode))
                    .layout(program.pipelineLayout)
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
        cleanup.defer(() -> vkDestroyPipeline(config.device(), pipeline, null));
        return pipeline;
    }

    /** No vertex attributes, no culling, and no depth or stencil test. */
    private VkGraphicsPipelineCreateInfo.Buffer fixedState(MemoryStack stack) {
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

package dev.gesso.examples.embedding;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.util.shaderc.Shaderc.*;
import static org.lwjgl.vulkan.VK10.*;

import dev.gesso.asset.Asset;
import java.nio.ByteBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.*;

/** One of the engines' own pipelines, from a GLSL file that has both stages. It has no vertex buffers. */
final class Pipeline {
    /** What a pipeline draws in. Without a render pass, that is dynamic rendering. */
    record Pass(long renderPass, int colorFormat, int depthFormat, int samples) {}

    static final int STAGES = VK_SHADER_STAGE_VERTEX_BIT | VK_SHADER_STAGE_FRAGMENT_BIT;

    /** Every device has this much. */
    private static final int PUSH_CONSTANT_BYTES = 128;

    final long layout;

    private final DescriptorSet input;
    private final long handle;

    Pipeline(Gpu gpu, String file, DescriptorSet input, Pass pass) {
        this.input = input;
        try (MemoryStack stack = stackPush()) {
            var constants = VkPushConstantRange.calloc(1, stack).stageFlags(STAGES);
            var layoutInfo = VkPipelineLayoutCreateInfo.calloc(stack).sType$Default();
            layoutInfo.pSetLayouts(stack.longs(input.layout)).pPushConstantRanges(constants.size(PUSH_CONSTANT_BYTES));
            layout = gpu.create(layoutInfo, VK10::vkCreatePipelineLayout, VK10::vkDestroyPipelineLayout);

            var stages = VkPipelineShaderStageCreateInfo.calloc(2, stack);
            stages.forEach(stage -> stage.sType$Default().pName(stack.UTF8("main")));
            stages.get(0).stage(VK_SHADER_STAGE_VERTEX_BIT).module(compile(gpu, file, shaderc_vertex_shader));
            stages.get(1).stage(VK_SHADER_STAGE_FRAGMENT_BIT).module(compile(gpu, file, shaderc_fragment_shader));
            var info = fixedState(stack, pass).pStages(stages).layout(layout).renderPass(pass.renderPass());
            if (pass.renderPass() == VK_NULL_HANDLE) {
                info.pNext(VkPipelineRenderingCreateInfo.calloc(stack)
                        .sType$Default()
                        .colorAttachmentCount(1)
                        .pColorAttachmentFormats(stack.ints(pass.colorFormat()))
                        .depthAttachmentFormat(pass.depthFormat()));
            }
            Gpu.Creator<VkGraphicsPipelineCreateInfo.Buffer> uncached = (device, infos, allocator, out) ->
                    vkCreateGraphicsPipelines(device, VK_NULL_HANDLE, infos, allocator, out);
            handle = gpu.create(info, uncached, VK10::vkDestroyPipeline);
        }
    }

    void bind(VkCommandBuffer commands, int width, int height) {
        vkCmdBindPipeline(commands, VK_PIPELINE_BIND_POINT_GRAPHICS, handle);
        input.bind(commands, layout);
        try (MemoryStack stack = stackPush()) {
            var viewport = VkViewport.calloc(1, stack);
            viewport.width((float) width).height((float) height).maxDepth(1);
            vkCmdSetViewport(commands, 0, viewport);
            vkCmdSetScissor(commands, 0, VkRect2D.calloc(1, stack).extent(extent -> extent.set(width, height)));
        }
    }

    private static VkGraphicsPipelineCreateInfo.Buffer fixedState(MemoryStack stack, Pass pass) {
        var assembly = VkPipelineInputAssemblyStateCreateInfo.calloc(stack).sType$Default();
        var viewports = VkPipelineViewportStateCreateInfo.calloc(stack).sType$Default();
        var rasterization = VkPipelineRasterizationStateCreateInfo.calloc(stack).sType$Default();
        var multisample = VkPipelineMultisampleStateCreateInfo.calloc(stack).sType$Default();
        var depth = VkPipelineDepthStencilStateCreateInfo.calloc(stack).sType$Default();
        var blend = VkPipelineColorBlendStateCreateInfo.calloc(stack).sType$Default();
        var dynamic = VkPipelineDynamicStateCreateInfo.calloc(stack).sType$Default();
        return VkGraphicsPipelineCreateInfo.calloc(1, stack)
                .sType$Default()
                .pVertexInputState(
                        VkPipelineVertexInputStateCreateInfo.calloc(stack).sType$Default())
                .pInputAssemblyState(assembly.topology(VK_PRIMITIVE_TOPOLOGY_TRIANGLE_LIST))
                .pViewportState(viewports.viewportCount(1).scissorCount(1))
                .pRasterizationState(
                        rasterization.cullMode(VK_CULL_MODE_BACK_BIT).lineWidth(1))
                .pMultisampleState(multisample.rasterizationSamples(pass.samples()))
                .pDepthStencilState(
                        depth.depthTestEnable(true).depthWriteEnable(true).depthCompareOp(VK_COMPARE_OP_LESS))
                .pColorBlendState(blend.pAttachments(
                        VkPipelineColorBlendAttachmentState.calloc(1, stack).colorWriteMask(0xF)))
                .pDynamicState(dynamic.pDynamicStates(stack.ints(VK_DYNAMIC_STATE_VIEWPORT, VK_DYNAMIC_STATE_SCISSOR)));
    }

    private static long compile(Gpu gpu, String file, int kind) {
        String code = Asset.resource(Pipeline.class, file).readText();
        String source =
                "#version 450\n#define VERTEX %d\n#line 1\n%s".formatted(kind == shaderc_vertex_shader ? 1 : 0, code);
        long compiler = shaderc_compiler_initialize();
        long result = shaderc_compile_into_spv(compiler, source, kind, file, "main", 0);
        try (MemoryStack stack = stackPush()) {
            ByteBuffer spirv = shaderc_result_get_bytes(result);
            if (spirv == null || shaderc_result_get_compilation_status(result) != shaderc_compilation_status_success) {
                throw new IllegalStateException(shaderc_result_get_error_message(result));
            }
            var info = VkShaderModuleCreateInfo.calloc(stack).sType$Default().pCode(spirv);
            return gpu.create(info, VK10::vkCreateShaderModule, VK10::vkDestroyShaderModule);
        } finally {
            shaderc_result_release(result);
            shaderc_compiler_release(compiler);
        }
    }
}

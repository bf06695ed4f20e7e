package dev.gesso.examples.embedding;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.util.shaderc.Shaderc.*;
import static org.lwjgl.vulkan.VK10.*;

import java.nio.ByteBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.*;

/** The engine's own scene: hills at dusk, scrolling past, painted on one triangle that covers the screen. */
final class Landscape {
    private static final String VERTEX_SHADER = """
            #version 450
            layout(location = 0) out vec2 at;
            void main() {
                at = vec2(gl_VertexIndex & 1, gl_VertexIndex >> 1) * 2.0;
                gl_Position = vec4(at * 2.0 - 1.0, 0.0, 1.0);
            }
            """;
    private static final String FRAGMENT_SHADER = """
            #version 450
            layout(push_constant) uniform Clock { float seconds; };
            layout(location = 0) in vec2 at;
            layout(location = 0) out vec4 color;
            void main() {
                vec3 light = mix(vec3(0.02, 0.04, 0.2), vec3(1.0, 0.35, 0.12), at.y * at.y * 2.0);
                for (int ridge = 1; ridge <= 3; ridge++) {
                    float x = at.x * (9 - 2 * ridge) + seconds * 0.1 * ridge + ridge;
                    float top = 0.5 + 0.11 * ridge + 0.04 * sin(x) + 0.015 * sin(2.7 * x);
                    light = mix(light, vec3(0.1, 0.04, 0.12) / (ridge * ridge), smoothstep(top, top + 0.004, at.y));
                }
                color = vec4(light, 1.0);
            }
            """;

    private final long layout;
    private final long pipeline;

    Landscape(Gpu gpu, Display display) {
        try (MemoryStack stack = stackPush()) {
            var clock = VkPushConstantRange.calloc(1, stack)
                    .stageFlags(VK_SHADER_STAGE_FRAGMENT_BIT)
                    .size(Float.BYTES);
            var layoutInfo =
                    VkPipelineLayoutCreateInfo.calloc(stack).sType$Default().pPushConstantRanges(clock);
            layout = gpu.create(
                    out -> vkCreatePipelineLayout(gpu.device, layoutInfo, null, out), VK10::vkDestroyPipelineLayout);

            var stages = VkPipelineShaderStageCreateInfo.calloc(2, stack);
            stages.forEach(stage -> stage.sType$Default().pName(stack.UTF8("main")));
            stages.get(0).stage(VK_SHADER_STAGE_VERTEX_BIT).module(compile(gpu, VERTEX_SHADER, shaderc_vertex_shader));
            stages.get(1)
                    .stage(VK_SHADER_STAGE_FRAGMENT_BIT)
                    .module(compile(gpu, FRAGMENT_SHADER, shaderc_fragment_shader));

            var vertices = VkPipelineVertexInputStateCreateInfo.calloc(stack).sType$Default();
            var assembly = VkPipelineInputAssemblyStateCreateInfo.calloc(stack).sType$Default();
            var rasterization =
                    VkPipelineRasterizationStateCreateInfo.calloc(stack).sType$Default();
            var multisample = VkPipelineMultisampleStateCreateInfo.calloc(stack).sType$Default();
            var blend = VkPipelineColorBlendStateCreateInfo.calloc(stack).sType$Default();
            blend.pAttachments(
                    VkPipelineColorBlendAttachmentState.calloc(1, stack).colorWriteMask(0xF));
            var viewport =
                    VkViewport.calloc(1, stack).width((float) display.width).height((float) display.height);
            var scissor = VkRect2D.calloc(1, stack).extent(extent -> extent.set(display.width, display.height));
            var viewports = VkPipelineViewportStateCreateInfo.calloc(stack).sType$Default();
            viewports.viewportCount(1).pViewports(viewport).scissorCount(1).pScissors(scissor);

            var info = VkGraphicsPipelineCreateInfo.calloc(1, stack)
                    .sType$Default()
                    .pStages(stages)
                    .pVertexInputState(vertices)
                    .pInputAssemblyState(assembly.topology(VK_PRIMITIVE_TOPOLOGY_TRIANGLE_LIST))
                    .pViewportState(viewports)
                    .pRasterizationState(rasterization.lineWidth(1))
                    .pMultisampleState(multisample.rasterizationSamples(VK_SAMPLE_COUNT_1_BIT))
                    .pColorBlendState(blend)
                    .layout(layout)
                    .renderPass(display.renderPass);
            pipeline = gpu.create(
                    out -> vkCreateGraphicsPipelines(gpu.device, VK_NULL_HANDLE, info, null, out),
                    VK10::vkDestroyPipeline);
        }
    }

    void draw(VkCommandBuffer commands, float seconds) {
        vkCmdBindPipeline(commands, VK_PIPELINE_BIND_POINT_GRAPHICS, pipeline);
        vkCmdPushConstants(commands, layout, VK_SHADER_STAGE_FRAGMENT_BIT, 0, new float[] {seconds});
        vkCmdDraw(commands, 3, 1, 0, 0);
    }

    private static long compile(Gpu gpu, String source, int kind) {
        long compiler = shaderc_compiler_initialize();
        long result = shaderc_compile_into_spv(compiler, source, kind, "landscape", "main", 0);
        try {
            ByteBuffer spirv = shaderc_result_get_bytes(result);
            if (spirv == null || shaderc_result_get_compilation_status(result) != shaderc_compilation_status_success) {
                throw new IllegalStateException(shaderc_result_get_error_message(result));
            }
            var info = VkShaderModuleCreateInfo.create().sType$Default().pCode(spirv);
            return gpu.create(out -> vkCreateShaderModule(gpu.device, info, null, out), VK10::vkDestroyShaderModule);
        } finally {
            shaderc_result_release(result);
            shaderc_compiler_release(compiler);
        }
    }
}

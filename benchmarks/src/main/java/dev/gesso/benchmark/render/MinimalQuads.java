package dev.gesso.benchmark.render;

import static dev.gesso.vulkan.error.VulkanException.check;
import static org.lwjgl.vulkan.VK10.*;

import dev.gesso.color.Colors;
import dev.gesso.material.BlendMode;
import dev.gesso.shaders.ShaderCompiler;
import dev.gesso.shaders.Stage;
import dev.gesso.vulkan.internal.GpuImage;
import dev.gesso.vulkan.internal.Handles;
import dev.gesso.vulkan.internal.Images;
import dev.gesso.vulkan.internal.Layouts;
import dev.gesso.vulkan.internal.PipelineStates;
import java.util.List;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.*;

/** The least that a sprite batch does for a pixel: one filtered texel, times a vertex colour, blended. It uses no UiRenderer. */
final class MinimalQuads {
    private static final String VERTEX = """
            #version 450
            layout(location = 0) out vec2 uv;
            layout(location = 1) out vec4 color;
            const vec2 CORNERS[6] = {{0, 0}, {1, 0}, {1, 1}, {0, 0}, {1, 1}, {0, 1}};
            void main() {
                uv = CORNERS[gl_VertexIndex];
                color = vec4(1.0);
                gl_Position = vec4(2.0 * uv - 1.0, 0.0, 1.0);
            }
            """;

    private static final String FRAGMENT = """
            #version 450
            layout(binding = 0) uniform sampler2D image;
            layout(location = 0) in vec2 uv;
            layout(location = 1) in vec4 color;
            layout(location = 0) out vec4 result;
            void main() {
                result = color * texture(image, uv);
            }
            """;

    private static final int SAMPLER = VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER;

    private final BareHost host;
    private final VkDevice device;
    private final Layouts layouts;
    private final long pipeline;
    private final long[] sets = new long[1];
    private final VkViewport.Buffer viewport = VkViewport.create(1);
    private final VkRect2D.Buffer scissor = VkRect2D.create(1);

    /** Makes a square texture of one colour, and a pipeline that stretches it over the host's image. */
    MinimalQuads(BareHost host, int textureSize, int color) {
        this.host = host;
        device = host.gpu.device();
        Layouts.Binding texture = new Layouts.Binding(SAMPLER, 1, VK_SHADER_STAGE_FRAGMENT_BIT);
        layouts = Layouts.create(device, List.of(texture), 0, host.cleanup);
        pipeline = createPipeline();
        host.cleanup.defer(() -> vkDestroyPipeline(device, pipeline, null));
        describe(layouts.set(), createTexture(textureSize, color));
        viewport.width(host.image.width()).height(host.image.height());
        scissor.extent().set(host.image.width(), host.image.height());
    }

    void draw(int layers) {
        vkCmdBindPipeline(host.commands, VK_PIPELINE_BIND_POINT_GRAPHICS, pipeline);
        vkCmdBindDescriptorSets(host.commands, VK_PIPELINE_BIND_POINT_GRAPHICS, layouts.pipeline(), 0, sets, null);
        vkCmdSetViewport(host.commands, 0, viewport);
        vkCmdSetScissor(host.commands, 0, scissor);
        vkCmdDraw(host.commands, 6, layers, 0, 0);
    }

    private GpuImage createTexture(int size, int color) {
        int usage = VK_IMAGE_USAGE_SAMPLED_BIT | VK_IMAGE_USAGE_TRANSFER_DST_BIT;
        GpuImage texture =
                host.cleanup.own(new GpuImage(host.gpu.allocator(), size, size, VK_FORMAT_R8G8B8A8_UNORM, 1, usage));
        host.beginFrame();
        try (MemoryStack stack = MemoryStack.stackPush()) {
            int written = VK_IMAGE_LAYOUT_TRANSFER_DST_OPTIMAL;
            int all = VK_PIPELINE_STAGE_ALL_COMMANDS_BIT;
            var barrier = VkImageMemoryBarrier.calloc(1, stack);
            Images.transition(barrier.get(0), texture.handle(), VK_IMAGE_LAYOUT_UNDEFINED, written)
                    .dstAccessMask(VK_ACCESS_TRANSFER_WRITE_BIT);
            vkCmdPipelineBarrier(host.commands, all, all, 0, null, null, barrier);
            float alpha = Colors.alpha(color);
            var value = VkClearColorValue.calloc(stack)
                    .float32(stack.floats(
                            Colors.red(color) * alpha, Colors.green(color) * alpha, Colors.blue(color) * alpha, alpha));
            vkCmdClearColorImage(host.commands, texture.handle(), written, value, barrier.subresourceRange());
            Images.transition(barrier.get(0), texture.handle(), written, VK_IMAGE_LAYOUT_SHADER_READ_ONLY_OPTIMAL)
                    .srcAccessMask(VK_ACCESS_TRANSFER_WRITE_BIT)
                    .dstAccessMask(VK_ACCESS_SHADER_READ_BIT);
            vkCmdPipelineBarrier(host.commands, all, all, 0, null, null, barrier);
        }
        host.beginPass();
        host.finishFrame();
        return texture;
    }

    private void describe(long setLayout, GpuImage texture) {
        long sampler = Handles.create("vkCreateSampler", (stack, handle) -> {
            var info = VkSamplerCreateInfo.calloc(stack)
                    .sType$Default()
                    .magFilter(VK_FILTER_LINEAR)
                    .minFilter(VK_FILTER_LINEAR)
                    .addressModeU(VK_SAMPLER_ADDRESS_MODE_CLAMP_TO_EDGE)
                    .addressModeV(VK_SAMPLER_ADDRESS_MODE_CLAMP_TO_EDGE);
            return vkCreateSampler(device, info, null, handle);
        });
        host.cleanup.defer(() -> vkDestroySampler(device, sampler, null));
        long pool = Handles.create("vkCreateDescriptorPool", (stack, handle) -> {
            var sizes = VkDescriptorPoolSize.calloc(1, stack).type(SAMPLER).descriptorCount(1);
            var info = VkDescriptorPoolCreateInfo.calloc(stack).sType$Default();
            return vkCreateDescriptorPool(device, info.maxSets(1).pPoolSizes(sizes), null, handle);
        });
        host.cleanup.defer(() -> vkDestroyDescriptorPool(device, pool, null));
        try (MemoryStack stack = MemoryStack.stackPush()) {
            var request = VkDescriptorSetAllocateInfo.calloc(stack).sType$Default();
            request.descriptorPool(pool).pSetLayouts(stack.longs(setLayout));
            check(vkAllocateDescriptorSets(device, request, sets), "vkAllocateDescriptorSets");
            var image = VkDescriptorImageInfo.calloc(1, stack).sampler(sampler).imageView(texture.view());
            image.imageLayout(VK_IMAGE_LAYOUT_SHADER_READ_ONLY_OPTIMAL);
            var write = VkWriteDescriptorSet.calloc(1, stack).sType$Default().dstSet(sets[0]);
            vkUpdateDescriptorSets(
                    device, write.descriptorType(SAMPLER).descriptorCount(1).pImageInfo(image), null);
        }
    }

    private long createPipeline() {
        long vertex = createModule(VERTEX, Stage.VERTEX);
        long fragment = createModule(FRAGMENT, Stage.FRAGMENT);
        return Handles.create("vkCreateGraphicsPipelines", (stack, handle) -> {
            var info = PipelineStates.fixed(stack, VK_SAMPLE_COUNT_1_BIT)
                    .pStages(PipelineStates.stages(stack, vertex, fragment, null))
                    .pColorBlendState(PipelineStates.blend(stack, BlendMode.NORMAL, 1))
                    .layout(layouts.pipeline())
                    .renderPass(host.target.renderPass());
            return vkCreateGraphicsPipelines(device, VK_NULL_HANDLE, info, null, handle);
        });
    }

    private long createModule(String source, Stage stage) {
        try (ShaderCompiler compiler = new ShaderCompiler()) {
            return PipelineStates.createModule(device, compiler.compile("minimal", source, stage), host.cleanup);
        }
    }
}

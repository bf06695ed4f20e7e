package dev.gesso.examples.embedding;

import static dev.gesso.examples.embedding.Gpu.check;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.KHRSwapchain.VK_IMAGE_LAYOUT_PRESENT_SRC_KHR;
import static org.lwjgl.vulkan.VK10.*;

import dev.gesso.vulkan.HostImage;
import dev.gesso.vulkan.RenderTarget;
import dev.gesso.vulkan.RendererConfig;
import dev.gesso.vulkan.UiRenderer;
import java.util.List;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.*;

/**
 * A Vulkan 1.0 engine with no VMA. It draws its scene and the whole UI in one multisampled render pass, which has depth and
 * no stencil. Every call that it makes to Gesso's renderer is in this file.
 */
public final class RenderPassEngine extends Engine {
    private final ScenePass mapPass;
    private final Island island;

    private final UiRenderer renderer;
    private final RenderTarget mapTarget;

    private ScenePass mainPass;
    private RenderTarget target;

    @SuppressWarnings("NullAway.Init") // createTargets makes the rest, before the first frame
    RenderPassEngine() {
        super("Vulkan 1.0, one render pass", VK_API_VERSION_1_0);
        int format = Display.FORMAT;
        Attachment map = Attachment.create(gpu, this::createImage, mapSize, mapSize, format, 1);
        SceneBuffers mapBuffers = SceneBuffers.create(gpu, this::createImage, mapSize, mapSize, format);
        mapPass = new ScenePass(gpu, mapBuffers, List.of(map), VK_IMAGE_LAYOUT_SHADER_READ_ONLY_OPTIMAL);
        island = new Island(gpu, world, mapPass.handle, format);

        renderer = new UiRenderer(RendererConfig.of(gpu.device, gpu.queueFamily));
        gpu.onClose(renderer::close);

        mapTarget = RenderTarget.renderPass(mapPass.handle, 0, format).withSamples(4);
        renderer.bind(hud.minimap, HostImage.of(map.view(), format, HostImage.Alpha.OPAQUE));
    }

    public static void main(String[] args) {
        try (Engine engine = new RenderPassEngine()) {
            engine.run();
        }
    }

    @Override
    void createTargets(List<Display.Image> images) {
        int format = Display.FORMAT;
        List<Attachment> swapchain = images.stream().map(Display.Image::color).toList();
        SceneBuffers mainBuffers = SceneBuffers.create(gpu, this::createImage, width, height, format);
        mainPass = new ScenePass(gpu, mainBuffers, swapchain, VK_IMAGE_LAYOUT_PRESENT_SRC_KHR);
        target = RenderTarget.renderPass(mainPass.handle, 0, format).withSamples(4);
        gpu.onClose(() -> renderer.release(target));
    }

    @Override
    void record(VkCommandBuffer commands, long frame, Display.Image image) {
        renderer.beginFrame(frame, frame - FRAMES_IN_FLIGHT);
        renderer.prepare(commands, ui);
        recordMap(commands);

        mainPass.begin(commands, image.index());
        island.draw(commands, width, height);
        renderer.draw(commands, ui, target, width, height);
        vkCmdEndRenderPass(commands);
    }

    private void recordMap(VkCommandBuffer commands) {
        renderer.prepare(commands, mapUi);
        mapPass.begin(commands, 0);
        island.drawMap(commands, mapSize);
        renderer.draw(commands, mapUi, mapTarget, mapSize, mapSize);
        vkCmdEndRenderPass(commands);
    }

    private long createImage(VkImageCreateInfo info) {
        long image = gpu.create(info, VK10::vkCreateImage, VK10::vkDestroyImage);
        try (MemoryStack stack = stackPush()) {
            var needs = VkMemoryRequirements.calloc(stack);
            vkGetImageMemoryRequirements(gpu.device, image, needs);
            check(vkBindImageMemory(gpu.device, image, gpu.allocate(needs, VK_MEMORY_PROPERTY_DEVICE_LOCAL_BIT), 0));
            return image;
        }
    }
}

package dev.gesso.examples.embedding;

import static org.lwjgl.vulkan.KHRSwapchain.VK_IMAGE_LAYOUT_PRESENT_SRC_KHR;
import static org.lwjgl.vulkan.VK13.*;

import dev.gesso.vulkan.ColorEncoding;
import dev.gesso.vulkan.HostImage;
import dev.gesso.vulkan.RenderTarget;
import dev.gesso.vulkan.RenderTarget.Canvases;
import dev.gesso.vulkan.RendererConfig;
import dev.gesso.vulkan.UiRenderer;
import java.util.List;
import org.lwjgl.vulkan.VkCommandBuffer;

/**
 * A Vulkan 1.3 engine with dynamic rendering, which shares its VMA allocator. The UI's sign goes into the float scene, and its
 * HUD onto the display after tone mapping. Every call that it makes to Gesso's renderer is in this file.
 */
public final class DynamicRenderingEngine extends Engine {
    private static final int HDR_FORMAT = VK_FORMAT_R16G16B16A16_SFLOAT;

    private final Memory memory;
    private final SceneBuffers mapBuffers;
    private final Attachment map;
    private final Island island;

    private final UiRenderer renderer;
    private final RenderTarget hdr;
    private final RenderTarget inScene;
    private final RenderTarget overlays;

    private SceneBuffers sceneBuffers;
    private Attachment scene;
    private ToneMapper toneMapper;

    @SuppressWarnings("NullAway.Init") // createTargets makes the rest, before the first frame
    DynamicRenderingEngine() {
        super("Vulkan 1.3, dynamic rendering", VK_API_VERSION_1_3);
        memory = new Memory(gpu);
        mapBuffers = SceneBuffers.create(gpu, memory::createImage, mapSize, mapSize, HDR_FORMAT);
        map = Attachment.create(gpu, memory::createImage, mapSize, mapSize, HDR_FORMAT, 1);
        island = new Island(gpu, world, VK_NULL_HANDLE, HDR_FORMAT);

        renderer = new UiRenderer(RendererConfig.of(gpu.device, gpu.queueFamily).withAllocator(memory.allocator));
        gpu.onClose(renderer::close);
        renderer.bind(hud.minimap, HostImage.of(map.view(), ColorEncoding.LINEAR, HostImage.Alpha.OPAQUE));

        hdr = RenderTarget.dynamicRendering(HDR_FORMAT, ColorEncoding.LINEAR)
                .withSamples(4)
                .withDepthStencil(Attachment.DEPTH_FORMAT, VK_FORMAT_UNDEFINED);
        inScene = hdr.withCanvases(Canvases.IN_SCENE);
        overlays = RenderTarget.dynamicRendering(Display.FORMAT).withCanvases(Canvases.OVERLAYS);
    }

    public static void main(String[] args) {
        try (Engine engine = new DynamicRenderingEngine()) {
            engine.run();
        }
    }

    @Override
    void createTargets(List<Display.Image> images) {
        sceneBuffers = SceneBuffers.create(gpu, memory::createImage, width, height, HDR_FORMAT);
        scene = Attachment.create(gpu, memory::createImage, width, height, HDR_FORMAT, 1);
        toneMapper = new ToneMapper(gpu, scene);
    }

    @Override
    void record(VkCommandBuffer commands, long frame, Display.Image image) {
        renderer.beginFrame(frame, frame - FRAMES_IN_FLIGHT);
        renderer.prepare(commands, mapUi);
        renderer.prepare(commands, ui);

        Rendering.begin(commands, mapBuffers, map);
        island.drawMap(commands, mapSize);
        renderer.draw(commands, mapUi, hdr, mapSize, mapSize);
        Rendering.end(commands, map, VK_IMAGE_LAYOUT_SHADER_READ_ONLY_OPTIMAL);

        Rendering.begin(commands, sceneBuffers, scene);
        island.draw(commands, width, height);
        renderer.draw(commands, ui, inScene, width, height);
        Rendering.end(commands, scene, VK_IMAGE_LAYOUT_SHADER_READ_ONLY_OPTIMAL);

        Rendering.begin(commands, image.color(), width, height);
        toneMapper.draw(commands, width, height);
        renderer.draw(commands, ui, overlays, width, height);
        Rendering.end(commands, image.color(), VK_IMAGE_LAYOUT_PRESENT_SRC_KHR);
    }
}

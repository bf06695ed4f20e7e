package dev.gesso.vulkan;

import static dev.gesso.color.Colors.*;
import static dev.gesso.vulkan.Easel.*;
import static org.assertj.core.api.Assertions.*;
import static org.lwjgl.vulkan.VK10.*;

import dev.gesso.graphic.Image;
import dev.gesso.material.BlendMode;
import dev.gesso.material.BoxStyle;
import dev.gesso.material.Material;
import dev.gesso.scene.Graphic;
import dev.gesso.scene.Node;
import dev.gesso.scene.RectMask2D;
import dev.gesso.text.layout.TextFormat;
import dev.gesso.texture.Texture;
import dev.gesso.vulkan.host.Shot;
import dev.gesso.vulkan.host.TestEngine;
import dev.gesso.vulkan.internal.DeviceInfo;
import dev.gesso.vulkan.internal.Handles;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.lwjgl.BufferUtils;
import org.lwjgl.vulkan.VkDebugUtilsLabelEXT;
import org.lwjgl.vulkan.VkDebugUtilsObjectNameInfoEXT;
import org.lwjgl.vulkan.VkDevice;
import org.lwjgl.vulkan.VkPhysicalDeviceProperties;
import org.lwjgl.vulkan.VkPipelineCacheCreateInfo;

class ResourceTest extends RendererTest {
    @Test
    void pictureIsRightOnMemoryThatIsNotCoherentOrNotMappable() {
        easel.oneOfEverything();
        Shot expected = render();
        Image image = easel.box(60, 60, 4, 4, RED);
        try (Interceptor interceptor = new Interceptor();
                TestEngine engine =
                        engine(options -> options.renderer = config -> new UiRenderer(config.withAllocator(0)))) {
            engine.renderer().close();
            DiscreteMemory memory =
                    new DiscreteMemory(interceptor, engine.config().device());
            engine.replaceRenderer();

            assertThat(engine.render(easel.ui).differences(expected, 0)).isEqualTo(16);
            image.setColor(GREEN);
            engine.render(easel.ui).shows(60, 60, 4, 4, GREEN);

            assertThat(memory.bindings[DiscreteMemory.MAPPABLE])
                    .as("indices, receipts and staging")
                    .isEqualTo(3);
            assertThat(memory.bindings[DiscreteMemory.DEVICE_LOCAL])
                    .as("the draw buffer and images")
                    .isEqualTo(8);
        }
    }

    @Test
    void afterWarmUpNoFrameCreatesAPipelineAndThePictureIsTheSame() {
        Material custom = Material.of(returning("s.color.bgra")).withBlendMode(BlendMode.ADDITIVE);
        List<Long> caches = new ArrayList<>();
        try (Interceptor interceptor = new Interceptor();
                TestEngine engine = engine()) {
            interceptor.observe(engine.config().device(), "vkCreateGraphicsPipelines", args -> caches.add(args[1]));
            engine.renderer().warmUp(easel.ui, engine.target(), custom);
            engine.renderer().warmUp(easel.ui, engine.target(), custom);
            assertThat(caches).hasSize(6);

            easel.box(56, 56, 8, 8, RED);
            engine.render(easel.ui).shows(56, 56, 8, 8, RED);
            easel.oneOfEverything();
            easel.box(48, 48, 8, 8, RED).setMaterial(custom);
            Shot warm = engine.render(easel.ui);

            assertThat(caches).hasSize(6);
            engine.replaceRenderer();
            assertThat(engine.render(easel.ui).differences(warm, 0)).isZero();
        }
    }

    @Test
    void pipelinesLevelOffHoweverFeaturesAreCombined() {
        Texture red = Easel.solid(RED);
        List<Graphic> parts = List.of(
                easel.picture(0, 0, 8, 8, red),
                easel.picture(8, 0, 8, 8, red.withMipmaps(true)),
                easel.shape(16, 0, 8, 8, BoxStyle.PLAIN.withCornerRadius(2), RED),
                easel.text(0, 16, 64, 24, "Gesso", TextFormat.DEFAULT));
        Node clip = easel.node(32, 0, 8, 8);
        Easel.cover(clip, RED);
        RectMask2D clipping = clip.add(new RectMask2D());
        clip.child(0).setOffsets(0, 0, 8, 8);
        List<long[]> created = new ArrayList<>();
        try (Interceptor interceptor = new Interceptor();
                TestEngine engine = engine()) {
            interceptor.observe(engine.config().device(), "vkCreateGraphicsPipelines", created::add);
            for (int combination = 0; combination < 64; combination++) {
                for (int part = 0; part < parts.size(); part++) {
                    parts.get(part).setEnabled((combination & (1 << part)) != 0);
                }
                clipping.setEnabled((combination & 16) != 0);
                easel.canvas.setPixelPerfect((combination & 32) != 0);
                // A CPU driver compiles a pipeline when it first runs, so only the last few frames do.
                if (combination < 62) {
                    engine.record(engine.begin(), easel.ui);
                    engine.renderer().discardFrame();
                } else {
                    engine.render(easel.ui).shows(12, 4, RED).shows(20, 4, RED).shows(36, 4, RED);
                }
            }

            assertThat(created).hasSize(Program.MAX_SPECIALIZED + 1);
        }
    }

    @Test
    void deviceLimitsOutliveAGarbageCollection() {
        try (TestEngine engine = engine()) {
            var limits = DeviceInfo.limits(engine.config().device().getPhysicalDevice());
            int largest = limits.maxImageDimension2D();

            // Each new buffer is zeroed, and would take the place of one that had been freed.
            for (int round = 0; round < 3; round++) {
                System.gc();
                for (int i = 0; i < 1000; i++) {
                    BufferUtils.createByteBuffer(VkPhysicalDeviceProperties.SIZEOF);
                }
            }

            assertThat(limits.maxImageDimension2D()).isEqualTo(largest).isGreaterThanOrEqualTo(4096);
        }
    }

    @Test
    void pipelinesGoThroughTheHostsCache() {
        easel.box(0, 0, 8, 8, RED);
        List<Long> caches = new ArrayList<>();
        try (Interceptor interceptor = new Interceptor();
                TestEngine engine = engine()) {
            VkDevice device = engine.config().device();
            interceptor.observe(device, "vkCreateGraphicsPipelines", args -> caches.add(args[1]));
            long cache = Handles.create(
                    "vkCreatePipelineCache",
                    (stack, handle) -> vkCreatePipelineCache(
                            device, VkPipelineCacheCreateInfo.calloc(stack).sType$Default(), null, handle));
            try (UiRenderer renderer = new UiRenderer(engine.config().withPipelineCache(cache))) {
                renderer.warmUp(easel.ui, engine.target());
            } finally {
                vkDestroyPipelineCache(device, cache, null);
            }

            assertThat(caches).containsOnly(cache);
        }
    }

    @Test
    void objectsAreNamedAndCommandsLabelledForADebugger() {
        easel.oneOfEverything();
        List<String> names = new ArrayList<>();
        List<String> labels = new ArrayList<>();
        try (Interceptor interceptor = new Interceptor();
                TestEngine engine = engine()) {
            VkDevice device = engine.config().device();
            interceptor.observe(
                    device,
                    "vkSetDebugUtilsObjectNameEXT",
                    args -> names.add(
                            VkDebugUtilsObjectNameInfoEXT.create(args[1]).pObjectNameString()));
            interceptor.observe(
                    device,
                    "vkCmdBeginDebugUtilsLabelEXT",
                    args -> labels.add(VkDebugUtilsLabelEXT.create(args[1]).pLabelNameString()));
            interceptor.observe(device, "vkCmdEndDebugUtilsLabelEXT", args -> labels.add("end"));

            engine.render(easel.ui);
        }

        assertThat(labels).containsExactly("Gesso prepare", "end", "Gesso draw", "end");
        assertThat(names)
                .contains(
                        "Gesso draw buffer",
                        "Gesso staging",
                        "Gesso atlas",
                        "Gesso glyphs",
                        "Gesso masks",
                        "Gesso texture")
                .anyMatch(name -> name.startsWith("Gesso default"));
    }
}

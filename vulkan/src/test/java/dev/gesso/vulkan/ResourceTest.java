package dev.gesso.vulkan;

import static dev.gesso.color.Colors.*;
import static dev.gesso.vulkan.Easel.*;
import static org.assertj.core.api.Assertions.*;
import static org.lwjgl.vulkan.VK10.*;

import dev.gesso.graphic.Image;
import dev.gesso.material.BlendMode;
import dev.gesso.material.Material;
import dev.gesso.vulkan.host.Shot;
import dev.gesso.vulkan.host.TestEngine;
import dev.gesso.vulkan.internal.Handles;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.lwjgl.vulkan.VkDebugUtilsLabelEXT;
import org.lwjgl.vulkan.VkDebugUtilsObjectNameInfoEXT;
import org.lwjgl.vulkan.VkDevice;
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
                    .as("indices and staging")
                    .isEqualTo(2);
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

package dev.gesso.vulkan;

import static dev.gesso.color.Colors.*;
import static dev.gesso.vulkan.Easel.*;
import static org.assertj.core.api.Assertions.*;
import static org.lwjgl.vulkan.VK10.*;

import dev.gesso.graphic.Image;
import dev.gesso.material.Material;
import dev.gesso.scene.Mask;
import dev.gesso.scene.Node;
import dev.gesso.vulkan.error.VulkanException;
import dev.gesso.vulkan.host.Shot;
import dev.gesso.vulkan.host.TestEngine;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkDevice;

/** Makes each call that can fail do so, in turn. */
class FailureTest extends RendererTest {
    private static final List<String> OBJECTS = List.of(
            "Buffer",
            "Image",
            "ImageView",
            "Sampler",
            "ShaderModule",
            "DescriptorSetLayout",
            "PipelineLayout",
            "RenderPass",
            "Framebuffer",
            "DescriptorPool",
            "QueryPool");

    private static final List<String> OTHER_CALLS = List.of(
            "vkCreateGraphicsPipelines",
            "vkCreateComputePipelines",
            "vkAllocateMemory",
            "vkAllocateDescriptorSets",
            "vkBindBufferMemory",
            "vkBindImageMemory",
            "vkMapMemory",
            "vkFlushMappedMemoryRanges",
            "vkInvalidateMappedMemoryRanges",
            "vkResetDescriptorPool",
            "vkGetQueryPoolResults");

    private final Set<String> failedCalls = new TreeSet<>();
    private int callsUntilFailure = Integer.MAX_VALUE;
    private int result;
    private int liveObjects;

    @ParameterizedTest
    @ValueSource(ints = {VK_ERROR_OUT_OF_DEVICE_MEMORY, VK_ERROR_DEVICE_LOST})
    void afterAFailureAnywhereCloseLeaksNothingAndTheTreeDrawsOnANewDevice(int error) {
        result = error;
        Node mask = easel.picture(0, 0, 8, 8, solid(RED).withMipmaps(true)).node();
        mask.add(new Mask());
        cover(mask, GREEN);
        try (Interceptor interceptor = new Interceptor();
                TestEngine engine = engine(options -> options.renderer = FailureTest::withOwnAllocator)) {
            engine.renderer().close();
            intercept(interceptor, engine.config().device());
            for (int calls = 0; callsUntilFailure != 0; calls++) {
                callsUntilFailure = calls;
                Throwable failure = catchThrowable(() -> {
                    engine.replaceRenderer();
                    engine.render(easel.ui);
                    engine.begin();
                });
                engine.renderer().close();

                if (callsUntilFailure < 0) {
                    assertCarriesResult(failure);
                } else {
                    assertThat(failure).isNull();
                    callsUntilFailure = 0;
                }
                assertThat(liveObjects).as("objects left after %d calls", calls).isZero();
            }
        }

        assertThat(failedCalls).hasSize(OBJECTS.size() + OTHER_CALLS.size());
        assertThat(render().shows(0, 0, 8, 8, GREEN).count(GREEN)).isEqualTo(64);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void rendererGoesOnOnceThereIsMemoryAgainWhetherOrNotTheFailedFrameIsSubmitted(boolean submitted) {
        result = VK_ERROR_OUT_OF_DEVICE_MEMORY;
        easel.oneOfEverything();
        try (Interceptor interceptor = new Interceptor();
                TestEngine engine = engine(options -> options.renderer = FailureTest::withOwnAllocator)) {
            engine.renderer().close();
            intercept(interceptor, engine.config().device());
            engine.replaceRenderer();
            Shot expected = engine.render(easel.ui);
            for (int calls = 0; ; calls++) {
                // Another renderer's capture makes this one's a keyframe, which replaces every image.
                easel.ui.capture(0, 1).close();
                VkCommandBuffer commands = engine.begin();
                callsUntilFailure = calls;
                Throwable failure = catchThrowable(() -> engine.renderer().prepare(commands, easel.ui));
                callsUntilFailure = Integer.MAX_VALUE;
                if (failure == null) {
                    assertThat(calls).isGreaterThan(20);
                    break;
                }

                assertCarriesResult(failure);
                assertThatIllegalStateException()
                        .isThrownBy(() -> engine.renderer().draw(commands, easel.ui, engine.target(), 64, 64));
                if (submitted) {
                    engine.pass(commands, () -> {});
                    engine.end(shot -> {});
                } else {
                    engine.renderer().discardFrame();
                }
                assertThat(engine.render(easel.ui).differences(expected, 0)).isZero();
            }
            engine.renderer().close();
            assertThat(liveObjects).isZero();
        }
    }

    @Test
    void errorHandlerCannotCloseTheRendererUnderTheCallThatRunsIt() {
        List<UiRenderer> renderers = new ArrayList<>();
        Image image = easel.box(0, 0, 8, 8, RED);
        image.setMaterial(Material.of(returning("nonsense")));
        try (TestEngine engine = engine(options -> options.renderer = config -> new UiRenderer(
                config.withShaderErrorHandler(error -> renderers.get(0).close())))) {
            renderers.add(engine.renderer());

            assertThatIllegalStateException()
                    .isThrownBy(() -> engine.render(easel.ui))
                    .withMessageContaining("in use");

            engine.renderer().discardFrame();
            engine.render(easel.ui).shows(4, 4, MAGENTA);
        }
    }

    private static UiRenderer withOwnAllocator(RendererConfig config) {
        return new UiRenderer(config.withAllocator(0));
    }

    /** VMA reports any failure to get a block as a lack of memory. */
    private void assertCarriesResult(Throwable failure) {
        assertThat(failure)
                .isInstanceOfSatisfying(
                        VulkanException.class,
                        e -> assertThat(e.result())
                                .isIn(
                                        result,
                                        e.getMessage().startsWith("vma") ? VK_ERROR_OUT_OF_DEVICE_MEMORY : result));
    }

    /** Once one call has failed, all do: VMA would otherwise find a way round. */
    private void intercept(Interceptor interceptor, VkDevice device) {
        new DiscreteMemory(interceptor, device);
        List<String> calls = new ArrayList<>(OTHER_CALLS);
        for (String object : OBJECTS) {
            calls.add("vkCreate" + object);
            count(interceptor, device, "vkCreate" + object, "vkDestroy" + object);
        }
        count(interceptor, device, "vkCreateGraphicsPipelines", "vkDestroyPipeline");
        interceptor.observe(device, "vkCreateComputePipelines", args -> liveObjects++);
        count(interceptor, device, "vkAllocateMemory", "vkFreeMemory");
        for (String name : calls) {
            interceptor.replace(device, name, call -> {
                if (callsUntilFailure-- == 0) {
                    failedCalls.add(name);
                }
                return callsUntilFailure < 0 ? result : call.proceed();
            });
        }
    }

    private void count(Interceptor interceptor, VkDevice device, String create, String destroy) {
        interceptor.observe(device, create, args -> liveObjects++);
        interceptor.observe(device, destroy, args -> liveObjects -= args[1] == VK_NULL_HANDLE ? 0 : 1);
    }
}

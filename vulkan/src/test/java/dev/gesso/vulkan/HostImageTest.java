package dev.gesso.vulkan;

import static dev.gesso.color.Colors.*;
import static dev.gesso.vulkan.Easel.*;
import static org.assertj.core.api.Assertions.*;
import static org.lwjgl.vulkan.VK10.*;

import dev.gesso.material.Material;
import dev.gesso.scene.Mask;
import dev.gesso.scene.Node;
import dev.gesso.texture.Texture;
import dev.gesso.vulkan.host.TestEngine;
import dev.gesso.vulkan.host.TestImage;
import dev.gesso.vulkan.internal.Handles;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkDevice;
import org.lwjgl.vulkan.VkSamplerCreateInfo;

class HostImageTest extends RendererTest {
    private static final int UNORM = VK_FORMAT_R8G8B8A8_UNORM;
    private static final int SAMPLED = VK_IMAGE_LAYOUT_SHADER_READ_ONLY_OPTIMAL;

    private final Texture external = Texture.external(16, 16);

    /** The image holds (0.2, 0.4, 0, 0.4), as a sampler gives it. */
    @ParameterizedTest
    @CsvSource({
        "GAMMA, PREMULTIPLIED, 33660066",
        "GAMMA, STRAIGHT, 14290066",
        "GAMMA, OPAQUE, 336600FF",
        "LINEAR, PREMULTIPLIED, 4B660066",
        "LINEAR, STRAIGHT, 31440066",
        "LINEAR, OPAQUE, 7CAA00FF"
    })
    void imageIsConvertedInAnySlotAndInAMaterial(ColorEncoding encoding, HostImage.Alpha alpha, String expected) {
        easel.picture(0, 0, 8, 8, unpacked(solid(0x80402080)));
        easel.picture(8, 0, 8, 8, external);
        easel.picture(16, 0, 8, 8, solid(0x80402080));
        easel.box(0, 8, 8, 8, WHITE)
                .setMaterial(Material.of(
                                returning("other(s.uv)").withTexture("first").withTexture("other"))
                        .withTexture("other", external));
        try (TestEngine engine = engine(textureSlots(2))) {
            TestImage image = engine.createImage(4, VK_FORMAT_R16G16B16A16_UNORM, SAMPLED);
            engine.renderer().bind(external, HostImage.of(image.view(), encoding, alpha));
            VkCommandBuffer commands = engine.begin();
            image.fill(commands, 0.2f, 0.4f, 0, 0.4f);
            engine.record(commands, easel.ui);

            int color = Integer.parseUnsignedInt(expected, 16);
            engine.end(shot -> shot.shows(8, 0, 8, 8, color)
                    .shows(0, 8, 8, 8, color)
                    .shows(4, 4, 0x40201080)
                    .shows(20, 4, 0x40201080));
            assertThat(engine.renderer().statistics().draws()).isEqualTo(2);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {UNORM, VK_FORMAT_R8G8B8A8_SRGB})
    void canvasDrawnIntoAHostsImageShowsInAnotherUiAsItWouldDirectly(int format) {
        Easel panel = new Easel();
        panel.box(0, 0, 8, 8, 0x2C2C2CFF);
        panel.box(8, 8, 8, 8, 0xFF800080);
        panel.ui.setScreenSize(16, 16);
        panel.ui.update(0);
        easel.picture(0, 0, 16, 16, external);
        try (TestEngine engine = engine()) {
            UiRenderer renderer = engine.renderer();
            TestImage image = engine.createImage(16, format, VK_IMAGE_LAYOUT_GENERAL);
            renderer.bind(
                    external,
                    HostImage.of(image.view(), format, HostImage.Alpha.PREMULTIPLIED)
                            .withLayout(VK_IMAGE_LAYOUT_GENERAL));

            VkCommandBuffer commands = engine.begin();
            renderer.prepare(commands, panel.ui);
            image.draw(commands, () -> renderer.draw(commands, panel.ui, image.target(), 16, 16));
            engine.record(commands, easel.ui);

            engine.end(shot -> shot.shows(0, 0, 8, 8, 0x2C2C2CFF)
                    .shows(8, 8, 8, 8, 0x80400080)
                    .shows(0, 8, 8, 8, CLEAR));
        }
    }

    @Test
    void samplerIsTheTexturesOrTheHosts() {
        Easel halves = new Easel();
        halves.box(0, 0, 1, 2, RED);
        halves.box(1, 0, 1, 2, BLUE);
        halves.ui.setScreenSize(2, 2);
        halves.ui.update(0);
        easel.picture(0, 0, 16, 8, external);
        easel.picture(0, 8, 16, 8, external.withFilter(Texture.Filter.NEAREST));
        try (TestEngine engine = engine()) {
            UiRenderer renderer = engine.renderer();
            VkDevice device = engine.config().device();
            TestImage image = engine.createImage(2, UNORM, SAMPLED);
            HostImage opaque = HostImage.of(image.view(), UNORM, HostImage.Alpha.OPAQUE);
            renderer.bind(external, opaque);
            VkCommandBuffer commands = engine.begin();
            renderer.prepare(commands, halves.ui);
            image.draw(commands, () -> renderer.draw(commands, halves.ui, image.target(), 2, 2));
            engine.record(commands, easel.ui);
            engine.end(shot -> shot.shows(7, 4, 0x8F0070FF).shows(7, 12, RED));

            long nearest = Handles.create(
                    "vkCreateSampler",
                    (stack, handle) -> vkCreateSampler(
                            device, VkSamplerCreateInfo.calloc(stack).sType$Default(), null, handle));
            renderer.bind(external, opaque.withSampler(nearest), () -> vkDestroySampler(device, nearest, null));
            engine.render(easel.ui).shows(7, 4, RED).shows(8, 4, BLUE);
        }
    }

    /** Destroying a view that a waiting frame names would fail validation when that frame is submitted. */
    @Test
    void imageReplacedEveryFrameIsReleasedAsSoonAsItsLastFrameCompletes() {
        easel.picture(0, 0, 8, 8, external);
        List<Integer> released = new ArrayList<>();
        try (TestEngine engine = engine(options -> options.framesInFlight = 3)) {
            for (int frame = 0; frame < 12; frame++) {
                int number = frame;
                TestImage image = engine.createImage(2, UNORM, SAMPLED);
                engine.renderer().bind(external, HostImage.of(image.view(), UNORM, HostImage.Alpha.OPAQUE), () -> {
                    image.close();
                    released.add(number);
                });
                VkCommandBuffer commands = engine.begin();
                image.fill(commands, frame / 15f, 0, 0, 0);
                engine.record(commands, easel.ui);
                engine.end(shot -> shot.shows(4, 4, rgb(0x110000 * number)));

                assertThat(released).hasSize(Math.max(frame - 2, 0));
                assertThat(engine.renderer().statistics().uploadedBytes() == 0).isEqualTo(frame > 0);
            }
        }
        assertThat(released).containsExactly(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11);
    }

    @Test
    void textureIsClearWhileUnboundAndAMaskFollowsTheImage() {
        easel.picture(0, 0, 8, 8, external);
        Node mask = easel.picture(8, 0, 8, 8, external).node();
        mask.add(new Mask());
        cover(mask, GREEN);
        try (TestEngine engine = engine()) {
            engine.render(easel.ui).shows(0, 0, 16, 8, CLEAR);

            TestImage image = engine.createImage(2, UNORM, SAMPLED);
            engine.renderer().bind(external, HostImage.of(image.view(), UNORM, HostImage.Alpha.PREMULTIPLIED));
            for (int alpha = 0; alpha < 2; alpha++) {
                boolean shown = alpha == 1;
                VkCommandBuffer commands = engine.begin();
                image.fill(commands, (float) alpha, 0, 0, (float) alpha);
                engine.record(commands, easel.ui);
                engine.end(shot -> shot.shows(4, 4, shown ? RED : CLEAR).shows(12, 4, shown ? GREEN : CLEAR));
            }

            engine.renderer().unbind(external);
            engine.render(easel.ui).shows(0, 0, 16, 8, CLEAR);
        }
    }

    @Test
    void callbackThatThrowsStopsNeitherTheOthersNorClose() {
        List<String> released = new ArrayList<>();
        try (TestEngine engine = engine()) {
            HostImage image = HostImage.of(engine.createImage(2, UNORM, SAMPLED).view(), UNORM, HostImage.Alpha.OPAQUE);
            engine.renderer().bind(external, image, () -> {
                throw new ArithmeticException();
            });
            engine.renderer().bind(external, image, () -> released.add("second"));

            assertThatExceptionOfType(ArithmeticException.class).isThrownBy(engine.renderer()::close);
        }
        assertThat(released).containsExactly("second");
    }

    @Test
    void badBindingsAreRefused() {
        HostImage.Alpha alpha = HostImage.Alpha.OPAQUE;
        assertThatIllegalArgumentException().isThrownBy(() -> HostImage.of(VK_NULL_HANDLE, UNORM, alpha));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> HostImage.of(1, VK_FORMAT_R16G16B16A16_SFLOAT, alpha))
                .withMessageContaining("ColorEncoding.LINEAR");
        try (TestEngine engine = engine()) {
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> engine.renderer().bind(solid(RED), HostImage.of(1, UNORM, alpha)))
                    .withMessageContaining("Texture.external");
        }
    }
}

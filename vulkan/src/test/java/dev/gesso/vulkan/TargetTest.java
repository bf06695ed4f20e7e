package dev.gesso.vulkan;

import static dev.gesso.color.Colors.BLACK;
import static dev.gesso.color.Colors.CLEAR;
import static dev.gesso.color.Colors.WHITE;
import static dev.gesso.color.Colors.rgb;
import static dev.gesso.vulkan.Easel.GREEN;
import static dev.gesso.vulkan.Easel.RED;
import static dev.gesso.vulkan.Easel.solid;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.lwjgl.vulkan.VK10.*;

import dev.gesso.material.BlendMode;
import dev.gesso.material.Material;
import dev.gesso.texture.Texture;
import dev.gesso.vulkan.host.Shot;
import dev.gesso.vulkan.host.TestEngine;
import dev.gesso.vulkan.host.TestEngine.PassKind;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.lwjgl.vulkan.VkCommandBuffer;

class TargetTest extends RendererTest {
    private static final int GREY = 0x2C2C2CFF;

    static Stream<Arguments> encodings() {
        return Stream.of(
                Arguments.of(VK_FORMAT_R8G8B8A8_UNORM, null),
                Arguments.of(VK_FORMAT_R8G8B8A8_SRGB, null),
                Arguments.of(VK_FORMAT_R16G16B16A16_SFLOAT, ColorEncoding.LINEAR),
                Arguments.of(VK_FORMAT_R16G16B16A16_SFLOAT, ColorEncoding.GAMMA));
    }

    @ParameterizedTest
    @MethodSource("encodings")
    void opaqueColoursDisplayTheSameInEveryEncoding(int format, ColorEncoding encoding) {
        easel.box(0, 0, 8, 8, GREY);
        easel.picture(8, 0, 8, 8, solid(GREY));
        easel.picture(0, 16, 64, 4, Texture.generate(64, 4, (x, y) -> rgb(0x010101 * (4 * x + y))));

        Shot shot = render(options -> {
            options.format = format;
            options.encoding = encoding;
        });

        shot.shows(0, 0, 16, 8, GREY);
        for (int level = 0; level < 256; level++) {
            shot.shows(level / 4, 19 - level % 4, rgb(0x010101 * level));
        }
    }

    @Test
    void linearTargetBlendsInLinearLight() {
        easel.box(0, 0, 8, 8, BLACK);
        easel.box(0, 0, 8, 8, 0xFFFFFF80);

        render(options -> options.format = VK_FORMAT_R8G8B8A8_SRGB).shows(4, 4, 0xBCBCBCFF);
    }

    @Test
    void floatTargetMustStateItsEncoding() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> RenderTarget.dynamicRendering(VK_FORMAT_R16G16B16A16_SFLOAT))
                .withMessageContaining("ColorEncoding.LINEAR");
    }

    @Test
    void impossibleTargetsAreRefused() {
        int format = VK_FORMAT_R8G8B8A8_UNORM;

        assertThatIllegalArgumentException().isThrownBy(() -> RenderTarget.renderPass(VK_NULL_HANDLE, 0, format));
        assertThatIllegalArgumentException().isThrownBy(() -> RenderTarget.renderPass(1, -1, format));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> RenderTarget.dynamicRendering(format).withSamples(3));
    }

    @Test
    void destinationAlphaIsCoverage() {
        easel.box(0, 0, 8, 8, BLACK);
        easel.box(0, 0, 16, 8, 0xFFFFFF80);
        easel.box(8, 0, 8, 8, 0xFFFFFF80);

        render().shows(4, 4, 0x808080FF).shows(12, 4, 0xBFBFBFBF);
    }

    /** The source is (0.4, 0.2, 0, 0.4) and the destination (0.2, 0.4, 0.8, 0.8), both premultiplied. */
    @ParameterizedTest
    @CsvSource({"NORMAL, 85707AE0", "ADDITIVE, 9999CCCC", "MULTIPLY, 33527ACC", "SCREEN, 8585CCCC"})
    void blendModesFollowTheirFormulas(BlendMode mode, String expected) {
        easel.box(0, 0, 8, 8, 0x4080FFCC);
        easel.box(0, 0, 8, 8, 0xFF800066).setMaterial(Material.of(mode));

        render().shows(4, 4, Integer.parseUnsignedInt(expected, 16));
    }

    @ParameterizedTest
    @EnumSource
    void everyKindOfPassGetsThePicture(PassKind kind) {
        easel.picture(0, 0, 16, 16, solid(RED));
        easel.box(32, 0, 8.5f, 16, WHITE);

        Shot shot =
                render(options -> options.pass = kind).shows(0, 0, 16, 16, RED).shows(32, 0, 8, 16, WHITE);

        boolean edgeIsSmoothed = shot.count(0x80808080) == 16;
        assertThat(edgeIsSmoothed).isEqualTo(kind == PassKind.MULTISAMPLED_SECOND_SUBPASS);
    }

    @Test
    void screenIsStretchedOverTheDrawnSizeAndMayBeDrawnTwice() {
        easel.box(32, 32, 32, 32, RED);
        easel.ui.setScreenSize(64, 64);
        easel.ui.update(0);

        try (TestEngine engine = engine()) {
            VkCommandBuffer commands = engine.begin();
            engine.renderer().prepare(commands, easel.ui);
            engine.pass(commands, () -> {
                for (int size : new int[] {64, 16, 0}) {
                    engine.renderer().draw(commands, easel.ui, engine.target(), size, size);
                }
            });
            engine.end(shot -> assertThat(shot.shows(32, 32, 32, 32, RED)
                            .shows(8, 56, 8, 8, RED)
                            .count(RED))
                    .isEqualTo(32 * 32 + 8 * 8));

            assertThat(engine.renderer().statistics().draws()).isEqualTo(2);
        }
    }

    @Test
    void uiFillsAPartOfALargerImageAndTouchesNothingElse() {
        Easel.cover(easel.canvas.node(), GREEN);
        easel.box(0, 0, 8, 8, RED);
        easel.ui.setScreenSize(16, 16);
        easel.ui.update(0);
        try (TestEngine engine = engine()) {
            UiRenderer renderer = engine.renderer();
            VkCommandBuffer commands = engine.begin();
            renderer.prepare(commands, easel.ui);
            engine.pass(commands, () -> {
                renderer.draw(commands, easel.ui, engine.target(), 40, 24, 16, 16);
                renderer.draw(commands, easel.ui, engine.target(), -4, -12, 16, 16);
                renderer.draw(commands, easel.ui, engine.target(), -20, 0, 16, 16);
                assertThatIllegalArgumentException()
                        .isThrownBy(() -> renderer.draw(commands, easel.ui, engine.target(), 0, 0, 1 << 20, 16))
                        .withMessageContaining("maxViewportDimensions");
            });

            engine.end(shot -> {
                shot.shows(40, 24, 8, 8, RED).shows(48, 24, 8, 16, GREEN);
                shot.shows(0, 60, 4, 4, RED).shows(4, 60, 8, 4, GREEN);
                assertThat(shot.count(CLEAR)).isEqualTo(64 * 64 - 16 * 16 - 12 * 4);
            });
            assertThat(renderer.statistics().draws()).isEqualTo(2);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "DYNAMIC_RENDERING, 0, FF0000FF",
        "DYNAMIC_RENDERING, 1, 0000FFFF",
        "SECONDARY_COMMANDS, 0, FF0000FF",
        "SECONDARY_COMMANDS, 1, 0000FFFF"
    })
    void extraColourAttachmentIsLeftUntouched(PassKind kind, int attachment, String expected) {
        easel.box(0, 0, 64, 64, RED);

        Shot shot = render(options -> {
            options.pass = kind;
            options.extraAttachment = true;
            options.attachmentToRead = attachment;
        });

        shot.shows(0, 0, 64, 64, Integer.parseUnsignedInt(expected, 16));
    }

    @Test
    void targetThatTheDeviceCannotDrawToIsRefusedBeforeTheDriverSeesIt() {
        try (TestEngine engine = engine()) {
            Map.of(
                            "VK_KHR_dynamic_rendering", RenderTarget.dynamicRendering(VK_FORMAT_R8G8B8A8_UNORM),
                            "cannot blend",
                                    RenderTarget.renderPass(
                                            engine.target().renderPass(),
                                            0,
                                            VK_FORMAT_R8G8B8A8_UINT,
                                            ColorEncoding.GAMMA),
                            "64 samples", engine.target().withSamples(64),
                            "100 colour attachments", engine.target().withExtraColorAttachments(new int[99]))
                    .forEach((cause, target) -> assertThatIllegalArgumentException()
                            .isThrownBy(() -> engine.renderer().warmUp(easel.ui, target))
                            .withMessageContaining(cause));
        }
    }
}

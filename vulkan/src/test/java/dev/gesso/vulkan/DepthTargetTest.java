package dev.gesso.vulkan;

import static dev.gesso.color.Colors.*;
import static dev.gesso.vulkan.Easel.*;
import static org.assertj.core.api.Assertions.*;
import static org.lwjgl.vulkan.VK10.*;

import dev.gesso.scene.Camera;
import dev.gesso.scene.Canvas;
import dev.gesso.scene.RenderMode;
import dev.gesso.vulkan.host.Shot;
import dev.gesso.vulkan.host.TestEngine;
import org.joml.Matrix4f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.lwjgl.vulkan.VkCommandBuffer;

/** Two squares in the world, one nearer and one farther than what fills the host's depth buffer, and an overlay. */
class DepthTargetTest extends RendererTest {
    private final Camera camera = new Camera();

    DepthTargetTest() {
        lookAlong(false);
        square(0, 2, RED);
        square(16, 8, GREEN);
        // Drawn after the near square and behind it, so it would not show if that had written depth.
        square(4, 3, MAGENTA).setSortingOrder(1);
        easel.box(32, 0, 8, 8, BLUE);
    }

    @ParameterizedTest
    @CsvSource({
        "DYNAMIC_RENDERING, false",
        "DYNAMIC_RENDERING, true",
        "SECONDARY_COMMANDS, false",
        "SECONDARY_COMMANDS, true"
    })
    void nearerDepthHidesAWorldCanvasWhichWritesNoneAndLeavesAnOverlayAlone(
            TestEngine.PassKind kind, boolean reversed) {
        lookAlong(reversed);

        Shot shot = render(options -> {
            options.pass = kind;
            options.clearDepth = 0.5f;
        });

        shot.shows(0, 0, 4, 8, RED)
                .shows(4, 0, 8, 8, MAGENTA)
                .shows(16, 0, 8, 8, CLEAR)
                .shows(32, 0, 8, 8, BLUE);
    }

    @Test
    void withoutDepthEveryCanvasIsDrawn() {
        render().shows(0, 0, 4, 8, RED).shows(16, 0, 8, 8, GREEN).shows(32, 0, 8, 8, BLUE);
    }

    @ParameterizedTest
    @EnumSource
    void targetTakesTheCanvasesThatItAsksFor(RenderTarget.Canvases canvases) {
        easel.ui.setScreenSize(64, 64);
        easel.ui.update(0);
        try (Interceptor interceptor = new Interceptor();
                TestEngine engine = engine()) {
            RenderTarget target = engine.target().withCanvases(canvases);
            engine.renderer().warmUp(easel.ui, target);
            interceptor.observe(engine.config().device(), "vkCreateGraphicsPipelines", args -> fail("not warmed up"));
            VkCommandBuffer commands = engine.begin();
            engine.renderer().prepare(commands, easel.ui);
            engine.pass(commands, () -> engine.renderer().draw(commands, easel.ui, target, 64, 64));

            engine.end(shot -> shot.shows(0, 0, 4, 8, canvases == RenderTarget.Canvases.OVERLAYS ? CLEAR : RED)
                    .shows(32, 0, 8, 8, canvases == RenderTarget.Canvases.IN_SCENE ? CLEAR : BLUE));
        }
    }

    /** A unit of the world is a pixel, and the depth of 0.5 is 5 units away. */
    private void lookAlong(boolean reversed) {
        camera.setProjection(new Matrix4f().setOrtho(0, 64, 0, 64, reversed ? 10 : 0, reversed ? 0 : 10, true));
    }

    private Canvas square(float left, float distance, int color) {
        Canvas canvas = easel.ui.createCanvas();
        canvas.setRenderMode(RenderMode.worldSpace(camera).withDepthTest(true));
        canvas.node().setSize(8, 8).setLocalPosition(left + 4, 4, -distance);
        box(canvas.node(), 0, 0, 8, 8, color);
        return canvas;
    }
}

package dev.gesso.vulkan;

import static dev.gesso.color.Colors.CLEAR;
import static dev.gesso.color.Colors.rgb;
import static dev.gesso.vulkan.Easel.BLUE;
import static dev.gesso.vulkan.Easel.GREEN;
import static dev.gesso.vulkan.Easel.RED;
import static dev.gesso.vulkan.Easel.solid;
import static dev.gesso.vulkan.Easel.unpacked;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gesso.control.ScrollRect;
import dev.gesso.control.Widgets;
import dev.gesso.graphic.RawImage;
import dev.gesso.layout.Axis;
import dev.gesso.layout.CanvasScaler;
import dev.gesso.scene.AnchorPreset;
import dev.gesso.scene.Node;
import dev.gesso.scene.Ui;
import dev.gesso.texture.Texture;
import dev.gesso.vulkan.host.Shot;
import dev.gesso.vulkan.host.TestEngine;
import java.lang.ref.WeakReference;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LifetimeTest extends RendererTest {
    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void fiveThousandTexturesUploadInOneFrame(boolean atlased) {
        for (int i = 0; i < 5000; i++) {
            Texture texture = solid(rgb(i * 3301));
            easel.picture(i % 72, Math.floorDiv(i, 72), 1, 1, atlased ? texture : unpacked(texture));
        }

        Shot shot = render(textureSlots(8).andThen(options -> options.size = 72));

        for (int i = 0; i < 5000; i++) {
            shot.shows(i % 72, i / 72, rgb(i * 3301));
        }
    }

    @Test
    void liveObjectsLevelOffWhenATextureIsReplacedEveryFrame() {
        RawImage image = easel.picture(0, 0, 8, 8, Texture.WHITE);
        try (TestEngine engine = engine(options -> options.framesInFlight = 2)) {
            int halfway = 0;
            for (int frame = 0; frame < 1000; frame++) {
                int color = rgb(frame * 16_001);
                image.setTexture(frame % 2 == 0 ? solid(color) : unpacked(solid(color)));
                engine.enqueue(easel.ui, shot -> shot.shows(4, 4, color));
                halfway = frame == 499 ? engine.liveAllocations() : halfway;
            }

            assertThat(engine.liveAllocations()).isEqualTo(halfway).isLessThan(500);
        }
    }

    @Test
    void stagingMemoryIsGivenBackAfterALargeUpload() {
        int textureBytes = 1024 * 1024 * 4;
        easel.picture(0, 0, 8, 8, Texture.generate(1024, 1024, (x, y) -> RED));
        try (TestEngine engine = engine()) {
            engine.render(easel.ui).shows(4, 4, RED);
            assertThat(engine.allocatedBytes()).isGreaterThan(2L * textureBytes);

            for (int frame = 0; frame < 70; frame++) {
                engine.render(easel.ui);
            }
            assertThat(engine.allocatedBytes()).isLessThan(textureBytes * 5L / 4);
        }
    }

    @Test
    void severalUisShareARendererAndAClosedOneIsFreed() {
        easel.picture(0, 0, 16, 8, solid(RED));
        Easel overlay = new Easel();
        overlay.picture(8, 0, 16, 8, solid(GREEN));
        try (TestEngine engine = engine()) {
            engine.render(easel.ui);
            int forOneUi = engine.liveAllocations();

            engine.record(engine.begin(), easel.ui, overlay.ui);
            engine.end(shot -> shot.shows(0, 0, 8, 8, RED).shows(8, 0, 16, 8, GREEN));
            overlay.ui.close();
            engine.render(easel.ui);
            engine.render(easel.ui).shows(0, 0, 16, 8, RED);

            assertThat(engine.liveAllocations()).isEqualTo(forOneUi);
        }
    }

    @Test
    void uiThatIsGarbageCollectedIsFreed() {
        try (TestEngine engine = engine()) {
            engine.render(easel.ui);
            int forOneUi = engine.liveAllocations();
            WeakReference<Ui> dropped = drawAndDrop(engine);
            assertThat(engine.liveAllocations()).isGreaterThan(forOneUi);

            for (int attempt = 0; attempt < 10 && !dropped.refersTo(null); attempt++) {
                System.gc();
            }
            engine.render(easel.ui);
            engine.render(easel.ui);

            assertThat(engine.liveAllocations()).isEqualTo(forOneUi);
        }
    }

    @Test
    void rendererClosesTwiceAndTheSameTreeDrawsOnANewDevice() {
        easel.picture(5, 5, 30, 30, Texture.generate(8, 8, (x, y) -> rgb(x * 0x200000 + y * 0x20)));
        Shot first;
        try (TestEngine engine = engine()) {
            first = engine.render(easel.ui);
            engine.renderer().close();
            engine.renderer().close();
        }

        assertThat(first.count(CLEAR)).isEqualTo(64 * 64 - 900);
        assertThat(render().differences(first, 0)).isZero();
    }

    @Test
    void rendererMakesItsOwnAllocatorWhenGivenNone() {
        easel.picture(0, 0, 8, 8, solid(RED));
        try (TestEngine engine =
                engine(options -> options.renderer = config -> new UiRenderer(config.withAllocator(0)))) {
            engine.render(easel.ui).shows(4, 4, RED);

            assertThat(engine.liveAllocations()).isZero();
        }
    }

    @Test
    void thousandLevelsAndAHundredThousandSiblingsAreDrawn() {
        Node node = easel.node(0, 0, 8, 8);
        for (int level = 0; level < 1000; level++) {
            node = Easel.box(node, level % 2 == 0 ? 1 : -1, 0, 8, 8, level == 999 ? GREEN : BLUE)
                    .node();
        }
        for (int i = 0; i < 100_000; i++) {
            easel.box(i % 50, 16, 1, 1, i < 99_950 ? BLUE : RED);
        }

        render().shows(0, 0, 8, 8, GREEN).shows(8, 0, BLUE).shows(0, 16, 50, 1, RED);
    }

    @Test
    void tenFramesWithNoScreenLeaveAScaledHalfScrolledListAsItWas() {
        easel.canvas.node().add(new CanvasScaler(new CanvasScaler.ScaleWithScreenSize(1600, 900, 0.5f)));
        ScrollRect list = ScrollRect.create(easel.canvas.node(), "List");
        list.node().setAnchors(AnchorPreset.STRETCH).setOffsets(40, 40, -1100, -40);
        for (int row = 0; row < 60; row++) {
            Widgets.label(list.content(), "Row " + row);
            Widgets.hint(list.content(), "Words enough to wrap when the list is narrower than it is now");
        }
        try (TestEngine engine = engine(options -> options.size = 1280)) {
            engine.setScreenSize(1280, 720);
            Shot top = engine.render(easel.ui);
            list.setPosition(list.maxPosition(Axis.VERTICAL) / 2);
            Shot before = engine.render(easel.ui);
            double position = list.position();
            assertThat(before.differences(top, 0)).isPositive();

            engine.setScreenSize(0, 0);
            for (int frame = 0; frame < 10; frame++) {
                engine.render(easel.ui);
                easel.ui.update(1 / 60f);
                assertThat(engine.renderer().statistics().draws()).isZero();
            }
            engine.setScreenSize(1280, 720);

            assertThat(engine.render(easel.ui).differences(before, 0)).isZero();
            assertThat(list.position()).isEqualTo(position);
        }
    }

    private static WeakReference<Ui> drawAndDrop(TestEngine engine) {
        Easel temporary = new Easel();
        temporary.picture(0, 0, 8, 8, solid(RED));
        engine.render(temporary.ui);
        return new WeakReference<>(temporary.ui);
    }
}

package dev.gesso.vulkan;

import static dev.gesso.color.Colors.BLACK;
import static dev.gesso.color.Colors.WHITE;
import static dev.gesso.color.Colors.rgb;
import static dev.gesso.vulkan.Easel.BLUE;
import static dev.gesso.vulkan.Easel.GREEN;
import static dev.gesso.vulkan.Easel.RED;
import static dev.gesso.vulkan.Easel.solid;
import static dev.gesso.vulkan.Easel.unpacked;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gesso.graphic.RawImage;
import dev.gesso.scene.Mask;
import dev.gesso.texture.Texture;
import dev.gesso.vulkan.host.Shot;
import dev.gesso.vulkan.host.TestEngine;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ImageUploadTest extends RendererTest {
    @Test
    void fiveHundredSeparateIconsAreOneDraw() {
        for (int i = 0; i < 500; i++) {
            int color = rgb(i * 33_001);
            easel.picture(
                    i % 25 * 2, Math.floorDiv(i, 25) * 3, 2, 3, Texture.generate(48, 40 + i % 9, (x, y) -> color));
        }

        try (TestEngine engine = engine()) {
            Shot shot = engine.render(easel.ui);

            for (int i = 0; i < 500; i++) {
                shot.shows(i % 25 * 2, i / 25 * 3, 2, 3, rgb(i * 33_001));
            }
            assertThat(engine.renderer().statistics().draws()).isOne();
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void partialUpdatesShowInTheirOwnFrameWithOthersInFlight(boolean atlased) {
        easel.picture(32, 0, 8, 8, solid(BLUE));
        Texture texture = Texture.generate(16, 8, (x, y) -> RED);
        easel.picture(0, 0, 16, 8, atlased ? texture : unpacked(texture));

        try (TestEngine engine = engine(options -> options.framesInFlight = 3)) {
            engine.enqueue(easel.ui, shot -> shot.shows(0, 0, 16, 8, RED));
            for (int frame = 1; frame <= 7; frame++) {
                int columns = 2 * frame;
                texture.update(columns - 1, 1, 2, 2, (x, y) -> y == 0 ? GREEN : WHITE);
                engine.enqueue(easel.ui, shot -> {
                    shot.shows(1, 6, columns, 1, GREEN)
                            .shows(1, 5, columns, 1, WHITE)
                            .shows(32, 0, 8, 8, BLUE);
                    assertThat(shot.count(RED)).isEqualTo(16 * 8 - 2 * columns);
                });
                assertThat(engine.renderer().statistics().textureBytes()).isEqualTo(2 * 2 * Integer.BYTES);
            }
        }
    }

    /** Validation accepts a second transition from UNDEFINED, and lavapipe keeps the pixels that a GPU would lose. */
    @Test
    void atlasAndMaskImageLeaveLayoutUndefinedOnlyOnce() {
        RawImage first = easel.picture(0, 60, 4, 4, solid(GREEN));
        first.node().add(new Mask());
        try (TestEngine engine = engine(options -> options.framesInFlight = 2);
                BarrierLog barriers = new BarrierLog(engine.config().device())) {
            for (int frame = 0; frame < 200; frame++) {
                int x = frame % 50;
                int y = frame / 50;
                int color = rgb(frame * 80_001);
                easel.picture(x, y, 1, 1, solid(color));
                first.setVerticesDirty();
                engine.enqueue(easel.ui, shot -> shot.shows(0, 60, 4, 4, GREEN).shows(x, y, color));
            }

            List<Long> rewritten = barriers.imagesWrittenAgain();
            assertThat(rewritten).as("the atlas and the mask image").hasSize(2);
            assertThat(barriers.imagesLeavingUndefined())
                    .doesNotHaveDuplicates()
                    .containsAll(rewritten);
        }
    }

    @Test
    void atlasGrowsALayerWithFramesInFlight() {
        try (TestEngine engine = engine(options -> options.framesInFlight = 3)) {
            for (int frame = 0; frame < 6; frame++) {
                int color = rgb(0x102030 * (frame + 1));
                int newest = frame;
                easel.picture(8 * frame, 0, 8, 8, Texture.generate(500, 500, (x, y) -> color));
                engine.enqueue(easel.ui, shot -> {
                    for (int i = 0; i <= newest; i++) {
                        shot.shows(8 * i, 0, 8, 8, rgb(0x102030 * (i + 1)));
                    }
                });
                assertThat(engine.renderer().statistics().draws()).isOne();
            }
        }
    }

    @Test
    void mipmapsAverageWhatAShrunkTextureSkipsAndFollowUpdates() {
        Texture lines = Texture.generate(128, 32, (x, y) -> x % 8 < 2 ? WHITE : BLACK);
        easel.picture(0, 0, 16, 4, lines);
        easel.picture(0, 8, 16, 4, lines.withMipmaps(true));
        easel.picture(0, 16, 64, 8, lines.withMipmaps(true).withWrap(Texture.Wrap.REPEAT))
                .setUvRect(0, 0, 8, 4);
        easel.picture(32, 0, 1, 1, Texture.generate(37, 5, (x, y) -> RED).withMipmaps(true));

        try (TestEngine engine = engine(textureSlots(8).andThen(options -> options.framesInFlight = 2))) {
            engine.enqueue(
                    easel.ui,
                    shot -> shot.shows(0, 0, 16, 4, BLACK)
                            .shows(0, 8, 16, 4, 0x404040FF)
                            .shows(0, 16, 64, 8, 0x404040FF)
                            .shows(32, 0, RED));
            lines.update(0, 0, 64, 32, (x, y) -> GREEN);

            engine.render(easel.ui).shows(0, 8, 7, 4, GREEN).shows(9, 8, 7, 4, 0x404040FF);
        }
    }
}

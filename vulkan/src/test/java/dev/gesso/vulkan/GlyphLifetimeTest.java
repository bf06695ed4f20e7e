package dev.gesso.vulkan;

import static dev.gesso.vulkan.Easel.RED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gesso.material.TextEffects;
import dev.gesso.testing.Han;
import dev.gesso.text.Text;
import dev.gesso.text.layout.TextAnchor;
import dev.gesso.text.layout.TextFormat;
import dev.gesso.vulkan.host.Shot;
import dev.gesso.vulkan.host.TestEngine;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class GlyphLifetimeTest extends RendererTest {
    @Test
    void oneNewGlyphAFrameNeverDisturbsTheFirst() {
        Text text = easel.text(0, 0, 64, 64, Han.characters(300, 1), Han.format(16));
        Shot first = render();
        Text newest = easel.text(32, 0, 32, 64, "", text.format());
        try (TestEngine engine = engine(options -> options.framesInFlight = 3);
                BarrierLog barriers = new BarrierLog(engine.config().device())) {
            for (int frame = 0; frame < 200; frame++) {
                newest.setText(Han.characters(frame, 1));
                engine.enqueue(easel.ui, shot -> {
                    IntStream.range(0, 30 * 64).forEach(i -> shot.shows(i % 30, i / 30, first.at(i % 30, i / 30)));
                    assertThat(shot.area()).isGreaterThan(first.area());
                });
                assertThat(engine.renderer().statistics().textureBytes()).isBetween(1L, frame == 0 ? 2000L : 500L);
            }

            assertThat(barriers.imagesWrittenAgain()).as("the glyph image").hasSize(1);
            assertThat(barriers.imagesLeavingUndefined())
                    .doesNotHaveDuplicates()
                    .containsAll(barriers.imagesWrittenAgain());
        }
    }

    @Test
    void fiveThousandHanPassThroughASmallAtlasBesideAStaticLabel() {
        int size = 440;
        easel.ui.setGlyphBudget(1);
        Text chat = addChat(easel, "");
        try (TestEngine engine = engine(options -> {
                    options.size = size;
                    options.framesInFlight = 3;
                });
                TestEngine reference = engine(options -> options.size = size)) {
            for (int first = 0; first < 5000; first += 100) {
                chat.setText(Han.characters(first, 100));
                Easel fresh = new Easel();
                addChat(fresh, Han.characters(first, 100));
                Shot expected = reference.render(fresh.ui);
                fresh.ui.close();

                engine.enqueue(
                        easel.ui,
                        shot -> assertThat(shot.differences(expected, 1)).isZero());
                assertThat(expected.area()).isGreaterThan(10_000);
                assertThat(easel.ui.glyphBytes()).isEqualTo(1 << 20);
            }
        }
    }

    @Test
    void theLastOfTwentyThousandOutlinedGlyphsIsDrawn() {
        TextFormat fromBelow =
                TextFormat.DEFAULT.withAlignment(TextAnchor.LOWER_LEFT).withSize(50);
        Text text = easel.text(4, 8, 4000, 56, "Z", fromBelow);
        text.setEffects(TextEffects.NONE.withOutline(2, RED));
        Shot expected = render();

        text.setText("o".repeat(19_999) + "\n\nZ");

        assertThat(expected.count(RED)).isPositive();
        assertThat(render().differences(expected, 8)).isZero();
    }

    @Test
    void aDiscardedFramesGlyphsAreSentAgain() {
        Text text = easel.text(0, 0, 64, 64, "a", TextFormat.DEFAULT);
        try (TestEngine engine = engine()) {
            engine.render(easel.ui);
            text.setText("New");
            engine.record(engine.begin(), easel.ui);
            engine.renderer().discardFrame();

            assertThat(engine.render(easel.ui).differences(render(), 0)).isZero();
        }
    }

    private static Text addChat(Easel on, String characters) {
        on.text(0, 0, 440, 40, Han.characters(9000, 8), Han.format(30));
        return on.text(0, 40, 440, 400, characters, Han.format(36).withLineSpacing(0.7f));
    }
}

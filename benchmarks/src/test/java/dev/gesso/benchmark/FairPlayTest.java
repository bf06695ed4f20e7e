package dev.gesso.benchmark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.gesso.benchmark.gesso.GessoScene;
import dev.gesso.benchmark.scenario.Inputs;
import dev.gesso.benchmark.scenario.Scenario;
import dev.gesso.benchmark.scenario.Scene;
import dev.gesso.benchmark.scenario.Words;
import dev.gesso.benchmark.scene2d.StageScene;
import dev.gesso.color.Colors;
import dev.gesso.frame.FramePacket;
import dev.gesso.scene.Node;
import dev.gesso.testing.FrameDecoder;
import dev.gesso.testing.NaiveWalk;
import dev.gesso.testing.Triangle;
import dev.gesso.text.Text;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.openjdk.jmh.annotations.Param;

/** Both libraries do all the work that a scenario describes, and finish it within the timed operation. */
class FairPlayTest {
    private static final int SIZE = 450;
    private static final int FRAMES = 4;

    private final Inputs inputs = new Inputs(SIZE, 11);
    private final FrameDecoder gpu = new FrameDecoder();

    @ParameterizedTest
    @EnumSource
    void uploadEqualsANaiveWalk(Scenario scenario) {
        try (GessoScene scene = GessoScene.of(scenario, inputs)) {
            for (int frame = 0; frame < FRAMES; frame++) {
                Triangle.assertSame(drawnBy(scene), NaiveWalk.triangles(scene.ui()));
            }
        }
    }

    @ParameterizedTest
    @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "TEXT")
    void bothLibrariesDrawTheSameRectangles(Scenario scenario) {
        int quadsPerImage = switch (scenario.imageKind()) {
            case SIMPLE, CUSTOM -> 1;
            case OUTLINED -> 5;
            case SLICED -> 9;
        };
        try (GessoScene gesso = GessoScene.of(scenario, inputs);
                Scene peer = StageScene.of(scenario, inputs)) {
            for (int frame = 0; frame < FRAMES; frame++) {
                List<Quad> ours = Quad.of(drawnBy(gesso));
                List<Quad> theirs = Quad.drawnBy(peer);
                assertThat(ours).hasSize(SIZE * quadsPerImage).hasSameSizeAs(theirs);
                for (int i = 0; i < ours.size(); i++) {
                    // Images come in the same order, but the slices within one do not.
                    int first = i - i % quadsPerImage;
                    assertThat(theirs.subList(first, first + quadsPerImage))
                            .as("quad %d, %s", i, ours.get(i))
                            .anyMatch(ours.get(i)::matches);
                }
            }
        }
    }

    @ParameterizedTest
    @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "TEXT")
    void eachFrameChangesAsManyImagesAsItShould(Scenario scenario) {
        int expected = switch (scenario) {
            case IDLE -> 0;
            case SPARSE, CHURN -> SIZE / 100;
            case REBUILD, REBUILD_CUSTOM, MOVE, FADE, GROUP -> SIZE;
            case REBUILD_OUTLINE -> SIZE * 5;
            case REBUILD_SLICED -> SIZE * 9;
            case TEXT -> throw new AssertionError("It has no images");
        };
        try (GessoScene scene = GessoScene.of(scenario, inputs)) {
            List<Quad> before = Quad.of(drawnBy(scene));
            for (int frame = 0; frame < FRAMES; frame++) {
                List<Quad> after = Quad.of(drawnBy(scene));
                assertThat(countChanged(scenario, before, after)).isEqualTo(expected);
                before = after;
            }
        }
    }

    @Test
    void bothLibrariesDrawEveryCharacterOfWordsThatAreAllNew() {
        Words words = inputs.words();
        Set<String> seen = new HashSet<>();
        try (GessoScene gesso = GessoScene.of(Scenario.TEXT, inputs);
                Scene peer = StageScene.of(Scenario.TEXT, inputs)) {
            for (int frame = 0; frame < 10 * FRAMES; frame++) {
                List<Quad> ours = Quad.of(drawnBy(gesso));
                List<Quad> theirs = Quad.drawnBy(peer);
                Node group = gesso.ui().root().child(0).child(0);
                assertThat(group.childCount()).isEqualTo(SIZE / 5);
                int first = 0;
                for (int i = 0; i < group.childCount(); i++) {
                    String word = new String(words.chars(), 0, words.next());
                    assertThat(word).matches("\\p{Alnum}{8,12}").matches(seen::add);
                    assertThat(group.child(i).component(Text.class).text()).hasToString(word);
                    assertThat(ours.get(first).bounds().x)
                            .isCloseTo(theirs.get(first).bounds().x, within(4f));
                    first += word.length();
                }
                assertThat(ours).hasSize(first).hasSameSizeAs(theirs);
            }
        }
    }

    @Test
    void noValueEqualsTheLastFrames() {
        for (int key = 0; key < 3 * Inputs.PERIOD; key++) {
            assertThat(inputs.x(key + 1)).isNotEqualTo(inputs.x(key));
            assertThat(inputs.y(key + 1)).isNotEqualTo(inputs.y(key));
            assertThat(Colors.withAlpha(0, inputs.alpha(key + 1))).isNotEqualTo(Colors.withAlpha(0, inputs.alpha(key)));
        }
        assertThat(IntStream.range(0, Inputs.PERIOD).mapToObj(inputs::width)).doesNotHaveDuplicates();
        assertThat(IntStream.range(0, Inputs.PERIOD).mapToObj(inputs::height)).doesNotHaveDuplicates();
        assertThat(IntStream.range(0, Inputs.PERIOD).map(inputs::color)).doesNotHaveDuplicates();
        assertThat(IntStream.range(0, 100).flatMap(frame -> Arrays.stream(inputs.onePercent(frame))))
                .doesNotHaveDuplicates();
    }

    @Test
    void warmUpDrawsEveryKindInBothLibraries() {
        Inputs five = new Inputs(5, 11);
        try (GessoScene gesso = GessoScene.medley(five);
                Scene peer = StageScene.medley(five)) {
            assertThat(Quad.of(drawnBy(gesso))).hasSize(3 + 5 + 9);
            assertThat(Quad.drawnBy(peer)).hasSize(3 + 5 + 9);
            Set<Class<?>> classes = new HashSet<>();
            gesso.ui()
                    .graphicRegistry()
                    .graphicsForCanvas(gesso.ui().root().child(0).canvas())
                    .forEach(graphic -> classes.add(graphic.getClass()));
            assertThat(classes).hasSize(3);
        }
    }

    @Test
    void benchmarkRunsEveryScenarioByDefault() throws NoSuchFieldException {
        String[] names = FrameBenchmark.class
                .getField("scenario")
                .getAnnotation(Param.class)
                .value();
        assertThat(Arrays.stream(names).map(Scenario::named)).containsExactly(Scenario.values());
    }

    private List<Triangle> drawnBy(GessoScene scene) {
        try (FramePacket packet = scene.nextPacket()) {
            return gpu.apply(packet).triangles();
        }
    }

    /** Churn shifts the survivors in the draw order, so there a quad has changed only if it was nowhere before. */
    private static long countChanged(Scenario scenario, List<Quad> before, List<Quad> after) {
        if (scenario == Scenario.CHURN) {
            List<Quad> created = new ArrayList<>(after);
            before.forEach(created::remove);
            return created.size();
        }
        return IntStream.range(0, after.size())
                .filter(i -> !after.get(i).equals(before.get(i)))
                .count();
    }
}

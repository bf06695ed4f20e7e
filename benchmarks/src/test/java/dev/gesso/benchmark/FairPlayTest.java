package dev.gesso.benchmark;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.Group;
import com.badlogic.gdx.scenes.scene2d.ui.ScrollPane;
import dev.gesso.benchmark.gesso.GessoScene;
import dev.gesso.benchmark.scenario.Cells;
import dev.gesso.benchmark.scenario.ImageKind;
import dev.gesso.benchmark.scenario.Inputs;
import dev.gesso.benchmark.scenario.Inventory;
import dev.gesso.benchmark.scenario.Options;
import dev.gesso.benchmark.scenario.Panels;
import dev.gesso.benchmark.scenario.Rows;
import dev.gesso.benchmark.scenario.Scene;
import dev.gesso.benchmark.scenario.Words;
import dev.gesso.benchmark.scene2d.StageScene;
import dev.gesso.color.Colors;
import dev.gesso.control.ScrollRect;
import dev.gesso.frame.FramePacket;
import dev.gesso.graphic.Image;
import dev.gesso.scene.Graphic;
import dev.gesso.scene.Node;
import dev.gesso.testing.FrameDecoder;
import dev.gesso.testing.NaiveWalk;
import dev.gesso.testing.Triangle;
import dev.gesso.text.Text;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector2f;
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
        try (GessoScene scene = scenario.inGesso(inputs)) {
            for (int frame = 0; frame < FRAMES; frame++) {
                Triangle.assertSame(drawnBy(scene), NaiveWalk.triangles(scene.ui()));
            }
        }
    }

    /** Left out are those with text, and those for which scene2d has only a like picture or no like timing. */
    @ParameterizedTest
    @EnumSource(
            mode = EnumSource.Mode.MATCH_NONE,
            names = {
                "TEXT.*|PROSE.*|TYPEWRITER|DAMAGE_NUMBERS|SCROLL.*|CHAT|OPEN_SCREEN|RELAYOUT|SLIDERS",
                "REBUILD_BOX|REBUILD_GLOW|RADIAL|TWEENS"
            })
    void bothLibrariesDrawTheSameRectangles(Scenario scenario) {
        try (GessoScene gesso = scenario.inGesso(inputs);
                Scene peer = scenario.inScene2d(inputs)) {
            for (int frame = 1; frame <= FRAMES; frame++) {
                List<Quad> ours = Quad.of(drawnBy(gesso));
                List<Quad> theirs = Quad.drawnBy(peer);
                // The fonts differ, so glyphs are only counted.
                assertThat(ours).hasSameSizeAs(theirs);
                assertSameImages(images(ours), images(theirs), quadsPerImage(scenario, frame));
            }
        }
    }

    @ParameterizedTest
    @EnumSource(
            mode = EnumSource.Mode.EXCLUDE,
            names = {"IDLE", "HIT"})
    void everyFrameIsANewPictureInBothLibraries(Scenario scenario) {
        try (GessoScene gesso = scenario.inGesso(inputs);
                Scene peer = scenario.inScene2d(inputs)) {
            List<Quad> ours = List.of();
            List<Quad> theirs = List.of();
            for (int frame = 0; frame < FRAMES; frame++) {
                List<Quad> oursNext = Quad.of(drawnBy(gesso));
                List<Quad> theirsNext = Quad.drawnBy(peer);
                assertThat(oursNext).isNotEqualTo(ours);
                assertThat(theirsNext).isNotEqualTo(theirs);
                ours = oursNext;
                theirs = theirsNext;
            }
        }
    }

    @Test
    void bothLibrariesFillTheSameAreaRadially() {
        try (GessoScene gesso = Scenario.RADIAL.inGesso(inputs);
                Scene peer = Scenario.RADIAL.inScene2d(inputs)) {
            double ours =
                    Quad.of(drawnBy(gesso)).stream().mapToDouble(Quad::area).sum();
            double theirs = Quad.drawnBy(peer).stream().mapToDouble(Quad::area).sum();
            assertThat(ours).isPositive().isCloseTo(theirs, withinPercentage(1));
        }
    }

    @Test
    void bothLibrariesGiveTheSlidersThePanelsNewWidth() {
        Options options = new Options(inputs);
        try (GessoScene gesso = Scenario.RELAYOUT.inGesso(inputs);
                StageScene peer = Scenario.RELAYOUT.inScene2d(inputs)) {
            Node ours = gesso.ui().root().child(0).child(0).child(0).child(1);
            Actor theirs = ((Group) peer.root().getChild(0)).getChild(1);
            Set<Integer> ourRest = new HashSet<>();
            Set<Integer> theirRest = new HashSet<>();
            for (int frame = 1; frame <= FRAMES; frame++) {
                gesso.frame();
                peer.frame();
                ourRest.add(Math.round(options.width(frame) - ours.width()));
                theirRest.add(Math.round(options.width(frame) - theirs.getWidth()));
            }
            assertThat(ourRest).hasSize(1);
            assertThat(theirRest).hasSize(1);
        }
    }

    @Test
    void bothLibrariesShowTheEndOfTheChat() {
        Inputs longLog = new Inputs(2000, 11);
        try (GessoScene gesso = Scenario.CHAT.inGesso(longLog);
                StageScene peer = Scenario.CHAT.inScene2d(longLog)) {
            Node viewport = gesso.ui().root().child(0).child(0);
            ScrollPane pane = (ScrollPane) peer.root().getChild(0);
            for (int frame = 0; frame < FRAMES; frame++) {
                gesso.frame();
                peer.frame();
                assertThat(viewport.component(ScrollRect.class).position()).isPositive();
                assertThat(viewport.component(ScrollRect.class).isAtEnd()).isTrue();
                assertThat(pane.getVisualScrollY()).isPositive().isEqualTo(pane.getMaxY());
            }
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"HIT", "HIT_MOVING", "MIXED"})
    void bothLibrariesHitTheSameGraphic(Scenario scenario) {
        Inputs crowded = new Inputs(4000, 11);
        Set<List<Integer>> hits = new HashSet<>();
        try (Scene gesso = scenario.inGesso(crowded);
                Scene peer = scenario.inScene2d(crowded)) {
            gesso.frame();
            peer.frame();
            Operation ours = new Operation(scenario, crowded, gesso);
            Operation theirs = new Operation(scenario, crowded, peer);
            for (int test = 0; test < 200; test++) {
                List<Integer> hit = pathTo((Node) ours.run());
                assertThat(hit).isEqualTo(pathTo((Actor) theirs.run()));
                hits.add(hit);
            }
        }
        assertThat(hits).hasSizeGreaterThan(50).contains(List.of());
    }

    @ParameterizedTest
    @EnumSource(names = {"SCROLL", "SCROLL_VIRTUAL"})
    void bothLibrariesShowTheSameRowsDownTheListAndBack(Scenario scenario) {
        Inputs shortList = new Inputs(60, 11);
        Rows rows = new Rows(shortList);
        try (GessoScene gesso = scenario.inGesso(shortList);
                Scene peer = scenario.inScene2d(shortList)) {
            for (int frame = 1; frame < 140; frame++) {
                int position = rows.position(frame);
                assertThat(Math.abs(position - rows.position(frame - 1))).isEqualTo(7);
                List<Triangle> triangles = drawnBy(gesso);
                Triangle.assertSame(triangles, NaiveWalk.triangles(gesso.ui()));
                List<Quad> ours = Quad.of(triangles);
                List<Quad> theirs = Quad.drawnBy(peer);
                // A label at the view's edge may have glyphs in it in one font and not in the other.
                for (int row = position / Rows.HEIGHT + 1;
                        (row + 1) * Rows.HEIGHT < position + Rows.VIEW_HEIGHT;
                        row++) {
                    int top = Rows.VIEW_HEIGHT + position - row * Rows.HEIGHT;
                    List<Quad> ourRow = centredBetween(ours, top - Rows.HEIGHT, top);
                    List<Quad> theirRow = centredBetween(theirs, top - Rows.HEIGHT, top);
                    assertThat(ourRow).hasSize(2 + rows.name(row).length()).hasSameSizeAs(theirRow);
                    assertSameImages(images(ourRow), images(theirRow), new int[] {1, 1});
                }
                assertThat(imagesInView(ours)).isEqualTo(imagesInView(theirs));
            }
        }
    }

    @Test
    void layoutResizesOneCellAndShiftsTheRestOfItsRow() {
        Cells cells = new Cells(inputs);
        try (GessoScene scene = Scenario.LAYOUT.inGesso(inputs)) {
            List<Quad> before = Quad.of(drawnBy(scene));
            for (int frame = 2; frame < 3 * cells.count(); frame++) {
                List<Quad> after = Quad.of(drawnBy(scene));
                assertThat(countChanged(Scenario.LAYOUT, before, after))
                        .isEqualTo(Cells.PER_ROW - cells.changed(frame) % Cells.PER_ROW);
                before = after;
            }
        }
    }

    @Test
    void mixedHasItsSharesOfKindsAndOfChanges() {
        try (GessoScene scene = Scenario.MIXED.inGesso(inputs)) {
            scene.frame();
            List<Graphic> graphics = List.copyOf(scene.ui()
                    .graphicRegistry()
                    .graphicsForCanvas(scene.ui().root().child(0).canvas()));
            assertThat(graphics.stream().collect(groupingBy(FairPlayTest::kindOf, counting())))
                    .isEqualTo(Map.of("SIMPLE", 180L, "SLICED", 135L, "Text", 90L, "Swatch", 45L));
            List<Function<Graphic, Object>> properties = List.of(
                    graphic -> graphic.node().anchoredPosition(new Vector2f()),
                    graphic -> graphic.canvasRenderer().color(),
                    graphic -> graphic instanceof Text text
                            ? text.text().toString()
                            : graphic.node().rect());
            for (int frame = 0; frame < 90; frame++) {
                Function<Graphic, Object> property = properties.get(frame % 3);
                List<Object> before = graphics.stream().map(property).toList();
                scene.frame();
                assertThat(countChanged(
                                Scenario.MIXED,
                                before,
                                graphics.stream().map(property).toList()))
                        .isEqualTo(SIZE / 10 / 3);
            }
        }
    }

    @ParameterizedTest
    @EnumSource(
            mode = EnumSource.Mode.MATCH_ANY,
            names = {
                "IDLE|SPARSE|REBUILD|REBUILD_(CUSTOM|SLICED|OUTLINE)|MOVE|FADE|GROUP|CHURN|HIT.*",
                "SPIN|PARTICLES|BARS|SCALE|FLIP_BOOK|TWEENS"
            })
    void eachFrameChangesAsManyImagesAsItShould(Scenario scenario) {
        int expected = switch (scenario) {
            case IDLE, HIT -> 0;
            case SPARSE, CHURN -> SIZE / 100;
            default -> Arrays.stream(quadsPerImage(scenario, 1)).sum();
        };
        try (GessoScene scene = scenario.inGesso(inputs)) {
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
        // The labels are built with a word each.
        IntStream.range(0, SIZE / 5).forEach(label -> words.next());
        Set<String> seen = new HashSet<>();
        try (GessoScene gesso = Scenario.TEXT.inGesso(inputs);
                Scene peer = Scenario.TEXT.inScene2d(inputs)) {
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
    void benchmarkRunsTheStandardScenariosByDefault() throws NoSuchFieldException {
        String[] names = FrameBenchmark.class
                .getField("scenario")
                .getAnnotation(Param.class)
                .value();
        assertThat(Arrays.stream(names).map(Scenario::named)).containsExactlyElementsOf(Scenario.standard());
    }

    private List<Triangle> drawnBy(GessoScene scene) {
        try (FramePacket packet = scene.nextPacket()) {
            return gpu.apply(packet).triangles();
        }
    }

    private int[] quadsPerImage(Scenario scenario, int frame) {
        int images = switch (scenario) {
            case LAYOUT -> new Cells(inputs).count();
            case SHOW_HIDE -> frame % 2 * SIZE / 10;
            case INVENTORY -> 2 * new Inventory(inputs).items();
            default -> SIZE;
        };
        return IntStream.range(0, images)
                .filter(i -> scenario != Scenario.MIXED || !Panels.isLabel(i))
                .map(i -> switch (scenario) {
                    case MIXED -> Panels.imageKind(i) == ImageKind.SLICED ? 9 : 1;
                    case REBUILD_SLICED -> 9;
                    case REBUILD_OUTLINE -> 5;
                    case TILED -> 4;
                    case REBUILD_SHADOW -> 2;
                    default -> 1;
                })
                .toArray();
    }

    private static List<Quad> images(List<Quad> quads) {
        return quads.stream().filter(quad -> !quad.isGlyph()).toList();
    }

    private static List<Quad> centredBetween(List<Quad> quads, int bottom, int top) {
        return quads.stream()
                .filter(quad -> Math.abs(quad.bounds().y + quad.bounds().w - bottom - top) < top - bottom)
                .toList();
    }

    private static long imagesInView(List<Quad> quads) {
        return images(quads).stream()
                .filter(quad -> quad.bounds().w > 0.01f && quad.bounds().y < Rows.VIEW_HEIGHT - 0.01f)
                .count();
    }

    /** Images come in the same order, but the slices within one do not. */
    private static void assertSameImages(List<Quad> ours, List<Quad> theirs, int[] quadsPerImage) {
        assertThat(ours).hasSize(Arrays.stream(quadsPerImage).sum()).hasSameSizeAs(theirs);
        int first = 0;
        for (int quads : quadsPerImage) {
            for (Quad quad : ours.subList(first, first + quads)) {
                assertThat(theirs.subList(first, first + quads)).as("%s", quad).anyMatch(quad::matches);
            }
            first += quads;
        }
    }

    private static String kindOf(Graphic graphic) {
        return graphic instanceof Image image
                ? image.type().name()
                : graphic.getClass().getSimpleName();
    }

    /** Returns the sibling indices from a hit up to the screen, and none for a miss. */
    private static List<Integer> pathTo(Node hit) {
        return Stream.iterate(hit, node -> node != null && node.depth() > 1, Node::parent)
                .map(Node::siblingIndex)
                .toList();
    }

    private static List<Integer> pathTo(Actor hit) {
        return Stream.iterate(hit, actor -> actor != null && actor.hasParent(), Actor::getParent)
                .map(Actor::getZIndex)
                .toList();
    }

    /** Churn shifts the survivors in the draw order, so there a quad has changed only if it was nowhere before. */
    private static long countChanged(Scenario scenario, List<?> before, List<?> after) {
        if (scenario == Scenario.CHURN) {
            List<?> created = new ArrayList<>(after);
            before.forEach(created::remove);
            return created.size();
        }
        return IntStream.range(0, after.size())
                .filter(i -> !after.get(i).equals(before.get(i)))
                .count();
    }
}

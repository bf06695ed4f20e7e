package dev.gesso.benchmark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.badlogic.gdx.graphics.g2d.GlyphLayout;
import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.Group;
import com.badlogic.gdx.scenes.scene2d.ui.Label;
import dev.gesso.benchmark.gesso.GessoScene;
import dev.gesso.benchmark.scenario.Inputs;
import dev.gesso.benchmark.scenario.Labels;
import dev.gesso.benchmark.scenario.Strings;
import dev.gesso.benchmark.scene2d.StageScene;
import dev.gesso.frame.FramePacket;
import dev.gesso.scene.Node;
import dev.gesso.testing.FrameDecoder;
import dev.gesso.text.Text;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Both libraries lay out the same text, which no cache has seen. Their fonts differ, so glyphs are only counted. */
class TextFairPlayTest {
    private static final int FRAMES = 4;

    private final Inputs inputs = new Inputs(900, 11);
    private final FrameDecoder gpu = new FrameDecoder();

    @ParameterizedTest
    @EnumSource
    void noStringComesTwice(Labels labels) {
        Strings strings = labels.strings(inputs, "%s");
        Set<String> seen = new HashSet<>();
        int count = labels.isParagraph() ? 5_000 : 100_000;
        for (int i = 0; i < count; i++) {
            seen.add(new String(strings.chars(), 0, strings.next()));
        }
        assertThat(seen.size()).isEqualTo(count);
    }

    /** A virtual list keeps its rows in an order of its own. */
    @ParameterizedTest
    @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "SCROLL_VIRTUAL")
    void bothLibrariesHoldTheSameStrings(Scenario scenario) {
        try (GessoScene gesso = scenario.inGesso(inputs);
                StageScene peer = scenario.inScene2d(inputs)) {
            for (int frame = 0; frame < FRAMES; frame++) {
                gesso.frame();
                peer.frame();
                assertThat(strings(gesso))
                        .isEqualTo(labels(peer.root())
                                .map(label -> label.getText().toString().replaceAll("\\[(#\\w+)?]", ""))
                                .toList());
            }
        }
    }

    /** A font may join a pair of letters, such as fi, and scene2d draws a quad for a space. */
    @ParameterizedTest
    @EnumSource(mode = EnumSource.Mode.MATCH_ALL, names = "TEXT(?!_ELLIPSIS).*|PROSE.*|TYPEWRITER")
    void bothLibrariesDrawEveryCharacter(Scenario scenario) {
        try (GessoScene gesso = scenario.inGesso(inputs);
                StageScene peer = scenario.inScene2d(inputs)) {
            for (int frame = 0; frame < FRAMES; frame++) {
                List<Quad> ours = drawnBy(gesso);
                String all = String.join("", strings(gesso));
                int inked = all.replace(" ", "").length();
                assertThat(ours.size()).isBetween(inked * 99 / 100, inked);
                assertThat(Quad.drawnBy(peer).size()).isBetween(inked, all.length());
            }
        }
    }

    @Test
    void bothLibrariesWrapProseIntoAboutAsManyLines() {
        try (GessoScene gesso = Scenario.TEXT_PROSE.inGesso(inputs);
                StageScene peer = Scenario.TEXT_PROSE.inScene2d(inputs)) {
            gesso.frame();
            peer.frame();
            double ours = texts(gesso.ui().root())
                    .mapToDouble(Text::preferredHeight)
                    .average()
                    .orElseThrow();
            double theirs = labels(peer.root())
                    .mapToDouble(Label::getPrefHeight)
                    .average()
                    .orElseThrow();
            assertThat(ours).isGreaterThan(80).isCloseTo(theirs, within(20.0));
        }
    }

    @Test
    void bothLibrariesCutLongLinesShort() {
        try (GessoScene gesso = Scenario.TEXT_ELLIPSIS.inGesso(inputs);
                StageScene peer = Scenario.TEXT_ELLIPSIS.inScene2d(inputs)) {
            int ours = drawnBy(gesso).size();
            peer.frame();
            int inked = String.join("", strings(gesso)).replace(" ", "").length();
            assertThat(ours).isBetween(inked / 2, inked * 9 / 10);
            assertThat(labels(peer.root()).map(Label::getGlyphLayout))
                    .allMatch((GlyphLayout layout) -> layout.width <= Labels.ELLIPSIS.width() + 1);
        }
    }

    private List<Quad> drawnBy(GessoScene scene) {
        try (FramePacket packet = scene.nextPacket()) {
            return Quad.of(gpu.apply(packet).triangles());
        }
    }

    private static List<String> strings(GessoScene scene) {
        return texts(scene.ui().root()).map(text -> text.text().toString()).toList();
    }

    private static Stream<Text> texts(Node node) {
        Stream<Node> children = Stream.iterate(node.firstChild(), child -> child != null, Node::nextSibling);
        return Stream.concat(node.components(Text.class).stream(), children.flatMap(TextFairPlayTest::texts));
    }

    private static Stream<Label> labels(Actor actor) {
        if (actor instanceof Group group) {
            return Stream.of(group.getChildren().toArray(Actor[]::new)).flatMap(TextFairPlayTest::labels);
        }
        return actor instanceof Label label ? Stream.of(label) : Stream.empty();
    }
}

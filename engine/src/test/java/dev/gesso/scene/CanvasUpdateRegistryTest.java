package dev.gesso.scene;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gesso.testing.Stage;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class CanvasUpdateRegistryTest {
    private final Stage stage = new Stage();
    private final CanvasUpdateRegistry registry = stage.ui.updateRegistry();
    private final List<String> log = new ArrayList<>();
    private final Element outer = stage.screen.createChild("outer").add(new Element());
    private final Element inner = outer.node().createChild("inner").add(new Element());

    @Test
    void eachPhaseCoversItsQueueOnceWithLayoutShallowestFirst() {
        registry.registerForGraphicRebuild(inner);
        registry.registerForGraphicRebuild(inner);
        registry.registerForLayoutRebuild(inner);
        registry.registerForLayoutRebuild(outer);
        registry.registerForLayoutRebuild(inner);

        assertThat(stage.frame().layoutRebuilds()).isEqualTo(2);
        stage.frame();

        assertThat(String.join(", ", log))
                .isEqualTo("outer PRE_LAYOUT, inner PRE_LAYOUT, outer LAYOUT, inner LAYOUT, outer POST_LAYOUT, "
                        + "inner POST_LAYOUT, outer laid out, inner laid out, "
                        + "inner PRE_RENDER, inner LATE_PRE_RENDER, inner rendered");
    }

    @Test
    void layoutMayQueueGraphicsForThisUpdateAndLayoutForTheNext() {
        outer.action = () -> {
            registry.registerForGraphicRebuild(inner);
            registry.registerForLayoutRebuild(inner);
        };
        registry.registerForLayoutRebuild(outer);
        stage.frame();
        assertThat(log).contains("inner PRE_RENDER").doesNotContain("inner LAYOUT");
        stage.frame();
        assertThat(log).containsOnlyOnce("inner LAYOUT", "inner PRE_RENDER");
    }

    @Test
    void queuingDuringTheGraphicPhasesIsKept() {
        outer.action = () -> registry.registerForGraphicRebuild(inner);
        registry.registerForGraphicRebuild(outer);
        stage.frame();
        assertThat(log).doesNotContain("inner PRE_RENDER");
        stage.frame();
        assertThat(log).containsOnlyOnce("inner PRE_RENDER");
    }

    @Test
    void anElementThatThrowsStopsNoOther() {
        List<Problem> problems = stage.expectProblems();
        outer.action = () -> {
            throw new IllegalStateException("boom");
        };
        registry.registerForLayoutRebuild(outer);
        registry.registerForLayoutRebuild(inner);
        stage.frame();
        assertThat(log).contains("inner POST_LAYOUT");
        assertThat(problems).hasSize(3).allMatch(problem -> problem.nodePath().equals("/Canvas/outer"));
    }

    @Test
    void anElementDestroyedBeforeItsTurnIsSkipped() {
        outer.action = inner.node()::destroy;
        registry.registerForLayoutRebuild(outer);
        registry.registerForLayoutRebuild(inner);
        stage.frame();
        assertThat(log).isNotEmpty().allMatch(line -> line.startsWith("outer"));
    }

    @Test
    void aGraphicThatRegistersGetsBothGraphicPhasesOnce() {
        Graphic graphic = outer.node().add(new Graphic() {
            @Override
            public void rebuild(CanvasUpdate phase) {
                log.add(phase.name());
                super.rebuild(phase);
            }
        });
        registry.registerForGraphicRebuild(graphic);
        assertThat(stage.drawn()).hasSize(2);
        assertThat(log).containsExactly("PRE_RENDER", "LATE_PRE_RENDER");
    }

    private final class Element extends UIBehaviour implements CanvasElement {
        Runnable action = () -> {};

        @Override
        public void rebuild(CanvasUpdate phase) {
            log.add(node().name() + " " + phase);
            action.run();
        }

        @Override
        public void layoutComplete() {
            log.add(node().name() + " laid out");
        }

        @Override
        public void graphicUpdateComplete() {
            log.add(node().name() + " rendered");
        }
    }
}

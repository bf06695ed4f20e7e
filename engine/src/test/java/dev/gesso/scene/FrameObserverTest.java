package dev.gesso.scene;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gesso.graphic.Image;
import dev.gesso.testing.Stage;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class FrameObserverTest {
    private final Stage stage = new Stage();
    private final List<String> heard = new ArrayList<>();

    @Test
    void hearsAFrameInOrderUntilItIsRemoved() {
        Image recoloured = stage.addImage("recoloured");
        Image hidden = stage.addImage("hidden");
        stage.frame();
        FrameObserver observer = new Recorder();
        stage.ui.addObserver(observer);
        stage.ui.addObserver(observer);

        recoloured.setColor(0xFF0000FF);
        hidden.setColor(0xFF0000FF);
        hidden.node().setActive(false);
        stage.frame();
        stage.ui.removeObserver(observer);
        stage.addImage("unheard");
        stage.frame();

        assertThat(heard)
                .containsExactly("children of Canvas", "updating", "recoloured true false", "updated", "captured");
    }

    @Test
    void whatItChangesIsDrawnInTheSameFrameAndNotCounted() {
        stage.ui.addObserver(new FrameObserver() {
            @Override
            public void onUpdated() {
                stage.addImage("tool");
            }
        });

        FrameStatistics statistics = stage.checkedFrame();

        assertThat(stage.gpu.triangles()).hasSize(2);
        assertThat(statistics.meshRebuilds()).isZero();
        assertThat(statistics.materialRebuilds()).isZero();
    }

    @Test
    void oneThatThrowsIsReportedAndStopsNoOther() {
        List<Problem> problems = stage.expectProblems();
        stage.ui.addObserver(new FrameObserver() {
            @Override
            public void onUpdated() {
                throw new IllegalStateException("broken");
            }
        });
        stage.ui.addObserver(new Recorder());

        stage.frame();

        assertThat(problems)
                .singleElement()
                .extracting(Problem::message)
                .asString()
                .contains("broken");
        assertThat(heard).contains("updated");
    }

    @Test
    void whatChangesAfterLayoutIsPartOfTheFrameUntilTheObserverIsRemoved() {
        Image image = stage.addImage("image");
        stage.frame();
        UpdateObserver widen = () -> image.node().setWidth(image.node().width() + 1);
        stage.ui.addObserver(widen);
        assertThat(stage.ui.needsFrame()).isFalse();

        assertThat(stage.checkedFrame().meshRebuilds()).isOne();
        stage.ui.removeObserver(widen);
        assertThat(stage.frame().meshRebuilds()).isZero();
        assertThat(image.node().width()).isEqualTo(101);
    }

    @Test
    void oneThatAnotherRemovesHearsNoMore() {
        FrameObserver removed = new Recorder();
        stage.ui.addObserver(new FrameObserver() {
            @Override
            public void onUpdated() {
                stage.ui.removeObserver(removed);
            }
        });
        stage.ui.addObserver(removed);

        stage.frame();

        assertThat(heard).containsExactly("updating");
    }

    private final class Recorder implements FrameObserver {
        @Override
        public void onChildrenChanged(Node parent) {
            heard.add("children of " + parent.name());
        }

        @Override
        public void onUpdating() {
            heard.add("updating");
        }

        @Override
        public void onRebuild(Graphic graphic, boolean mesh, boolean material) {
            heard.add(graphic.node().name() + " " + mesh + " " + material);
        }

        @Override
        public void onUpdated() {
            heard.add("updated");
        }

        @Override
        public void onCaptured() {
            heard.add("captured");
        }
    }
}

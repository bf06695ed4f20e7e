package dev.gesso.scene;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gesso.Subscription;
import dev.gesso.layout.VerticalLayoutGroup;
import dev.gesso.testing.Stage;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class PipelineTest {
    private final Stage stage = new Stage();
    private final Ui ui = stage.ui;
    private final Node node = stage.screen.createChild("node");
    private final List<String> log = new ArrayList<>();

    @Test
    void everyWayToBeCalledHasItsPlaceWhateverOrderItWasAskedForIn() {
        Caller caller = node.add(new Caller());
        UpdatePhase[] phases = UpdatePhase.values();
        ui.updateRegistry().registerForGraphicRebuild(caller);
        ui.addObserver(() -> log.add("observer"));
        ui.updateRegistry().registerForLayoutRebuild(caller);
        ui.tickers().start(caller);
        ui.tweens().value(0, 1, 1, value -> log.add("tween"));
        ui.post(() -> log.add("task"));
        for (int i = phases.length - 1; i >= 0; i--) {
            job(phases[i]).schedule();
        }
        stage.frame();

        assertThat(String.join(" ", log))
                .isEqualTo("POSTED_TASKS task TIMERS TWEENS tween TICKERS ticker "
                        + "PRE_LAYOUT element:PRE_LAYOUT LAYOUT element:LAYOUT SCROLL POST_LAYOUT element:POST_LAYOUT "
                        + "CULLING HOVER OBSERVERS observer CONFINE REVEAL FOLLOW "
                        + "GRAPHICS element:PRE_RENDER element:LATE_PRE_RENDER ORDER");
    }

    @Test
    void layoutRunsASecondTimeOnlyAfterAPhaseThatReactsToIt() {
        job(UpdatePhase.LAYOUT).scheduleInEveryUpdate();
        stage.frame();
        job(UpdatePhase.HOVER).schedule();
        stage.frame();
        assertThat(log).containsExactly("LAYOUT", "LAYOUT", "HOVER", "LAYOUT");
    }

    @ParameterizedTest
    @EnumSource(UpdatePhase.class)
    void aJobInAnyPhaseAsksForOneFrameAndTheRegistryKnowsThePhase(UpdatePhase phase) {
        CanvasUpdateRegistry registry = ui.updateRegistry();
        stage.frame();
        new Job(node, phase, () -> log.add(registry.isRebuildingLayout() + " " + registry.isRebuildingGraphics()))
                .schedule();
        assertThat(ui.needsFrame()).isTrue();
        stage.frame();

        boolean inLayout = phase.name().endsWith("LAYOUT") || phase == UpdatePhase.SCROLL;
        assertThat(log).containsExactly(inLayout + " " + (phase == UpdatePhase.GRAPHICS));
        assertThat(registry.isRebuildingLayout() || registry.isRebuildingGraphics())
                .isFalse();
        assertThat(ui.needsFrame()).isFalse();
    }

    @ParameterizedTest
    @EnumSource(names = {"SCROLL", "CONFINE", "REVEAL", "FOLLOW"})
    void somePhasesWaitOutAMinimisedWindowWithoutAskingForFrames(UpdatePhase phase) {
        ui.setScreenSize(0, 0);
        job(phase).schedule();
        stage.frame();
        assertThat(log).isEmpty();
        assertThat(ui.needsFrame()).isFalse();

        ui.setScreenSize(800, 600);
        stage.frame();
        assertThat(log).containsExactly(phase.name());
    }

    @Test
    void whatIsAddedToAGroupDuringLayoutIsPlacedBeforePostLayout() {
        node.setSize(300, 300).add(new VerticalLayoutGroup()).setChildControlSize(true, true);
        stage.frame();
        new Job(node, UpdatePhase.SCROLL, () -> {
                    Node child = node.createChild("child");
                    new Job(node, UpdatePhase.POST_LAYOUT, () -> log.add("width " + child.width())).schedule();
                })
                .schedule();
        stage.frame();
        assertThat(log).containsExactly("width 300.0");
        assertThat(ui.needsFrame()).isFalse();
    }

    @Test
    void anIdleUpdateIsChargedNoTime() {
        ui.addObserver(() -> {});
        stage.addImage("image");
        stage.frame();
        ui.update(1);
        FrameStatistics idle = ui.statistics();
        assertThat(List.of(
                        idle.tweenNanos(),
                        idle.layoutNanos(),
                        idle.cullingNanos(),
                        idle.graphicsNanos(),
                        idle.orderNanos()))
                .containsOnly(0L);
    }

    @Test
    void anObserversOldSubscriptionDoesNotCancelItsNewOne() {
        UpdateObserver observer = () -> log.add("told");
        Subscription old = ui.addObserver(observer);
        ui.addObserver(observer);
        stage.frame();
        old.cancel();
        stage.frame();
        assertThat(log).hasSize(1);

        ui.addObserver(observer);
        old.cancel();
        stage.frame();
        assertThat(log).hasSize(2);
    }

    private Job job(UpdatePhase phase) {
        return new Job(node, phase, () -> log.add(phase.name()));
    }

    private final class Caller extends UIBehaviour implements CanvasElement, Ticker {
        @Override
        public void rebuild(CanvasUpdate phase) {
            log.add("element:" + phase);
        }

        @Override
        public boolean tick(float seconds) {
            log.add("ticker");
            return false;
        }
    }
}

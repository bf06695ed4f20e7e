package dev.gesso.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import com.sun.management.ThreadMXBean;
import dev.gesso.Subscription;
import dev.gesso.testing.Stage;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class JobTest {
    private final Stage stage = new Stage();
    private final Ui ui = stage.ui;
    private final Node node = stage.screen.createChild("owner");
    private final List<String> log = new ArrayList<>();

    @BeforeEach
    void settle() {
        stage.frame();
    }

    @Test
    void runLaterRunsOnceInTheNextUpdateEvenWhileTimeStandsStill() {
        ui.setTimeScale(0);
        ui.runLater(node, () -> {
            log.add("first");
            ui.runLater(node, note("second"));
        });
        assertThat(ui.needsFrame()).isTrue();
        ui.update(0);
        assertThat(log).containsExactly("first");
        ui.update(0);
        ui.update(0);
        assertThat(log).containsExactly("first", "second");
        assertThat(ui.needsFrame()).isFalse();
    }

    @ParameterizedTest
    @ValueSource(ints = {24, 60, 100, 144})
    void aTimerIsNotAFrameLateThroughRounding(int framesPerSecond) {
        ui.runAfter(node, 1, note("rang"));
        updates(framesPerSecond - 1, 1f / framesPerSecond);
        assertThat(log).isEmpty();
        assertThat(ui.isAnimating()).isTrue();
        ui.update(1f / framesPerSecond);
        assertThat(log).containsExactly("rang");
        assertThat(ui.isAnimating()).isFalse();
    }

    @Test
    void aTimerThatIsWaitingIsChargedNoTime() {
        ui.runAfter(node, 1, note("rang"));
        assertThat(stage.frame().tweenNanos()).isZero();
    }

    @Test
    void timersRunByDueTimeAndEqualsInTheOrderTheyWereScheduled() {
        Job moved = ui.runAfter(node, 1, note("scheduled again"));
        ui.runAfter(node, 2, note("late"));
        ui.runAfter(node, 1, note("a"));
        ui.runAfter(node, 1, note("b")).setIgnoreTimeScale(true);
        ui.runLater(node, note("soon"));
        moved.scheduleAfter(1);
        ui.update(5);
        assertThat(log).containsExactly("soon", "a", "b", "scheduled again", "late");
    }

    @Test
    void theTimeScaleSlowsAndPausesOnlyTheTimersThatHeedIt() {
        ui.setTimeScale(0.5f);
        ui.runAfter(node, 1, note("game"));
        ui.runAfter(node, 1, note("real")).setIgnoreTimeScale(true);
        ui.update(1);
        assertThat(log).containsExactly("real");

        ui.setTimeScale(0);
        ui.update(100);
        assertThat(ui.needsFrame()).isFalse();
        ui.setTimeScale(2);
        assertThat(ui.needsFrame()).isTrue();
        ui.update(0.2f);
        assertThat(log).containsExactly("real");
        ui.update(0.05f);
        assertThat(log).containsExactly("real", "game");
    }

    @Test
    void aTimerKeepsWhatItHasLeftWhenItChangesClocks() {
        ui.setTimeScale(0.5f);
        Job job = ui.runAfter(node, 2, note("rang"));
        ui.update(2);
        assertThat(job.setIgnoreTimeScale(true).ignoresTimeScale()).isTrue();
        ui.update(0.75f);
        assertThat(log).isEmpty();
        ui.update(0.25f);
        assertThat(log).containsExactly("rang");
    }

    @Test
    void aRepeatKeepsItsBeatAndASlowFrameBringsOneRun() {
        Subscription clock = ui.runEvery(node, 1, note("tick"));
        updates(334, 0.3f);
        assertThat(log).hasSize(100);
        ui.update(50);
        ui.update(0.1f);
        assertThat(log).hasSize(101);
        clock.cancel();
        clock.cancel();
        ui.update(50);
        assertThat(log).hasSize(101);
        assertThat(ui.needsFrame()).isFalse();
    }

    @Test
    void onAnInactiveNodeATimerRunsAndARepeatWaits() {
        ui.runAfter(node, 1, note("once"));
        ui.runEvery(node, 1, note("repeat"));
        node.setActive(false);
        updates(3, 1);
        stage.frame();
        assertThat(log).containsExactly("once");
        assertThat(ui.needsFrame()).isFalse();

        node.setActive(true);
        ui.update(0);
        assertThat(log).containsExactly("once", "repeat");
    }

    @Test
    void aJobEndsWithItsNodeOrItsComponent() {
        UIBehaviour component = stage.screen.add(new UIBehaviour() {});
        Job ofComponent = new Job(component, UpdatePhase.TIMERS, note("component")).scheduleAfter(1);
        Job ofNode = ui.runEvery(node, 1, note("node"));
        component.setEnabled(false);
        node.destroy();
        assertThat(ui.isAnimating()).isFalse();
        ui.update(0);
        component.setEnabled(true);
        ui.update(2);

        assertThat(log).isEmpty();
        assertThat(List.of(ofComponent, ofNode)).noneMatch(Job::isScheduled);
        assertThat(ui.pipeline.jobs.phases).isZero();
    }

    @Test
    void aJobCanCancelOrPutOffThoseThatAreDueWithIt() {
        List<Job> jobs = new ArrayList<>();
        jobs.add(ui.runEvery(node, 1, () -> {
            jobs.get(0).cancel();
            jobs.get(1).cancel();
            jobs.get(2).scheduleAfter(1);
        }));
        for (String name : List.of("cancelled", "put off", "spared")) {
            jobs.add(ui.runAfter(node, 1, note(name)));
        }
        ui.update(1);
        assertThat(log).containsExactly("spared");
        updates(3, 1);
        assertThat(log).containsExactly("spared", "put off");
    }

    @Test
    void aJobThatThrowsIsReportedAndStopsNothing() {
        List<Problem> problems = stage.expectProblems();
        ui.runEvery(node, 1, () -> {
            throw new IllegalStateException("boom");
        });
        ui.runEvery(node, 1, note("tick"));
        updates(2, 1);
        assertThat(log).hasSize(2);
        assertThat(problems).hasSize(2).allSatisfy(problem -> {
            assertThat(problem.nodePath()).isEqualTo("/Canvas/owner");
            assertThat(problem.message()).contains("TIMERS", "boom");
        });
    }

    @Test
    void aJobOfEveryUpdateAsksForNoFrame() {
        new Job(node, UpdatePhase.FOLLOW, note("followed")).scheduleInEveryUpdate();
        assertThat(ui.needsFrame()).isFalse();
        updates(2, 0);
        assertThat(log).hasSize(2);
    }

    @Test
    void badArgumentsAreRefusedAndLeaveTheJobAsItWas() {
        Job job = ui.runAfter(node, 1, note("rang"));
        assertThatIllegalArgumentException().isThrownBy(() -> job.scheduleAfter(Float.NaN));
        assertThatIllegalArgumentException().isThrownBy(() -> job.scheduleRepeating(-1, 1));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> ui.runEvery(node, 0, note("never")))
                .withMessageContaining("interval");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> ui.runLater(new Ui().root(), note("never")))
                .withMessageContaining("another Ui");
        updates(3, 1);
        assertThat(log).containsExactly("rang");
    }

    @Test
    void schedulingJobsAndRestartingATweenAllocateNothing() {
        int[] runs = {0};
        Job first = new Job(node, UpdatePhase.TIMERS, () -> runs[0]++);
        Job second = new Job(node, UpdatePhase.TIMERS, () -> runs[0]++);
        var tween = ui.tweens().value(node, 0, 1, 1, value -> {});
        tween.onComplete(() -> runs[0]++);
        ThreadMXBean threads = ManagementFactory.getPlatformMXBean(ThreadMXBean.class);
        long allocated = -1;
        for (int round = 0; round < 100 && allocated != 0; round++) {
            runs[0] = 0;
            long before = threads.getCurrentThreadAllocatedBytes();
            for (int frame = 0; frame < 100; frame++) {
                first.scheduleAfter(1);
                second.schedule();
                tween.restart();
                ui.update(1);
            }
            allocated = threads.getCurrentThreadAllocatedBytes() - before;
        }
        assertThat(allocated).isZero();
        assertThat(runs[0]).isEqualTo(300);
    }

    @Test
    void manyJobsThatAreDueTogetherRunInOrderAndAllocateNothing() {
        int[] next = {0};
        Job[] jobs = new Job[100];
        for (int i = 0; i < jobs.length; i++) {
            int turn = jobs.length - 1 - i;
            jobs[i] = new Job(node, UpdatePhase.TIMERS, () -> next[0] += next[0] == turn ? 1 : 0);
        }
        ThreadMXBean threads = ManagementFactory.getPlatformMXBean(ThreadMXBean.class);
        long allocated = -1;
        for (int round = 0; round < 20 && allocated != 0; round++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            next[0] = 0;
            for (int i = 0; i < jobs.length; i++) {
                jobs[i].scheduleAfter(jobs.length - i);
            }
            ui.update(jobs.length);
            allocated = threads.getCurrentThreadAllocatedBytes() - before;
            assertThat(next[0]).isEqualTo(jobs.length);
        }
        assertThat(allocated).isZero();
    }

    private Runnable note(String text) {
        return () -> log.add(text);
    }

    private void updates(int count, float seconds) {
        for (int i = 0; i < count; i++) {
            ui.update(seconds);
        }
    }
}

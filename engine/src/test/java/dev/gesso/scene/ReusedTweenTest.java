package dev.gesso.scene;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gesso.Subscription;
import dev.gesso.animation.Easing;
import dev.gesso.animation.Tween;
import dev.gesso.testing.Stage;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector2f;
import org.junit.jupiter.api.Test;

class ReusedTweenTest {
    private final Stage stage = new Stage();
    private final Ui ui = stage.ui;
    private final Node node = stage.screen.createChild("node");
    private final List<Object> log = new ArrayList<>();

    @Test
    void aRestartPlaysOnceFromTheBeginningWhetherItWasRunningCancelledOrComplete() {
        Tween tween = ui.tweens().value(node, 0, 8, 4, log::add).setEasing(Easing.LINEAR);
        ui.update(1);
        tween.restart().restart();
        ui.update(1);
        tween.cancel();
        tween.restart();
        ui.update(4);
        ui.update(1);
        tween.restart().setDuration(2);
        ui.update(1);
        assertThat(log).containsExactly(2f, 2f, 8f, 4f);
    }

    @Test
    void aRestartedMoveSetsOffFromWhereItsNodeIsAndReplacesLaterMoves() {
        Tween right = ui.tweens().move(node, 100, 0, 2).setEasing(Easing.LINEAR);
        Tween delayed = ui.tweens().move(node, 0, 50, 2).setDelay(5);
        ui.update(1);
        right.restart();
        ui.update(1);
        assertThat(node.anchoredPosition(new Vector2f())).isEqualTo(new Vector2f(75, 0));
        assertThat(delayed.isRunning()).isFalse();

        ui.tweens().move(node, 0, 0, 2);
        ui.update(0.5f);
        assertThat(right.isRunning()).isFalse();
    }

    @Test
    void completionsAddUpInOrderAndCanBeCancelled() {
        Tween tween = ui.tweens().move(node, 1, 1, 1);
        tween.onComplete(() -> log.add("first"));
        Subscription second = tween.onComplete(() -> log.add("second"));
        tween.onComplete(() -> log.add("third"));
        second.cancel();
        ui.update(1);
        tween.onComplete(() -> log.add("late"));
        assertThat(log).containsExactly("first", "third", "late");
    }

    @Test
    void aCompletionThatThrowsStopsNoOther() {
        List<Problem> problems = stage.expectProblems();
        Tween tween = ui.tweens().move(node, 1, 1, 1);
        tween.onComplete(() -> {
            throw new IllegalStateException("boom");
        });
        tween.onComplete(() -> log.add("second"));
        ui.update(1);
        assertThat(log).containsExactly("second");
        assertThat(problems).singleElement().extracting(Problem::nodePath).isEqualTo("/Canvas/node");
    }

    @Test
    void aCompletionCanRestartItsOwnTween() {
        Tween tween = ui.tweens().value(node, 0, 1, 1, value -> {});
        tween.onComplete(() -> {
            log.add(ui.time());
            tween.restart();
        });
        for (int i = 0; i < 5; i++) {
            ui.update(0.5f);
        }
        assertThat(log).containsExactly(1.0, 2.0);
        assertThat(tween.isRunning()).isTrue();
    }

    @Test
    void aTweenThatAnotherRestartsWaitsForTheNextUpdateAsANewOneDoes() {
        Tween first = ui.tweens().value(node, 0, 1, 1, value -> {});
        Tween second = ui.tweens().value(node, 0, 8, 4, log::add).setEasing(Easing.LINEAR);
        first.onComplete(second::restart);
        ui.update(1);
        assertThat(log).isEmpty();
        ui.update(1);
        assertThat(log).containsExactly(2f);
    }

    @Test
    void aTweenThatItsLastStepRestartsIsNoLongerAtItsEnd() {
        Tween[] tween = new Tween[1];
        tween[0] = ui.tweens().value(node, 0, 1, 1, value -> tween[0].restart());
        ui.update(1);
        tween[0].onComplete(() -> log.add("complete"));
        assertThat(tween[0].isRunning()).isTrue();
        assertThat(log).isEmpty();
    }

    @Test
    void aCompletionCanCancelALaterOneAndAddOneThatRunsOnce() {
        Tween tween = ui.tweens().move(node, 1, 1, 1);
        List<Subscription> later = new ArrayList<>();
        tween.onComplete(() -> {
            later.get(0).cancel();
            tween.onComplete(() -> log.add("added"));
        });
        later.add(tween.onComplete(() -> log.add("cancelled")));
        ui.update(1);
        assertThat(log).containsExactly("added");
    }

    @Test
    void gettersReturnWhatWasSet() {
        Tween tween = ui.tweens().move(node, 1, 1, 2).setEasing(Easing.BACK_OUT);
        tween.setDelay(3).setRepeat(4, true).setIgnoreTimeScale(true);
        assertThat(List.<Object>of(tween.duration(), tween.easing(), tween.delay(), tween.repeatCount()))
                .containsExactly(2f, Easing.BACK_OUT, 3f, 4);
        assertThat(tween.isBackAndForth() && tween.ignoresTimeScale()).isTrue();
    }
}

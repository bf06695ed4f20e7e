package dev.gesso.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.gesso.animation.Easing;
import dev.gesso.animation.Tween;
import dev.gesso.graphic.Image;
import dev.gesso.testing.Garbage;
import dev.gesso.testing.Stage;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TweensTest {
    private final Stage stage = new Stage();
    private final Ui ui = stage.ui;
    private final Tweens tweens = ui.tweens();
    private final Image image = stage.addImage("image");
    private final Node node = image.node();
    private final CanvasRenderer renderer = image.canvasRenderer();
    private final List<Float> values = new ArrayList<>();

    @BeforeEach
    void settle() {
        stage.frame();
    }

    @ParameterizedTest
    @ValueSource(floats = {0, 0.5f})
    void endlessTweensOfAHiddenNodeReplaceEachOther(float delay) {
        node.setActive(false);
        List<Tween> started = new ArrayList<>();
        for (int i = 0; i < 10_000; i++) {
            started.add(tweens.rotate(node, i, 1).setDelay(delay).setRepeat(Tween.FOREVER, false));
            if (i % 1000 == 0) {
                ui.update(1);
            }
        }
        ui.update(1);

        assertThat(started).filteredOn(Tween::isRunning).containsExactly(started.get(9_999));
        WeakReference<Tween> replaced = new WeakReference<>(started.get(9_998));
        started.clear();
        assertThat(Garbage.isCollected(replaced)).isTrue();
    }

    @Test
    void aSequenceOfEndlessTweensWaitsWholeForItsNode() {
        node.setActive(false);
        Tween first = tweens.rotate(node, 1, 1).setRepeat(Tween.FOREVER, false);
        Tween second = tweens.rotate(node, 2, 1).setDelay(3).setRepeat(Tween.FOREVER, false);
        ui.update(10);
        node.setActive(true);

        ui.update(2);
        assertThat(first.isRunning()).isTrue();
        ui.update(2);
        assertThat(first.isRunning()).isFalse();
        assertThat(second.isRunning()).isTrue();
    }

    @Test
    void aWaitingTweenKeepsNoneThatWasCancelledBeforeIt() {
        WeakReference<Tween> cancelled =
                new WeakReference<>(tweens.rotate(node, 1, 1).setDelay(60));
        Tween waiting = tweens.rotate(node, 2, 1).setDelay(60);
        cancelled.get().cancel();
        ui.update(0);

        assertThat(Garbage.isCollected(cancelled)).isTrue();
        assertThat(waiting.isRunning()).isTrue();
    }

    @Test
    void aCrossFadeIsLinearAndRebuildsNothing() {
        image.crossFadeColor(0x00FF0000, 1, false);
        ui.update(0.25f);
        assertThat(renderer.color()).isEqualTo(0xBFFFBFBF);
        assertThat(ui.statistics().meshRebuilds() + ui.statistics().materialRebuilds())
                .isZero();
        ui.update(5);
        assertThat(renderer.color()).isEqualTo(0x00FF0000);
        assertThat(image.color()).isEqualTo(0xFFFFFFFF);
    }

    @Test
    void aCrossFadeTouchesOnlyTheChannelsItWasGiven() {
        renderer.setAlpha(0.3f);
        image.crossFadeColor(0x11223344, 0, false, false, true);
        assertThat(renderer.color() >>> 8).isEqualTo(0x112233);
        assertThat(renderer.alpha()).isEqualTo(0.3f);
        image.crossFadeAlpha(1, 0, false);
        assertThat(renderer.color()).isEqualTo(0x112233FF);
    }

    @Test
    void aNewFadeTakesOverFromWhereTheOldOneIs() {
        Tween old = image.crossFadeAlpha(0, 1, false);
        old.onComplete(() -> values.add(0f));
        ui.update(0.5f);
        image.crossFadeAlpha(1, 1, false);
        ui.update(0.5f);
        assertThat(renderer.alpha()).isEqualTo(0.75f);
        assertThat(old.isRunning()).isFalse();
        assertThat(values).isEmpty();
    }

    @Test
    void anInactiveGraphicJumpsToTheEnd() {
        node.setActive(false);
        image.crossFadeAlpha(0, 9, false);
        assertThat(renderer.alpha()).isZero();
    }

    @Test
    void theTimeScalePausesAllButTweensThatIgnoreIt() {
        ui.setTimeScale(0);
        tweens.move(node, 10, 10, 1);
        assertThat(ui.needsFrame()).isFalse();
        image.crossFadeAlpha(0, 1, true);
        assertThat(ui.needsFrame()).isTrue();
        ui.update(0.5f);
        assertThat(renderer.alpha()).isEqualTo(0.5f);
        assertThat(node.anchoredPosition(new Vector2f()).x).isZero();
    }

    @Test
    void nodesMoveScaleAndTurnAtOnceAndLandExactly() {
        tweens.move(node, 0.1f, 80, 1).setEasing(Easing.QUAD_IN);
        tweens.scale(node, 3, 3, 1).setEasing(Easing.LINEAR);
        tweens.rotate(node, 2, 1).setEasing(Easing.LINEAR);
        ui.update(0.5f);
        assertThat(node.anchoredPosition(new Vector2f()).y).isEqualTo(20);
        assertThat(node.localScale(new Vector3f())).isEqualTo(new Vector3f(2, 2, 1));
        assertThat(node.rotationZ()).isCloseTo(1, within(1e-6f));
        ui.update(0.5f);
        assertThat(node.anchoredPosition(new Vector2f())).isEqualTo(new Vector2f(0.1f, 80));
        assertThat(ui.statistics().meshRebuilds()).isZero();
    }

    @Test
    void delayRepeatAndCompletionFollowTheClock() {
        tweens.value(0, 8, 1, values::add)
                .setEasing(Easing.LINEAR)
                .setDelay(1)
                .setRepeat(1, true)
                .onComplete(() -> tweens.value(100, 200, 0, values::add));
        for (int step = 0; step < 6; step++) {
            ui.update(0.75f);
        }
        assertThat(values).containsExactly(4f, 6f, 0f, 200f);
    }

    @Test
    void delaysSequenceTheTweensOfOneProperty() {
        tweens.move(node, 10, 0, 1);
        tweens.move(node, 10, 20, 1).setEasing(Easing.LINEAR).setDelay(1);
        ui.update(0.75f);
        ui.update(0.75f);
        assertThat(node.anchoredPosition(new Vector2f())).isEqualTo(new Vector2f(10, 10));
    }

    @Test
    void turnsGoOnPastAHalfTurn() {
        node.setRotationZ(4);
        tweens.rotate(node, 5, 1).setEasing(Easing.LINEAR);
        ui.update(0.5f);
        assertThat(node.rotationZ()).isEqualTo(4.5f);
    }

    @Test
    void aFadeThatIsOverAtOnceStillCompletes() {
        image.crossFadeAlpha(0, 0, false).onComplete(node::destroy);
        assertThat(node.isDestroyed()).isTrue();
    }

    @Test
    void anEndlessTweenRestsWhileItsNodeIsInactive() {
        Tween spin = tweens.rotate(node, 6, 1).setRepeat(Tween.FOREVER, false);
        node.setActive(false);
        stage.frame();
        assertThat(ui.needsFrame()).isFalse();
        assertThat(node.rotationZ()).isZero();
        node.destroy();
        spin.complete();
        assertThat(spin.isRunning()).isFalse();
    }

    @Test
    void aTweenEndsWithItsNodeOrItsFirstFailure() {
        List<Problem> problems = stage.expectProblems();
        tweens.value(node, 0, 1, 1, values::add).setRepeat(Tween.FOREVER, false);
        tweens.value(stage.screen, 0, 1, 1, value -> stage.screen.setPivot(value, value));
        node.destroy();
        stage.frame();
        stage.frame();
        assertThat(values).isEmpty();
        assertThat(problems).singleElement().extracting(Problem::nodePath).isEqualTo("/Canvas");
        assertThat(ui.needsFrame()).isFalse();
    }

    @Test
    void theUiNeedsAFrameExactlyWhileSomethingIsPending() {
        List<Runnable> changes = List.of(
                () -> image.setColor(1),
                () -> renderer.setAlpha(0.5f),
                () -> node.setAnchoredPosition(1, 1),
                () -> ui.setScreenSize(640, 480),
                () -> stage.canvas.setSortingOrder(3),
                () -> tweens.fade(node.add(new CanvasGroup()), 0, 0.01f),
                () -> node.setActive(false));
        for (Runnable change : changes) {
            assertThat(ui.needsFrame()).isFalse();
            change.run();
            assertThat(ui.needsFrame()).isTrue();
            ui.update(1);
            assertThat(ui.needsFrame()).isTrue();
            stage.gpu.capture(ui);
        }
    }

    @Test
    void badArgumentsFailAtTheCall() {
        assertThatThrownBy(() -> tweens.move(node, Float.NaN, 0, 1)).hasMessageContaining("NaN");
        assertThatThrownBy(() -> tweens.rotate(node, 1, -1)).hasMessageContaining("duration");
        assertThatThrownBy(() -> new Ui().tweens().scale(node, 1, 1, 1)).hasMessageContaining("another Ui");
    }
}

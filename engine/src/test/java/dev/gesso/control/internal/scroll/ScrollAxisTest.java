package dev.gesso.control.internal.scroll;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;

/** A view of 100 over content of 1,000. */
class ScrollAxisTest {
    private final ScrollAxis.Feel feel = new ScrollAxis.Feel();
    private final ScrollAxis axis = newAxis();

    @Test
    void aJumpStaysInRangeUnlessThereAreNoEdges() {
        assertThat(axis.jumpTo(5000)).isTrue();
        assertThat(axis.position()).isEqualTo(900);
        assertThat(axis.share()).isEqualTo(1);
        assertThat(axis.visibleShare()).isEqualTo(0.1);
        assertThat(axis.jumpTo(6000)).isFalse();

        feel.bounded = false;
        axis.jumpTo(-70);
        assertThat(axis.position()).isEqualTo(-70);
    }

    @Test
    void aGoalFollowsTheRangeUntilItIsDropped() {
        axis.setGoal(0.5, true);
        assertThat(axis.position()).isEqualTo(450);
        axis.resize(100, 2100);
        axis.pursueGoal();
        assertThat(axis.position()).isEqualTo(1000);

        axis.dropGoal();
        axis.resize(100, 4100);
        axis.pursueGoal();
        assertThat(axis.position()).isEqualTo(1000);
    }

    @Test
    void onlyAViewAtItsEndSticksToIt() {
        axis.sticksToEnd = true;
        axis.jumpTo(900);
        axis.resize(100, 1200);
        assertThat(axis.position()).isEqualTo(1100);

        axis.jumpTo(1000);
        axis.resize(100, 1500);
        assertThat(axis.position()).isEqualTo(1000);
    }

    @Test
    void revealingMovesAsLittleAsLeavesTheMargin() {
        axis.reveal(300, 320, 5);
        assertThat(axis.position()).isEqualTo(225);
        assertThat(axis.wouldReveal(10, 30, 5)).isFalse();
        assertThat(axis.wouldReveal(0, 30, 5)).isTrue();
        axis.reveal(200, 220, 5);
        assertThat(axis.position()).isEqualTo(195);
        axis.reveal(500, 800, 5);
        assertThat(axis.position()).isEqualTo(500);
    }

    @Test
    void aDragPastTheEdgeStretchesAndCanBeCaughtWithoutAJump() {
        axis.grab();
        axis.drag(-100);
        assertThat(axis.position()).isCloseTo(-100 * 55 / 155.0, within(1e-9));
        axis.held = false;
        axis.tick(0.05);
        double bouncing = axis.position();
        assertThat(bouncing).isBetween(-35.0, -1.0);

        axis.grab();
        axis.drag(0);
        assertThat(axis.position()).isCloseTo(bouncing, within(1e-9));
        axis.held = false;
        assertThat(axis.tick(5)).isFalse();
        assertThat(axis.position()).isZero();
    }

    @Test
    void aBounceIsTheSameAtAnyFrameRate() {
        ScrollAxis other = newAxis();
        for (ScrollAxis each : new ScrollAxis[] {axis, other}) {
            each.grab();
            each.drag(-100);
            each.held = false;
        }
        axis.tick(0.1);
        for (int i = 0; i < 10; i++) {
            other.tick(0.01);
        }
        assertThat(other.position()).isNegative().isCloseTo(axis.position(), within(1e-9));
    }

    @Test
    void coastingSlowsByTheDecelerationRateAndStopsAtAHardEdge() {
        feel.elastic = false;
        feel.decelerationRate = 0.5f;
        axis.velocity = 1600;
        assertThat(axis.tick(1)).isTrue();
        assertThat(axis.velocity).isEqualTo(800);
        assertThat(axis.position()).isEqualTo(800);
        assertThat(axis.tick(1)).isFalse();
        assertThat(axis.position()).isEqualTo(900);
    }

    @Test
    void aShiftDuringADragIsNoMotion() {
        axis.grab();
        axis.shift(500);
        axis.resize(100, 1500);
        axis.tick(0.01);
        assertThat(axis.velocity).isZero();
        axis.drag(10);
        assertThat(axis.position()).isEqualTo(510);
    }

    private ScrollAxis newAxis() {
        ScrollAxis made = new ScrollAxis(feel);
        made.resize(100, 1000);
        return made;
    }
}

package dev.gesso.scene;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gesso.testing.Stage;
import java.util.List;
import java.util.function.IntPredicate;
import org.junit.jupiter.api.Test;

class TickersTest {
    private final Stage stage = new Stage();

    @Test
    void aTickerRunsOnceAnUpdateUntilItDeclinesAndThenNeedsNoFrames() {
        Counter counter = start(ticks -> ticks < 3);
        stage.ui.tickers().start(counter);
        stage.frame();
        assertThat(stage.ui.needsFrame()).isTrue();
        frames(5);
        assertThat(counter.ticks).isEqualTo(3);
        assertThat(stage.ui.needsFrame()).isFalse();
    }

    @Test
    void oneThatIsDisabledOrThrowsStopsAndTheOthersGoOn() {
        List<Problem> problems = stage.expectProblems();
        Counter broken = start(ticks -> {
            throw new IllegalStateException("broken");
        });
        Counter disabled = start(ticks -> true);
        Counter steady = start(ticks -> true);
        disabled.setEnabled(false);
        frames(3);
        assertThat(List.of(broken.ticks, disabled.ticks, steady.ticks)).containsExactly(1, 0, 3);
        assertThat(problems).hasSize(1);
    }

    private void frames(int count) {
        for (int i = 0; i < count; i++) {
            stage.frame();
        }
    }

    private Counter start(IntPredicate goesOn) {
        Counter counter = stage.screen.add(new Counter(goesOn));
        stage.ui.tickers().start(counter);
        return counter;
    }

    private static final class Counter extends UIBehaviour implements Ticker {
        private final IntPredicate goesOn;
        int ticks;

        Counter(IntPredicate goesOn) {
            this.goesOn = goesOn;
        }

        @Override
        public boolean tick(float seconds) {
            return goesOn.test(++ticks);
        }
    }
}

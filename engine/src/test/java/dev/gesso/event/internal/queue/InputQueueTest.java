package dev.gesso.event.internal.queue;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.gesso.scene.Problem;
import dev.gesso.testing.Stage;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class InputQueueTest {
    private final Stage stage = new Stage();
    private final List<String> log = new ArrayList<>();
    private final InputQueue queue = new InputQueue(stage.ui, () -> log.add("before"), () -> stage.screen);

    @Test
    void anInputFromAHandlerWaitsAndIsNotConsumed() {
        boolean consumed = queue.deliver(
                (id, x, y) -> {
                    log.add("inner consumed: " + queue.deliver(this::note, 2, 3, 4));
                    return note(id, x, y);
                },
                1,
                0,
                0);
        assertThat(consumed).isTrue();
        assertThat(log).containsExactly("before", "inner consumed: false", "1 at 0.0, 0.0", "before", "2 at 3.0, 4.0");
    }

    @Test
    void aLoopIsCutAndReportedOnce() {
        List<Problem> problems = stage.expectProblems();
        queue.deliver(this::repeat, 0, 0, 0);
        stage.frame();
        assertThat(log).hasSizeBetween(1024, 1030);
        assertThat(problems)
                .singleElement()
                .extracting(Problem::message)
                .asString()
                .contains("keep giving more input");
    }

    @Test
    void theNextInputRunsAfterOneHasThrown() {
        InputQueue.Input failing = (id, x, y) -> {
            throw new IllegalStateException();
        };
        assertThatIllegalStateException().isThrownBy(() -> queue.deliver(failing, 0, 0, 0));
        assertThat(queue.deliver(this::note, 1, 0, 0)).isTrue();
    }

    @Test
    void aClosedUiIgnoresInput() {
        stage.ui.close();
        assertThat(queue.deliver(this::note, 1, 0, 0)).isFalse();
        assertThat(log).containsExactly("before");
    }

    private boolean note(int id, float x, float y) {
        return log.add(id + " at " + x + ", " + y);
    }

    private boolean repeat(int id, float x, float y) {
        return queue.deliver(this::repeat, id, x, y);
    }
}

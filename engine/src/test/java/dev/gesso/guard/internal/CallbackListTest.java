package dev.gesso.guard.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gesso.Subscription;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class CallbackListTest {
    private final CallbackList<Consumer<String>> list = new CallbackList<>();
    private final List<String> log = new ArrayList<>();
    private final LoopGuard loops = new LoopGuard((subject, loop, cause) -> log.add("cut"));

    @Test
    void aRoundSkipsWhatIsCancelledInItAndLeavesWhatIsAddedForTheNext() {
        List<Subscription> subscriptions = new ArrayList<>();
        subscriptions.add(list.add(word -> {
            subscriptions.forEach(Subscription::cancel);
            list.add(next -> log.add("added " + next));
        }));
        subscriptions.add(list.add(word -> log.add("cancelled " + word)));
        list.add(word -> log.add("kept " + word));

        list.forEach("one", Consumer::accept);
        list.forEach("two", Consumer::accept);

        assertThat(log).containsExactly("kept one", "kept two", "added two");
    }

    @Test
    void cancelledEntriesDoNotPileUp() {
        list.add(log::add);
        IntStream.range(0, 1000).forEach(i -> list.add(log::add).cancel());

        assertThat(list.entries()).hasSize(1);
    }

    @Test
    void aGuardedCallbackThatThrowsStopsNoOther() {
        list.add(word -> {
            throw new IllegalStateException("failed");
        });
        list.add(log::add);

        callGuarded("word");

        assertThat(log).containsExactly("word failed", "word");
    }

    @Test
    void aGuardedCallbackThatSetsItselfOffIsCutOnce() {
        list.add(this::callGuarded);

        callGuarded("word");

        assertThat(log).containsExactly("cut");
    }

    private void callGuarded(String word) {
        list.callGuarded(
                loops,
                word,
                Consumer::accept,
                (callback, subject, failure) -> log.add(subject + " " + failure.getMessage()));
    }
}

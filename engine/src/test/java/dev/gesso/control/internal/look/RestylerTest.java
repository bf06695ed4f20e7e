package dev.gesso.control.internal.look;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gesso.Subscription;
import dev.gesso.scene.Node;
import dev.gesso.scene.Problem;
import dev.gesso.testing.Stage;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The themes here are strings. */
class RestylerTest {
    private final Stage stage = new Stage();
    private final Restyler<String> restyler = new Restyler<>(stage.ui, "dark");
    private final Node first = stage.screen.createChild("first");
    private final Node second = stage.screen.createChild("second");
    private final List<String> log = new ArrayList<>();

    @Test
    void bindingsRunAtOnceAndThenInTheOrderThatTheyWereMade() {
        bind(first, "a");
        bind(second, "b");
        bind(first, "c");

        restyler.setTheme("dark");
        restyler.setTheme("light");

        assertThat(log).containsExactly("a dark", "b dark", "c dark", "a light", "b light", "c light");
        assertThat(restyler.theme()).isEqualTo("light");
    }

    @Test
    void aBindingRunsOnlyWhenItsInputChanges() {
        restyler.bind(first, String::length, (theme, look) -> log.add(theme));

        List.of("gold", "light", "amber", "dark").forEach(restyler::setTheme);

        assertThat(log).containsExactly("dark", "light", "dark");
    }

    @Test
    void aBindingEndsWhenItIsCancelledOrItsNodeIsDestroyed() {
        Subscription cancelled = bind(first, "a");
        bind(first, "b");
        Subscription destroyed = bind(second, "c");
        log.clear();

        cancelled.cancel();
        second.destroy();
        restyler.setTheme("light");
        destroyed.cancel();

        assertThat(log).containsExactly("b light");
    }

    @Test
    void aBindingThatDestroysItsNodeRunsOnce() {
        restyler.bind(first, Function.identity(), (theme, look) -> {
            log.add(theme);
            first.destroy();
        });

        restyler.setTheme("light");

        assertThat(log).containsExactly("dark");
    }

    @Test
    void oneThatFailsIsReportedAndStopsNoOther() {
        List<Problem> problems = stage.expectProblems();
        restyler.bind(first, Function.identity(), (theme, look) -> log.add(theme.substring(4)));
        bind(second, "b");

        restyler.setTheme("red");

        assertThat(log).containsExactly("", "b dark", "b red");
        assertThat(problems)
                .singleElement()
                .asString()
                .contains("A theme binding on /Canvas/first failed to take the theme");
    }

    @Test
    void aBindingThatSetsAnotherThemeLeavesTheLaterOnesOnThat() {
        restyler.bind(first, Function.identity(), (theme, look) -> restyler.setTheme(theme.replace("light", "gold")));
        bind(second, "b");

        restyler.setTheme("light");

        assertThat(log).containsExactly("b dark", "b gold");
    }

    /** A node's components are a linked list, so one for each binding would make many bindings quadratic. */
    @Test
    void allTheBindingsOfANodeShareOneComponent() {
        List<Subscription> many =
                IntStream.range(0, 1000).mapToObj(i -> bind(first, "" + i)).toList();
        many.subList(0, 999).forEach(Subscription::cancel);

        assertThat(first.firstComponent()).isSameAs(Look.of(first));
        assertThat(Look.of(first).nextComponent()).isNull();
        assertThat(Look.of(first).bindings).hasSize(1);
    }

    private Subscription bind(Node node, String name) {
        return restyler.bind(node, Function.identity(), (theme, look) -> log.add(name + " " + theme));
    }
}

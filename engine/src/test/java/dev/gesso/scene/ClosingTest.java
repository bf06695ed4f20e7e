package dev.gesso.scene;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gesso.control.Widgets;
import dev.gesso.testing.Painter;
import dev.gesso.testing.Stage;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class ClosingTest {
    static Stream<Arguments> callbacks() {
        return Stream.of(
                from("a tween", node -> {
                    node.ui().tweens().move(node, 1, 1, 0.5f).onComplete(node.ui()::close);
                    node.ui().update(1);
                }),
                from("a posted task", node -> {
                    node.ui().post(node.ui()::close);
                    node.ui().update(0);
                }),
                from("a ticker", node -> {
                    node.ui().tickers().start(node.add(new ClosingTicker()));
                    node.ui().update(0);
                }),
                from("an observer", node -> {
                    node.ui().addObserver(node.ui()::close);
                    node.ui().update(0);
                }),
                from("a rebuild", node -> {
                    node.add(new Painter(mesh -> node.ui().close()));
                    node.ui().update(0);
                }),
                from(
                        "onEnable",
                        node -> node.add(new UIBehaviour() {
                            @Override
                            protected void onEnable() {
                                ui().close();
                            }
                        })),
                from("onDestroy", node -> {
                    node.add(new UIBehaviour() {
                        @Override
                        protected void onDestroy() {
                            ui().close();
                        }
                    });
                    node.destroy();
                }));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("callbacks")
    void anyCallbackMayCloseTheUi(String name, Consumer<Node> closeFromCallback) {
        Stage stage = new Stage();
        List<Problem> problems = stage.expectProblems();
        List<String> closed = new ArrayList<>();
        stage.ui.service(AutoCloseable.class, ui -> () -> closed.add("service"));
        Node label = Widgets.label(stage.screen, "Not drawn yet").node();

        closeFromCallback.accept(stage.screen.createChild("closer"));

        assertThat(stage.ui.isClosed()).isTrue();
        assertThat(label.isDestroyed()).isTrue();
        assertThat(closed).containsExactly("service");
        assertThat(problems).isEmpty();
    }

    private static Arguments from(String name, Consumer<Node> call) {
        return Arguments.of(name, call);
    }

    private static final class ClosingTicker extends UIBehaviour implements Ticker {
        @Override
        public boolean tick(float seconds) {
            ui().close();
            return true;
        }
    }
}

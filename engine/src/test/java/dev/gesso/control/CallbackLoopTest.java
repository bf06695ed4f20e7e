package dev.gesso.control;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gesso.event.EventSystem;
import dev.gesso.event.Key;
import dev.gesso.graphic.Image;
import dev.gesso.scene.FrameObserver;
import dev.gesso.scene.Node;
import dev.gesso.scene.Problem;
import dev.gesso.scene.UIBehaviour;
import dev.gesso.testing.Stage;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.FutureTask;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class CallbackLoopTest {
    private final Stage stage = new Stage();
    private final List<Problem> problems = stage.expectProblems();
    private final Node culprit = stage.screen.createChild("culprit");

    static Stream<Arguments> loops() {
        return Stream.of(
                loop("a field's listener", node -> {
                    InputField field = InputField.create(node, "");
                    field.onValueChanged(text -> field.setText(text + "%"));
                    field.setText("5");
                }),
                loop("a listener that branches", node -> {
                    Toggle toggle = Toggle.create(node, "", false);
                    toggle.onValueChanged(on -> {
                        for (int i = 0; i < 10; i++) {
                            toggle.setOn(!toggle.isOn());
                        }
                    });
                    toggle.setOn(true);
                }),
                loop("several listeners that each loop", node -> {
                    Toggle toggle = Toggle.create(node, "", false);
                    for (int i = 0; i < 5; i++) {
                        toggle.onValueChanged(on -> toggle.setOn(!toggle.isOn()));
                        toggle.onValueChanged(on -> toggle.setOn(!toggle.isOn()));
                        toggle.onValueChanged(on -> toggle.setOn(!toggle.isOn()));
                    }
                    toggle.setOn(true);
                }),
                loop("two controls that disagree", node -> {
                    Toggle a = Toggle.create(node, "a", false);
                    Toggle b = Toggle.create(node, "b", false);
                    a.onValueChanged(b::setOn);
                    b.onValueChanged(on -> a.setOn(!on));
                    a.setOn(true);
                }),
                loop("a dropdown's listener", node -> {
                    Dropdown dropdown = Dropdown.create(node, "", List.of("a", "b"));
                    dropdown.onValueChanged(index -> dropdown.setValue(1 - index));
                    dropdown.setValue(1);
                }),
                loop("enabling and disabling", node -> {
                    Widgets.label(node, "Passenger");
                    node.add(new UIBehaviour() {
                        @Override
                        protected void onEnable() {
                            node.setActive(false);
                        }

                        @Override
                        protected void onDisable() {
                            node.setActive(true);
                        }
                    });
                }),
                loop("resizing", node -> {
                    node.add(new UIBehaviour() {
                        @Override
                        protected void onRectTransformDimensionsChange() {
                            node.setWidth(node.width() + 1);
                        }
                    });
                    node.setWidth(1);
                }),
                loop("reparenting", node -> {
                    Node other = node.createChild("other");
                    Node mover = node.createChild("mover");
                    mover.add(new UIBehaviour() {
                        @Override
                        protected void onTransformParentChanged() {
                            mover.setParent(mover.parent() == node ? other : node);
                        }
                    });
                    mover.setParent(other);
                }),
                loop("adding children", node -> {
                    node.add(new UIBehaviour() {
                        @Override
                        protected void onTransformChildrenChanged() {
                            node.createChild("more");
                        }
                    });
                    node.createChild("first");
                }),
                loop("a child's layout", node -> {
                    Node child = node.createChild("child");
                    node.add(new UIBehaviour() {
                        @Override
                        protected void onChildLayoutDirty(Node dirty) {
                            dirty.markLayoutDirty();
                        }
                    });
                    child.markLayoutDirty();
                }),
                loop("a component that spawns its like", node -> node.add(new Spawner())),
                loop(
                        "a component that is reborn",
                        node -> node.add(new Phoenix()).destroy()),
                loop("a dirty callback", node -> {
                    Image image = node.add(new Image());
                    image.registerDirtyVerticesCallback(() -> image.setColor(~image.color()));
                    image.setVerticesDirty();
                }),
                loop("a fade that is over at once", node -> {
                    node.ui().post(() -> pulse(node.add(new Image())));
                    node.ui().update(0);
                }),
                loop("a theme's binding", node -> {
                    boolean[] bound = {false};
                    Theme.bind(node, theme -> {
                        if (bound[0]) {
                            theme.withAccent(theme.accent() + 0x100).applyTo(node.ui());
                        }
                    });
                    bound[0] = true;
                    Theme.LIGHT.applyTo(node.ui());
                }),
                loop("a handler that gives input", node -> {
                    EventSystem input = EventSystem.of(node.ui());
                    Button button = Button.create(node, "");
                    button.onClick(() -> {
                        input.submit();
                        input.submit();
                    });
                    button.select();
                    input.submit();
                }),
                loop("an observer", node -> {
                    node.ui().addObserver(new FrameObserver() {
                        @Override
                        public void onChildrenChanged(Node parent) {
                            node.createChild("more");
                        }
                    });
                    node.createChild("first");
                }));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("loops")
    void aLoopIsOneProblemAndThenFramesAreNormal(String name, Consumer<Node> loop) {
        loop.accept(culprit);

        assertThat(problems).singleElement().satisfies(problem -> {
            assertThat(problem.message()).contains("loop", "/Canvas/culprit");
            assertThat(problem.cause()).hasStackTraceContaining(CallbackLoopTest.class.getName());
        });
        assertFramesAreNormal();
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("loops")
    void aStackTooSmallForTheLimitIsReportedWhereThereIsRoom(String name, Consumer<Node> loop) throws Exception {
        List<Integer> depths = new ArrayList<>();
        stage.ui.setProblemHandler(problem -> depths.add(new Throwable().getStackTrace().length));
        FutureTask<Void> task = new FutureTask<>(() -> loop.accept(culprit), null);
        new Thread(null, task, "small", 1).start();
        task.get();

        assertThat(depths).isNotEmpty().hasSizeLessThan(3).allMatch(depth -> depth < 40);
    }

    @Test
    void listenersBesideALoopEndOnItsLastValue() {
        InputField field = InputField.create(culprit, "");
        List<String> before = new ArrayList<>();
        List<String> after = new ArrayList<>();
        field.onValueChanged(before::add);
        field.onValueChanged(text -> field.setText(text + "%"));
        field.onValueChanged(after::add);

        field.setText("5");

        assertThat(before).last().isEqualTo(field.text());
        assertThat(after).last().isEqualTo(field.text());
    }

    @Test
    void aListenerThatWasCutHearsTheNextChange() {
        Slider slider = Slider.create(culprit, "", 0, 1e6f, 0);
        List<Float> heard = new ArrayList<>();
        slider.onValueChanged(value -> {
            heard.add(value);
            slider.setValue(value < 1e5f ? value + 1 : value);
        });
        slider.setValue(1);

        slider.setValue(2e5f);

        assertThat(problems).hasSize(1);
        assertThat(heard).last().isEqualTo(2e5f);
    }

    @Test
    void aLongChainThatEndsIsNotALoop() {
        Slider slider = Slider.create(culprit, "", 0, 250, 0);
        slider.onValueChanged(value -> slider.setValue(value + 1));

        slider.setValue(1);

        assertThat(slider.value()).isEqualTo(250);
        assertThat(problems).isEmpty();
    }

    @Test
    void aHandlerMayGiveAnyAmountOfInput() {
        EventSystem input = EventSystem.of(stage.ui);
        InputField field = InputField.create(culprit, "");
        Button macro = Button.create(stage.screen, "Macro");
        macro.onClick(() -> {
            field.beginEditing();
            for (int i = 0; i < 20_000; i++) {
                input.keyUp(Key.A);
            }
            input.text("done");
        });
        macro.select();

        input.submit();

        assertThat(field.text()).isEqualTo("done");
        assertThat(problems).isEmpty();
    }

    @Test
    void aHandlerThatCausesAProblemIsNotCalledForIt() {
        Image log = culprit.add(new Image());
        log.registerDirtyVerticesCallback(() -> {
            throw new IllegalStateException("This is logged on purpose");
        });
        stage.ui.setProblemHandler(problem -> {
            problems.add(problem);
            log.setVerticesDirty();
        });

        log.setVerticesDirty();

        assertThat(problems).hasSize(1);
    }

    private void assertFramesAreNormal() {
        stage.checkedFrame();
        stage.ui.update(60);
        stage.frame();
        assertThat(stage.frame().uploadedBytes()).isZero();
        assertThat(problems).hasSize(1);
    }

    private static void pulse(Image image) {
        image.crossFadeAlpha(1, 0, false).onComplete(() -> pulse(image));
    }

    private static Arguments loop(String name, Consumer<Node> loop) {
        return Arguments.of(name, loop);
    }

    private static final class Spawner extends UIBehaviour {
        @Override
        protected void onEnable() {
            node().createChild("spawn").add(new Spawner());
        }
    }

    private static final class Phoenix extends UIBehaviour {
        @Override
        protected void onDestroy() {
            node().add(new Phoenix()).destroy();
        }
    }
}

package dev.gesso.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gesso.control.InputField;
import dev.gesso.control.Slider;
import dev.gesso.control.Theme;
import dev.gesso.control.VirtualList;
import dev.gesso.control.Widgets;
import dev.gesso.driver.UiDriver;
import dev.gesso.event.EventSystem;
import dev.gesso.graphic.Image;
import dev.gesso.layout.LayoutRebuilder;
import dev.gesso.layout.Padding;
import dev.gesso.layout.VerticalLayoutGroup;
import dev.gesso.testing.Painter;
import dev.gesso.testing.Stage;
import dev.gesso.text.Text;
import dev.gesso.text.layout.TextFormat;
import dev.gesso.text.layout.TextLayout;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(120)
class ThreadsTest {
    private static final Executor LOADER = task -> new Thread(task, "loader").start();

    private final Stage stage = new Stage();
    private final Ui ui = stage.ui;
    private final Node column = Widgets.column(stage.screen, "column", 4);
    private final Text label = Widgets.label(column, "Score: 0/0");
    private final Image image = stage.addImage("image");
    private final CanvasRenderer renderer = image.canvasRenderer();
    private final CanvasGroup group = column.add(new CanvasGroup());
    private final InputField field = InputField.createMultiLine(stage.screen, "field", 2);
    private final Slider slider = Slider.create(stage.screen, "slider", 0, 8, 0);
    private final VirtualList list = VirtualList.create(stage.screen, "list", content -> {
        Text row = Widgets.label(content, "");
        return row::setNumber;
    });

    /** What a second thread might do. Each call takes a number, to differ from the last. */
    private final Map<String, IntConsumer> calls = Map.ofEntries(
            call(
                    "Widgets.label",
                    n -> Widgets.label(column, "Loaded: " + n).node().destroy()),
            call("preferredWidth", n -> label.preferredWidth()),
            call("carets", n -> label.carets()),
            call("setText", n -> label.setText("Score: " + n + "/" + "9".repeat(n % 40))),
            call("setFontSize", n -> label.setFontSize(15 + n % 8)),
            call("setColor", n -> image.setColor(n << 8 | 0xFF)),
            call("setSize", n -> image.node().setSize(1 + n % 64, 8)),
            call("move", n -> image.node().setAnchoredPosition(1 + n % 64, 8)),
            call("turn", n -> image.node().setRotationZ(1 + n % 5)),
            call("tint", n -> renderer.setAlpha(n % 8 / 8f)),
            call("group alpha", n -> group.setAlpha(n % 8 / 8f)),
            call("padding", n -> column.component(VerticalLayoutGroup.class).setPadding(Padding.all(1 + n % 8))),
            call("forced layout", n -> LayoutRebuilder.forceRebuildLayoutImmediate(ui)),
            call("setActive", n -> column.setActive(n % 2 == 0)),
            call("setEnabled", n -> label.setEnabled(n % 2 == 0)),
            call("reorder", n -> column.setSiblingIndex(n % 2)),
            call("sorting order", n -> stage.canvas.setSortingOrder(n)),
            call("screen size", n -> ui.setScreenSize(800 + n % 8, 600)),
            call("tween", n -> ui.tweens().scale(image.node(), 1, 1 + n % 2, 0)),
            call("raycast", n -> GraphicRaycaster.of(ui).raycast(n % 500, 300)),
            call("input", n -> EventSystem.of(ui).mouseMove(n % 500, 300)),
            call("selection", n -> slider.select()),
            call("field", n -> field.setText("a/b ".repeat(1 + n % 30))),
            call("slider", n -> slider.setValue(n % 8)),
            call("items", n -> list.setItemCount(50 + n % 50)),
            call("scrolling", n -> list.setPosition(n % 500)),
            call("theme", n -> Theme.DARK.withAccent(n << 8 | 0xFF).applyTo(ui)),
            call("needsFrame", n -> ui.needsFrame()));

    @Test
    void eachCallThatOverlapsWithAnUpdateIsRefusedByName() {
        calls.forEach((name, call) -> {
            assertThat(failureDuringAnUpdate(() -> call.accept(1)))
                    .as(name)
                    .isInstanceOf(IllegalStateException.class)
                    .hasMessageContainingAll(
                            "'loader'", "'" + Thread.currentThread().getName() + "'", "ui.post");
            stage.checkedFrame();
        });
        assertThat(failureDuringAnUpdate(() -> ui.update(0))).hasMessageContaining("'loader'");
        assertThat(failureDuringAnUpdate(ui::close)).hasMessageContaining("'loader'");
        assertThat(ui.isClosed()).isFalse();
    }

    @Test
    void aValueThatARefusedSetterStoredIsDrawn() {
        assertThat(failureDuringAnUpdate(() -> image.setColor(0x102030FF))).isNotNull();

        assertThat(ui.needsFrame()).isTrue();
        stage.checkedFrame();
        assertThat(ui.needsFrame()).isFalse();
    }

    @Test
    void aUiMayBeHandedFromThreadToThread() {
        for (int round = 0; round < 4; round++) {
            int n = round;
            CompletableFuture.runAsync(() -> calls.values().forEach(call -> call.accept(n)), LOADER)
                    .thenRunAsync(stage::checkedFrame, LOADER)
                    .join();
            stage.checkedFrame();
        }
    }

    @Test
    void theThreadThatUpdatesWaitsOutAShortCall() throws InterruptedException {
        stage.frame();
        Thread game = Thread.currentThread();
        CountDownLatch inside = new CountDownLatch(1);
        CompletableFuture<Void> loading = CompletableFuture.runAsync(
                () -> column.add(new UIBehaviour() {
                    @Override
                    protected void onEnable() {
                        inside.countDown();
                        while (game.getState() != Thread.State.TIMED_WAITING) {
                            Thread.onSpinWait();
                        }
                    }
                }),
                LOADER);
        inside.await();

        stage.checkedFrame();

        loading.join();
    }

    @Test
    void aThreadThatKeepsMeddlingLeavesAUiThatWorks() {
        stage.frame();
        List<IntConsumer> mix = calls.entrySet().stream()
                .sorted(Map.Entry.comparingByKey())
                .map(Map.Entry::getValue)
                .toList();
        AtomicBoolean done = new AtomicBoolean();
        AtomicInteger refusals = new AtomicInteger();
        CompletableFuture<Void> meddling = CompletableFuture.runAsync(
                () -> {
                    Random random = new Random(1);
                    for (int n = 0; !done.get(); n++) {
                        try {
                            mix.get(random.nextInt(mix.size())).accept(n);
                        } catch (IllegalStateException refusal) {
                            assertThat(refusal).hasMessageContaining("'loader'");
                            refusals.incrementAndGet();
                        }
                    }
                },
                LOADER);
        Text own = stage.screen.createChild("own").add(new Text());
        try {
            int frames = 20 * Integer.getInteger("gesso.seeds", 25);
            for (int frame = 0; (frame < frames || refusals.get() == 0) && !meddling.isDone(); frame++) {
                own.setText("Frame: " + frame + "/" + "0".repeat(frame % 50));
                stage.frame();
            }
        } finally {
            done.set(true);
            meddling.join();
        }

        stage.checkedFrame();
        mix.forEach(call -> call.accept(2));
        new UiDriver(ui).settle();
        stage.checkedFrame();
        assertThat(ui.needsFrame()).isFalse();
    }

    @Test
    void aLayoutOfItsOwnRefusesASecondThreadToo() {
        TextLayout layout = new TextLayout();
        List<Throwable> failures = new ArrayList<>();
        CharSequence slowText = new CharSequence() {
            @Override
            public int length() {
                failures.add(failureOf(() -> layout.preferredWidth("a/b", TextFormat.DEFAULT)));
                return 0;
            }

            @Override
            public char charAt(int index) {
                throw new IndexOutOfBoundsException(index);
            }

            @Override
            public CharSequence subSequence(int start, int end) {
                return "";
            }

            @Override
            public String toString() {
                return "";
            }
        };

        layout.preferredWidth(slowText, TextFormat.DEFAULT);

        assertThat(failures.get(0)).hasMessageContainingAll("'loader'", "TextLayout");
        assertThat(layout.preferredWidth("a/b", TextFormat.DEFAULT)).isPositive();
    }

    @Test
    void tasksFromAnyThreadRunInOrderAtTheStartOfTheNextUpdate() {
        stage.frame();
        List<Integer> ran = new ArrayList<>();
        Throwable failure = failureDuringAnUpdate(() -> IntStream.range(0, 100)
                .forEach(n -> ui.post(() -> {
                    ran.add(n);
                    image.setColor(n << 8 | 0xFF);
                })));

        assertThat(failure).isNull();
        assertThat(ran).isEmpty();
        assertThat(ui.needsFrame()).isTrue();
        stage.checkedFrame();
        assertThat(ran).isSorted().hasSize(100);
        assertThat(ui.needsFrame()).isFalse();
    }

    @Test
    void aTaskThatFailsOrPostsStopsNoOther() {
        List<Problem> problems = stage.expectProblems();
        List<String> ran = new ArrayList<>();
        ui.post(() -> Integer.parseInt("boom"));
        ui.post(() -> ui.post(() -> ran.add("later")));
        ui.post(() -> ran.add("now"));

        stage.frame();
        assertThat(ran).containsExactly("now");
        stage.frame();
        assertThat(ran).containsExactly("now", "later");
        assertThat(problems)
                .singleElement()
                .extracting(Problem::message)
                .asString()
                .contains("task", "boom");
    }

    @Test
    void aClosedUiTakesNoTask() {
        assertThat(ui.post(() -> {})).isTrue();
        ui.close();

        assertThat(ui.post(() -> {})).isFalse();
        assertThatThrownBy(() -> ui.post(null)).isInstanceOf(NullPointerException.class);
    }

    /** Makes a call on a second thread while this one is in the middle of an update. */
    private Throwable failureDuringAnUpdate(Runnable call) {
        stage.frame();
        Throwable[] failure = new Throwable[1];
        Node node = stage.screen.createChild("slow");
        node.add(new Painter(mesh -> failure[0] = failureOf(call)));
        stage.frame();
        node.destroy();
        return failure[0];
    }

    private static Throwable failureOf(Runnable call) {
        return CompletableFuture.runAsync(call, LOADER)
                .handle((nothing, failure) -> failure == null ? null : failure.getCause())
                .join();
    }

    private static Map.Entry<String, IntConsumer> call(String name, IntConsumer call) {
        return Map.entry(name, call);
    }
}

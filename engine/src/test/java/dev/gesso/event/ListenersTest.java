package dev.gesso.event;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.gesso.driver.UiDriver;
import dev.gesso.graphic.Image;
import dev.gesso.scene.UpdateObserver;
import dev.gesso.testing.Stage;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

class ListenersTest {
    private static final int MANY = 20_000;

    private final Stage stage = new Stage();
    private final Image image = stage.addImage("image");
    private final Listeners<Runnable> listeners = new Listeners<>();
    private final List<Integer> heard = new ArrayList<>();

    @Test
    void listenersMayComeAndGoWhileTheyAreCalled() {
        List<Subscription> subscriptions = new ArrayList<>();
        for (int i = 0; i < 6; i++) {
            int number = i;
            subscriptions.add(listeners.add(() -> heard.add(number)));
            if (i == 0) {
                subscriptions.add(listeners.add(() -> {
                    subscriptions.subList(0, 5).forEach(Subscription::cancel);
                    listeners.add(() -> heard.add(9));
                }));
            }
        }

        emit();
        emit();

        assertThat(heard).containsExactly(0, 4, 5, 4, 5, 9);
    }

    @Test
    void addingAndCancellingListenersIsLinear() {
        assertLinear(listeners::add, this::emit);
    }

    @Test
    void addingAndRemovingDirtyCallbacksIsLinear() {
        assertLinear(
                callback -> {
                    image.registerDirtyVerticesCallback(callback);
                    return () -> image.unregisterDirtyVerticesCallback(callback);
                },
                image::setVerticesDirty);
    }

    @Test
    void addingAndRemovingObserversIsLinear() {
        assertLinear(
                callback -> {
                    UpdateObserver observer = callback::run;
                    stage.ui.addObserver(observer);
                    return () -> stage.ui.removeObserver(observer);
                },
                stage::frame);
    }

    @Test
    void aTriggerIsItsOwnSubscriptionAndReplacesNoOther() {
        UiDriver player = new UiDriver(stage.ui);
        Subscription first = EventTrigger.onClick(image.node(), event -> heard.add(1));
        EventTrigger.onClick(image.node(), event -> heard.add(2));
        player.click(image.node());

        first.cancel();
        first.cancel();
        player.click(image.node());

        assertThat(heard).containsExactly(1, 2, 2);
    }

    /** A list that is copied at each change shows in the bytes. */
    private void assertLinear(Function<Runnable, Subscription> add, Runnable fire) {
        ThreadMXBean meter = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        List<Subscription> subscriptions = new ArrayList<>();
        long before = meter.getCurrentThreadAllocatedBytes();
        for (int i = 0; i < MANY; i++) {
            int number = i;
            subscriptions.add(add.apply(() -> heard.add(number)));
        }
        subscriptions.remove(MANY / 2);
        subscriptions.remove(7);
        Collections.shuffle(subscriptions, new Random(1));
        subscriptions.forEach(Subscription::cancel);

        assertThat(meter.getCurrentThreadAllocatedBytes() - before).isLessThan(1000L * MANY);
        fire.run();
        assertThat(heard).containsExactly(7, MANY / 2);
    }

    private void emit() {
        listeners.emit(image, (listener, control) -> listener.run());
    }
}

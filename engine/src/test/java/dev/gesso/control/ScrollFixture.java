package dev.gesso.control;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.gesso.control.internal.area.Areas;
import dev.gesso.driver.UiDriver;
import dev.gesso.scene.Node;
import dev.gesso.scene.Ui;
import dev.gesso.testing.Stage;
import java.lang.management.ManagementFactory;
import java.util.Objects;
import org.joml.Vector2f;

/** What the tests of scroll views share. */
abstract class ScrollFixture {
    static final String LONG_MESSAGE =
            "The caravan leaves at dawn, so bring rope, torches and whatever you can carry. ";

    final Stage stage = new Stage();
    final Ui ui = stage.ui;
    final Node screen = stage.screen;
    final UiDriver player = new UiDriver(ui);

    Node selected() {
        return Objects.requireNonNull(player.events().selected(), "Nothing is selected");
    }

    /** Returns how many pixels a node's top edge is below the viewport's. */
    static float topIn(ScrollView view, Node node) {
        return view.viewport().worldCorners()[1].y - node.worldCorners()[1].y;
    }

    /** Returns how many pixels a node's bottom edge is above the viewport's. */
    static float bottomIn(ScrollView view, Node node) {
        return node.worldCorners()[0].y - view.viewport().worldCorners()[0].y;
    }

    static void assertInViewWithItsRing(ScrollView view, Node node) {
        assertThat(topIn(view, node)).isGreaterThanOrEqualTo(Areas.FOCUS_RING_REACH);
        assertThat(bottomIn(view, node)).isGreaterThanOrEqualTo(Areas.FOCUS_RING_REACH);
    }

    /** Presses in the middle of a view, and starts a drag that has not moved it yet. Returns where the pointer is. */
    Vector2f grab(ScrollView view, float towardsX, float towardsY) {
        Vector2f point = player.centerOf(view.viewport());
        player.moveTo(point);
        player.press();
        player.moveTo(point.add(12 * towardsX, 12 * towardsY));
        return point;
    }

    void assertIdle() {
        stage.gpu.capture(ui);
        assertThat(ui.needsFrame()).isFalse();
        assertThat(stage.frame().toString()).startsWith("0 mesh, 0 material and 0 layout rebuilds; 0 bytes");
    }

    /** Checks that, once warm, a hundred frames of something allocate nothing. */
    void assertNoGarbage(Runnable beforeEachFrame) {
        ThreadMXBean threads = ManagementFactory.getPlatformMXBean(ThreadMXBean.class);
        long allocated = -1;
        for (int round = 0; round < 100 && allocated != 0; round++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            for (int frame = 0; frame < 100; frame++) {
                beforeEachFrame.run();
                ui.update(UiDriver.FRAME_SECONDS);
            }
            allocated = threads.getCurrentThreadAllocatedBytes() - before;
        }
        assertThat(allocated).isZero();
    }
}

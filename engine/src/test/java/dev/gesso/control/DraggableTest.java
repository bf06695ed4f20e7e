package dev.gesso.control;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gesso.driver.UiDriver;
import dev.gesso.scene.Node;
import dev.gesso.scene.Ui;
import org.joml.Vector2f;
import org.junit.jupiter.api.Test;

class DraggableTest {
    private final Ui ui = new Ui();
    private final Node screen = ui.createCanvas().node();
    private final UiDriver player = new UiDriver(ui);
    private final Node window = Widgets.panel(screen, "Window").setSize(200, 120);
    private final Node title = Widgets.heading(window, "Map").node();

    DraggableTest() {
        screen.canvas().setScaleFactor(2);
        title.add(new Draggable(window));
    }

    @Test
    void theTitleStaysUnderThePointerAndTheWindowComesToTheFront() {
        screen.createChild("Other");
        Vector2f goal = player.centerOf(title).add(120, -60);

        player.drag(player.centerOf(title), goal);

        assertThat(player.centerOf(title).distance(goal)).isLessThan(0.01f);
        assertThat(window.siblingIndex()).isEqualTo(1);
    }

    @Test
    void theWindowCannotLeaveItsParent() {
        window.setLocalScale(0.5f);
        player.swipe(player.centerOf(title), new Vector2f(-500, 5000));

        assertThat(window.worldCorners()[1].distance(0, 720, 0)).isLessThan(0.01f);
    }

    @Test
    void theRestOfTheWindowDoesNotDragIt() {
        player.drag(player.pointOf(window, 0.5f, 0.1f), new Vector2f(100, 100));

        assertThat(window.anchoredPosition(new Vector2f()).length()).isZero();
    }
}

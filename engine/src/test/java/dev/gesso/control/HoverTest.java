package dev.gesso.control;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gesso.scene.Graphic;
import dev.gesso.scene.Node;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.joml.Vector2f;
import org.junit.jupiter.api.Test;

class HoverTest extends ScrollFixture {
    private final Node menu = Widgets.dialog(screen, "Menu");
    private final Button button = Button.create(menu, "Play");

    @Test
    void passingOverControlsMakesNoGarbage() {
        List<Vector2f> points = Stream.of(
                        button,
                        Toggle.create(menu, "Subtitles", true),
                        Slider.create(menu, "Volume", 0, 1, 1),
                        Dropdown.create(menu, "Quality", List.of("Low")),
                        InputField.create(menu, "Name"))
                .map(control -> player.centerOf(control.node()))
                .toList();
        int[] frame = {0};
        assertNoGarbage(() -> {
            Vector2f point = points.get(frame[0]++ / 4 % points.size());
            player.events().mouseMove(point.x, point.y);
        });
    }

    @Test
    void aFadeGivesWayToOneThatTheGameStarts() {
        Graphic box = Objects.requireNonNull(button.targetGraphic());
        button.onClick(() -> box.crossFadeAlpha(0, 0.05f, true));
        player.step();
        player.click(button.node());
        player.settle();

        assertThat(box.canvasRenderer().alpha()).isZero();
    }

    @Test
    void aControlCanBeDestroyedWhileItFades() {
        player.step();
        player.hover(button.node());
        assertThat(ui.isAnimating()).isTrue();
        button.node().destroy();
        player.step();

        assertThat(ui.isAnimating()).isFalse();
    }
}

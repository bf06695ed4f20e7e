package dev.gesso.control;

import dev.gesso.graphic.Box;
import org.joml.Vector2f;
import org.junit.jupiter.api.Test;

/** Keeping track of what a program has set on a themed control makes no garbage. */
class ThemeGarbageTest extends ScrollFixture {
    private int frame;

    @Test
    void hoveringAFieldWithCornersOfItsOwn() {
        InputField field = InputField.create(screen, "Name");
        Box box = (Box) field.node().graphic();
        box.setStyle(box.style().withCornerRadius(0));
        Vector2f[] points = {player.centerOf(field.node()), new Vector2f(1, 1)};
        assertNoGarbage(() -> player.moveTo(points[frame++ % 2]));
    }

    @Test
    void movingADisabledSlider() {
        Slider cooldown = Slider.create(screen, "Cooldown", 0, 64, 0);
        cooldown.setInteractable(false);
        assertNoGarbage(() -> cooldown.setValue(frame++ % 64));
    }
}

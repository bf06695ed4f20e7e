package dev.gesso.control;

import dev.gesso.graphic.Box;
import dev.gesso.scene.Node;
import org.joml.Vector2f;
import org.junit.jupiter.api.Test;

/** Themed controls make no garbage while they are hovered, moved, redrawn, hidden and shown. */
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

    @Test
    void redrawingFields() {
        Node form = Widgets.column(screen, "Form", 4).setSize(400, 400);
        InputField empty = InputField.create(form, "Empty");
        InputField notes = InputField.createMultiLine(form, "Notes", 3);
        notes.setText("Enough words to fill more than one line of this field. ".repeat(4));
        InputField password = InputField.create(form, "Password");
        password.setContentType(ContentType.PASSWORD);
        password.setText("mellon");

        assertNoGarbage(() -> {
            empty.setPlaceholder(empty.placeholder());
            notes.setPlaceholder(notes.placeholder());
            password.setPlaceholder(password.placeholder());
        });
    }

    @Test
    void switchingAScreenOffAndOn() {
        Node panel = Widgets.panel(screen, "Options").setSize(400, 400);
        Widgets.label(panel, "Sound");
        Slider.create(panel, "Volume", 0, 1, 0.5f);
        Toggle.create(panel, "Mute", false);
        Button.create(panel, "Reset");

        assertNoGarbage(() -> panel.setActive(frame++ % 2 == 0));
    }
}

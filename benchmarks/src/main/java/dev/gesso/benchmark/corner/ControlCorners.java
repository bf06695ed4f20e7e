package dev.gesso.benchmark.corner;

import dev.gesso.control.Button;
import dev.gesso.control.Dropdown;
import dev.gesso.control.InputField;
import dev.gesso.control.Slider;
import dev.gesso.control.Toggle;
import dev.gesso.control.Widgets;
import dev.gesso.event.EventSystem;
import dev.gesso.event.Key;
import dev.gesso.scene.Node;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;

/** The themed controls. */
final class ControlCorners {
    private static final String SENTENCE = "The quick brown fox jumps over the lazy dog. ";
    private static final int MAX_LINE = 16_000;

    private ControlCorners() {}

    /** Returns a column of buttons, toggles, sliders, fields and labels in turn. */
    static Node form(Node parent, int controls) {
        Node form = Widgets.dialog(parent, "form");
        for (int i = 0; i < controls; i++) {
            switch (i % 5) {
                case 0 -> Button.create(form, "Apply");
                case 1 -> Toggle.create(form, "Subtitles", true);
                case 2 -> Slider.create(form, "Volume", 0, 1, 0.5f);
                case 3 -> InputField.create(form, "Name");
                default -> Widgets.label(form, "Settings");
            }
        }
        return form;
    }

    static IntConsumer typeInLine(Node screen, int characters) {
        return type(InputField.create(Widgets.dialog(screen, "form"), ""), Math.min(characters, MAX_LINE));
    }

    static IntConsumer typeInParagraph(Node screen, int characters) {
        return type(InputField.createMultiLine(Widgets.dialog(screen, "form"), "", 10), characters);
    }

    static IntConsumer openAndClose(Node screen, int options) {
        List<String> names =
                IntStream.range(0, options).mapToObj(i -> "Option " + i).toList();
        Dropdown dropdown = Dropdown.create(Widgets.dialog(screen, "form"), "choice", names);
        dropdown.setValue(options / 2);
        return frame -> {
            if (dropdown.isOpen()) {
                dropdown.hide();
            } else {
                dropdown.show();
            }
        };
    }

    /** Types a letter in the middle of a text, and deletes it in the next frame. */
    private static IntConsumer type(InputField field, int characters) {
        field.setText(SENTENCE.repeat(characters / SENTENCE.length() + 1).substring(0, characters));
        field.beginEditing();
        field.setSelection(characters / 2, characters / 2);
        EventSystem events = EventSystem.of(field.node().ui());
        return frame -> {
            if (frame % 2 == 1) {
                events.text("x");
            } else {
                events.keyDown(Key.BACKSPACE, 0);
                events.keyUp(Key.BACKSPACE);
            }
        };
    }
}

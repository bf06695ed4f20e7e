package dev.gesso.glfw;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.lwjgl.glfw.GLFW.GLFW_PLATFORM_COCOA;
import static org.lwjgl.glfw.GLFW.GLFW_PLATFORM_WAYLAND;

import dev.gesso.control.InputField;
import dev.gesso.event.MouseButton;
import org.junit.jupiter.api.Test;

/** Plays the input methods of platforms that are not there, after the UI has committed their text for them. */
class InterruptedPreeditTest extends InputFixture {
    private final InputField first = InputField.create(button.node(), "First");
    private final InputField second = InputField.create(button.node(), "Second");
    private int resets;

    @Test
    void anInputMethodIsResetWhenTheCaretLeavesItsText() {
        assumeTrue(Preedit.AVAILABLE);
        InputMethod method = composingOn(GLFW_PLATFORM_COCOA, "글");
        assertThat(resets).isZero();
        first.selectAll();
        method.update();
        method.update();
        assertThat(resets).isOne();

        second.beginEditing();
        method.compose("글", 1);
        method.character('글');
        method.update();
        assertThat(resets).isOne();
        assertThat(first.text() + "|" + second.text()).isEqualTo("글|글");
    }

    @Test
    void oneThatCannotBeResetGoesOnInTheNextFieldWithoutWhatWasKept() {
        InputMethod method = composingOn(GLFW_PLATFORM_WAYLAND, "にほ");
        second.beginEditing();
        method.update();
        method.compose("にほ", 2);
        assertThat(events.isComposing()).isFalse();

        events.mouseDown(MouseButton.LEFT, 0);
        second.beginEditing();
        method.compose("にほん", 3);
        "にほんに".chars().forEach(method::character);
        assertThat(first.text() + "|" + second.text()).isEqualTo("にほ|んに");
    }

    @Test
    void losingTheFocusKeepsThePreedit() {
        first.beginEditing();
        input.compose(window, "글", 1);
        input.focus(window, false);
        assertThat(first.text()).isEqualTo("글");
        input.character(window, '글');
        assertThat(first.text()).isEqualTo("글");
    }

    private InputMethod composingOn(int platform, String text) {
        InputMethod method = new InputMethod(new Target(window, ui), new Platform(platform) {
            @Override
            void resetComposition(long window) {
                resets++;
            }
        });
        first.beginEditing();
        method.compose(text, text.length());
        method.update();
        return method;
    }
}

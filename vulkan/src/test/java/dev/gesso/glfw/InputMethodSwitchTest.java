package dev.gesso.glfw;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.lwjgl.glfw.GLFW.*;

import dev.gesso.control.InputField;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class InputMethodSwitchTest extends InputFixture {
    @Test
    void onWindowsItIsOffBetweenFieldsIfThePlayerHadItOn() {
        assumeTrue(Preedit.AVAILABLE);
        assertThat(switchesInTwoEdits(GLFW_PLATFORM_WIN32, true)).containsExactly(false, true, false, true);
        assertThat(switchesInTwoEdits(GLFW_PLATFORM_WIN32, false)).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(ints = {GLFW_PLATFORM_COCOA, GLFW_PLATFORM_WAYLAND, GLFW_PLATFORM_X11})
    void elsewhereThePlayersInputSourceIsLeftAlone(int platform) {
        assertThat(switchesInTwoEdits(platform, true)).isEmpty();
    }

    private List<Boolean> switchesInTwoEdits(int id, boolean playerHasItOn) {
        List<Boolean> switches = new ArrayList<>();
        Platform platform = new Platform(id) {
            @Override
            boolean isInputMethodOn(long window) {
                return playerHasItOn;
            }

            @Override
            void setInputMethodOn(long window, boolean on) {
                switches.add(on);
            }
        };
        InputField field = InputField.create(button.node(), "Name");
        try (GlfwInput other = new GlfwInput(window, ui, platform)) {
            for (int edit = 0; edit < 2; edit++) {
                field.beginEditing();
                other.update();
                events.select(null);
                other.update();
            }
        }
        return switches;
    }
}

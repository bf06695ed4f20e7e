package dev.gesso.glfw;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.lwjgl.glfw.GLFW.*;
import static org.lwjgl.system.MemoryUtil.NULL;
import static org.lwjgl.system.MemoryUtil.memAddress;

import dev.gesso.event.EventTrigger;
import dev.gesso.event.Key;
import dev.gesso.event.KeyEvent;
import dev.gesso.event.TextInputHandler;
import dev.gesso.scene.UIBehaviour;
import dev.gesso.vulkan.Easel;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector4f;
import org.junit.jupiter.api.Test;
import org.lwjgl.BufferUtils;

class KeyboardTest extends InputFixture {
    private final List<String> typed = new ArrayList<>();
    private final Vector4f caret = new Vector4f(300, 900, 302, 940);

    @Test
    void lettersFollowTheLayoutUnlessItIsInAnotherScript() {
        assertThat(KeyMap.translate(GLFW_KEY_Y, "z")).as("German").isEqualTo(Key.Z);
        assertThat(KeyMap.translate(GLFW_KEY_SEMICOLON, "m")).as("French").isEqualTo(Key.M);
        assertThat(KeyMap.translate(GLFW_KEY_M, ",")).as("French").isEqualTo(Key.SYMBOL);
        assertThat(KeyMap.translate(GLFW_KEY_2, "é")).as("French").isEqualTo(Key.DIGIT_2);
        assertThat(KeyMap.translate(GLFW_KEY_E, "ğ")).as("Turkish").isEqualTo(Key.SYMBOL);
        assertThat(KeyMap.translate(GLFW_KEY_V, "м")).as("Russian").isEqualTo(Key.V);
        assertThat(KeyMap.translate(GLFW_KEY_UNKNOWN, "¥")).as("Japanese").isEqualTo(Key.SYMBOL);
    }

    @Test
    void everyKeyHasAToken() {
        assertThat(IntStream.rangeClosed(GLFW_KEY_UNKNOWN, GLFW_KEY_LAST)
                        .mapToObj(token -> KeyMap.translate(token, null)))
                .containsOnly(Key.values());
        assertThat(KeyMap.translate(GLFW_KEY_KP_ENTER, null)).isEqualTo(Key.ENTER);
        assertThat(KeyMap.translate(GLFW_KEY_LEFT_SHIFT, null)).isEqualTo(Key.OTHER);
    }

    @Test
    void modifiersArriveWithoutTheLocksAndOnlyRepeatsRepeat() {
        List<KeyEvent> heard = new ArrayList<>();
        EventTrigger.onKey(button.node(), heard::add);
        button.select();

        int scancode = glfwGetKeyScancode(GLFW_KEY_HOME);
        input.key(window, GLFW_KEY_HOME, scancode, GLFW_PRESS, GLFW_MOD_SHIFT | GLFW_MOD_SUPER | GLFW_MOD_CAPS_LOCK);
        input.key(window, GLFW_KEY_HOME, scancode, GLFW_REPEAT, GLFW_MOD_CONTROL | GLFW_MOD_ALT);
        key(GLFW_KEY_LEFT_SHIFT, GLFW_PRESS);
        key(GLFW_KEY_LEFT_CONTROL, GLFW_PRESS);

        assertThat(heard)
                .containsExactly(
                        new KeyEvent(Key.HOME, KeyEvent.SHIFT | KeyEvent.SUPER, false),
                        new KeyEvent(Key.HOME, KeyEvent.CONTROL | KeyEvent.ALT, true),
                        new KeyEvent(Key.OTHER, 0, false),
                        new KeyEvent(Key.OTHER, 0, false));
    }

    @Test
    void eachPhysicalKeysReleaseGoesWhereItsPressWent() {
        assertThat(key(GLFW_KEY_ENTER, GLFW_PRESS)).isFalse();
        button.select();
        assertThat(key(GLFW_KEY_KP_ENTER, GLFW_PRESS)).isTrue();

        input.focus(window, false);
        assertThat(key(GLFW_KEY_ENTER, GLFW_RELEASE)).isFalse();
        assertThat(key(GLFW_KEY_KP_ENTER, GLFW_RELEASE)).isTrue();
        assertThat(clicks).isOne();
    }

    @Test
    void keyThatIsHeldDoesNotPressTheNextUi() {
        Easel next = new Easel();
        addButton(next, 0, 0).select();
        button.onClick(() -> input.setUi(next.ui));
        button.select();

        assertThat(List.of(
                        key(GLFW_KEY_ENTER, GLFW_PRESS),
                        key(GLFW_KEY_ENTER, GLFW_REPEAT),
                        key(GLFW_KEY_ENTER, GLFW_RELEASE)))
                .containsOnly(true);
        assertThat(clicks).isOne();
        assertThat(input.ui()).isSameAs(next.ui);

        key(GLFW_KEY_ENTER, GLFW_PRESS);
        assertThat(clicks).isEqualTo(2);
    }

    @Test
    void charactersAndPreeditsAreConsumedWhileTextIsEdited() {
        assertThat(List.of(input.character(window, 'w'), preedit("す", 1))).containsOnly(false);
        edit();

        assertThat(List.of(preedit("𠮷野", 1), preedit("す", 9), preedit("す", -1), input.character(window, 0x20BB7)))
                .containsOnly(true);
        assertThat(input.preedit(window, 0, NULL, 0, NULL, 0, 0)).isTrue();
        assertThat(input.character(window, 0x110000)).isFalse();
        assertThat(typed).containsExactly("𠮷|野", "す|", "|す", "𠮷", "|");
    }

    @Test
    void inputMethodsWindowFollowsTheCaret() {
        assumeTrue(Preedit.AVAILABLE);
        edit();
        input.update();
        assertThat(preeditRectangle()).containsExactly(150, 130, 1, 20);

        caret.add(100, -200, 104, -200);
        input.update();
        assertThat(preeditRectangle()).containsExactly(200, 230, 3, 20);
    }

    private boolean preedit(String text, int caretCodePoint) {
        int[] codePoints = text.codePoints().toArray();
        IntBuffer memory = BufferUtils.createIntBuffer(codePoints.length).put(0, codePoints);
        return input.preedit(window, codePoints.length, memAddress(memory), 0, NULL, 0, caretCodePoint);
    }

    private List<Integer> preeditRectangle() {
        int[][] values = new int[4][1];
        glfwGetPreeditCursorRectangle(window, values[0], values[1], values[2], values[3]);
        return List.of(values[0][0], values[1][0], values[2][0], values[3][0]);
    }

    private void edit() {
        button.node().add(new Editor());
        button.select();
    }

    private final class Editor extends UIBehaviour implements TextInputHandler {
        @Override
        public boolean wantsText() {
            return true;
        }

        @Override
        public void onText(String text) {
            typed.add(text);
        }

        @Override
        public void onComposition(String text, int index) {
            typed.add(text.substring(0, index) + "|" + text.substring(index));
        }

        @Override
        public Vector4f caretRect(Vector4f dest) {
            return dest.set(caret);
        }
    }
}

package dev.gesso.glfw;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.lwjgl.glfw.GLFW.*;
import static org.lwjgl.glfw.GLFW.glfwSetCharCallback;
import static org.lwjgl.glfw.GLFW.glfwSetCursorPosCallback;
import static org.lwjgl.system.MemoryUtil.NULL;
import static org.lwjgl.system.MemoryUtil.memAddress;

import com.sun.management.ThreadMXBean;
import dev.gesso.control.InputField;
import dev.gesso.event.Subscription;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.lwjgl.glfw.GLFWCharCallback;
import org.lwjgl.glfw.GLFWCursorPosCallback;
import org.lwjgl.glfw.GLFWGamepadState;
import org.lwjgl.glfw.GLFWKeyCallback;
import org.lwjgl.glfw.GLFWKeyCallbackI;
import org.lwjgl.system.JNI;
import org.lwjgl.system.MemoryStack;

class GlfwInputTest extends InputFixture {
    private final UnconsumedInput game = new UnconsumedInput();

    @Test
    void callbacksAreSetOnlyOnRequestAndUntilClosed() {
        assertThat(glfwSetKeyCallback(window, null)).isNull();
        input.installCallbacks(game);
        assertThat(installedKeyCallback()).isNotNull();

        input.close();
        assertThat(glfwSetKeyCallback(window, null)).isNull();
        if (Preedit.AVAILABLE) {
            assertThat(glfwSetPreeditCallback(window, null)).isNull();
        }
    }

    @Test
    void installedPreeditCallbackCarriesTextFromNativeCode() {
        assumeTrue(Preedit.AVAILABLE);
        InputField field = InputField.create(button.node(), "Name");
        field.beginEditing();
        input.installCallbacks(new UnconsumedInput());
        long callback = Preedit.swapCallback(window, NULL);
        Preedit.swapCallback(window, callback);

        try (MemoryStack stack = MemoryStack.stackPush()) {
            JNI.invokePPPV(window, 1, memAddress(stack.ints('글')), 0, NULL, 0, 1, callback);
        }
        input.update();
        assertThat(events.isComposing()).isTrue();
        events.select(null);
        assertThat(field.text()).isEqualTo("글");
    }

    @Test
    void hostsOwnCallbackIsNeverReplaced() {
        glfwSetKeyCallback(window, input::key);

        assertThatIllegalStateException()
                .isThrownBy(() -> input.installCallbacks(game))
                .withMessageContaining("key callback");
        assertThat(glfwSetScrollCallback(window, null)).isNull();
        try (GLFWKeyCallback own = glfwSetKeyCallback(window, null)) {
            button.select();
            own.invoke(window, GLFW_KEY_SPACE, 0, GLFW_PRESS, 0);
        }
        assertThat(clicks).isOne();
    }

    @Test
    void listenersGetWhatTheUiLeavesOutsideTheCallback() {
        List<Integer> heard = new ArrayList<>();
        game.onKey((source, key, scancode, action, mods) -> {
            heard.add(key);
            throw new IllegalStateException("From the game");
        });
        input.installCallbacks(game);
        button.select();

        for (int key : new int[] {GLFW_KEY_SPACE, GLFW_KEY_F5, GLFW_KEY_ENTER}) {
            installedKeyCallback().invoke(window, key, 0, GLFW_PRESS, 0);
        }
        assertThatIllegalStateException().isThrownBy(input::update).withMessage("From the game");
        input.update();

        assertThat(heard).containsExactly(GLFW_KEY_F5);
        assertThat(clicks).isEqualTo(2);
    }

    @Test
    void listenerThatThrowsCostsTheNextOneNoEvent() {
        List<Integer> actions = new ArrayList<>();
        game.onKey((source, key, scancode, action, mods) -> {
            if (action == GLFW_RELEASE) {
                throw new IllegalStateException("From the game");
            }
        });
        game.onKey((source, key, scancode, action, mods) -> actions.add(action));
        input.installCallbacks(game);

        installedKeyCallback().invoke(window, GLFW_KEY_F5, 0, GLFW_PRESS, 0);
        installedKeyCallback().invoke(window, GLFW_KEY_F5, 0, GLFW_RELEASE, 0);
        assertThatIllegalStateException().isThrownBy(input::update);
        input.update();

        assertThat(actions).containsExactly(GLFW_PRESS, GLFW_RELEASE);
    }

    @Test
    void cancellingEndsItsOwnSubscriptionAtOnceAndNoOther() {
        List<Integer> heard = new ArrayList<>();
        List<Subscription> cancelled = new ArrayList<>();
        GLFWKeyCallbackI listener = (source, key, scancode, action, mods) -> heard.add(key);
        game.onKey((source, key, scancode, action, mods) -> cancelled.forEach(Subscription::cancel));
        game.onKey(listener);
        cancelled.addAll(Collections.nCopies(2, game.onKey(listener)));
        input.installCallbacks(game);

        installedKeyCallback().invoke(window, GLFW_KEY_F5, 0, GLFW_PRESS, 0);
        installedKeyCallback().invoke(window, GLFW_KEY_F6, 0, GLFW_PRESS, 0);
        input.update();

        assertThat(heard).containsExactly(GLFW_KEY_F5, GLFW_KEY_F6);
    }

    @Test
    void theGameHearsTypingAndMovesBesideTheUi() {
        List<String> heard = new ArrayList<>();
        game.onCharacter((source, codePoint) -> heard.add(Character.toString(codePoint)));
        game.onCursorPos((source, x, y) -> heard.add(x + ", " + y));
        input.installCallbacks(game);
        GLFWCharCallback type = glfwSetCharCallback(window, null);
        GLFWCursorPosCallback move = glfwSetCursorPosCallback(window, null);
        glfwSetCharCallback(window, type);
        glfwSetCursorPosCallback(window, move);

        type.invoke(window, 'w');
        move.invoke(window, 150, 150);
        move.invoke(window, 500, 20);
        input.update();

        assertThat(heard).containsExactly("w", "500.0, 20.0");
    }

    @Test
    void otherWindowsAndAClosedInputConsumeNothing() {
        assertThat(input.cursorPos(NULL, 150, 150)).isFalse();
        assertThat(events.clipboard()).isInstanceOf(SystemClipboard.class);

        input.close();
        assertThat(input.cursorPos(window, 150, 150)).isFalse();
        assertThat(events.clipboard()).isNotInstanceOf(SystemClipboard.class);
        assertThatIllegalStateException().isThrownBy(input::update).withMessageContaining("closed");
    }

    @Test
    void inputOutlivesItsUi() {
        input.cursorPos(window, 150, 150);
        button.select();
        ui.close();

        input.update();
        assertThat(List.of(input.cursorPos(window, 151, 150), key(GLFW_KEY_SPACE, GLFW_PRESS)))
                .containsOnly(false);
    }

    @Test
    void frameWithoutInputMakesNoGarbage() {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        GLFWGamepadState resting = GLFWGamepadState.create();
        input.installCallbacks(game);
        input.cursorPos(window, 150, 150);
        button.select();

        long garbage = 0;
        for (int frame = 0; frame < 20; frame++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            input.gamepad(resting);
            input.update();
            garbage = threads.getCurrentThreadAllocatedBytes() - before;
        }

        // From JDK 25, LWJGL wraps each call's address in a 40-byte object, until the JIT optimises that away.
        assertThat(garbage).isLessThanOrEqualTo(Runtime.version().feature() < 25 ? 0 : 20 * 40);
    }

    private GLFWKeyCallback installedKeyCallback() {
        GLFWKeyCallback callback = glfwSetKeyCallback(window, null);
        glfwSetKeyCallback(window, callback);
        return callback;
    }
}

package dev.gesso.vulkan.host;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lwjgl.glfw.GLFW.*;
import static org.lwjgl.system.MemoryUtil.NULL;

import dev.gesso.control.Button;
import dev.gesso.control.InputField;
import dev.gesso.control.ScrollRect;
import dev.gesso.control.Slider;
import dev.gesso.control.Widgets;
import dev.gesso.event.CursorShape;
import dev.gesso.event.EventSystem;
import dev.gesso.layout.LayoutElement;
import dev.gesso.scene.Node;
import dev.gesso.scene.Ui;
import java.util.ArrayList;
import java.util.List;

/**
 * What {@link RealInputTest} does to a window. Events keep their order, so to show that something did not happen, a step waits for
 * a later event.
 */
final class RealInputScript {
    private static final int WHEEL_UP = 4;
    private static final int WHEEL_DOWN = 5;

    private final Ui ui = new Ui();
    private final EventSystem events = EventSystem.of(ui);
    private final Node screen = ui.createCanvas().node();
    private final Node dialog = Widgets.dialog(screen, "Form");
    private final Button button = Button.create(dialog, "Count");
    private final Slider slider = Slider.create(dialog, "Volume", 0, 100, 0);
    private final InputField field = InputField.create(dialog, "Name");
    private final ScrollRect list = ScrollRect.create(dialog, "List");
    private final List<String> game = new ArrayList<>();
    private final WindowHost window;
    private final XPlayer player;
    private int clicks;

    private RealInputScript(WindowHost window) {
        this.window = window;
        list.node().add(new LayoutElement().setPreferredSize(240, 120));
        for (int row = 0; row < 20; row++) {
            Widgets.label(list.content(), "Row " + row);
        }
        button.onClick(() -> clicks++);
        window.unconsumedInput().onKey((source, key, scancode, action, mods) -> {
            if (key != GLFW_KEY_LEFT_SHIFT && key != GLFW_KEY_LEFT_CONTROL) {
                game.add("key " + key + (action == GLFW_PRESS ? " down" : " up"));
            }
        });
        window.unconsumedInput()
                .onMouseButton((source, number, action, mods) -> game.add(action == GLFW_PRESS ? "press" : "release"));
        window.unconsumedInput().onScroll((source, x, y) -> game.add("wheel " + y));
        player = new XPlayer(window, ui);
    }

    /** Takes the authority file of the X server that was started for this run. */
    public static void main(String[] arguments) {
        if (arguments.length != 1 || !arguments[0].equals(System.getenv("XAUTHORITY"))) {
            throw new IllegalStateException(
                    "This moves the mouse and types. Run RealInputTest, which gives it a display of its own.");
        }
        try (WindowHost window = new WindowHost("Real input", 480, 480)) {
            new RealInputScript(window).play();
        }
    }

    private void play() {
        player.focus(window.glfwHandle());
        click();
        drag();
        turnTheWheel();
        navigate();
        type();
        copyAndPaste();
        useAnotherLayout();
        missTheUi();
        loseTheFocus();
        closeFromAHandler();
    }

    private void click() {
        player.moveTo(button.node(), 0.5f, 0.5f);
        player.await("the hover", button::isHovered);
        player.xdotool("click", 1);
        player.await("the click", () -> clicks == 1);
        assertGameHeard();
    }

    private void drag() {
        player.moveTo(slider.node(), 0.1f, 0.5f);
        player.xdotool("mousedown", 1);
        player.moveTo(slider.node(), 0.5f, 0.5f);
        player.await("the drag", () -> Math.abs(slider.value() - 50) < 2);
        player.moveTo(screen, 1.2f, 0.5f);
        player.await("the drag beyond the window", () -> slider.value() == 100);
        player.xdotool("mouseup", 1);
        assertGameHeard();
        assertThat(events.isPressed(slider.node())).isFalse();
    }

    private void turnTheWheel() {
        player.moveTo(list.node(), 0.5f, 0.5f);
        player.xdotool("click", WHEEL_DOWN);
        player.await("the list to scroll down", () -> list.position() > 10);
        player.xdotool("click", "--repeat", 2, WHEEL_UP);
        player.await("the list to scroll back", () -> list.position() < 1);
        assertGameHeard();
    }

    private void navigate() {
        slider.select();
        player.xdotool("key", "shift+Tab", "space");
        player.await("Space on the button", () -> clicks == 2);
        player.xdotool("key", "Tab", "Tab");
        player.await("Tab to the field", field::isSelected);
        assertGameHeard();
    }

    private void type() {
        player.moveTo(field.node(), 0.5f, 0.5f);
        player.xdotool("click", 1);
        player.await("the text cursor", () -> field.isEditing() && events.cursorShape() == CursorShape.TEXT);
        player.xdotool("type", "Ada, wasd!");
        player.xdotool("key", "BackSpace");
        awaitText("Ada, wasd");
        assertGameHeard();
    }

    private void copyAndPaste() {
        glfwSetClipboardString(window.glfwHandle(), " Løvelace");
        player.xdotool("key", "ctrl+v");
        awaitText("Ada, wasd Løvelace");
        player.xdotool("key", "ctrl+a", "ctrl+x");
        awaitText("");
        assertThat(glfwGetClipboardString(window.glfwHandle())).isEqualTo("Ada, wasd Løvelace");

        String book = "é".repeat(100_000);
        events.clipboard().setText(book);
        assertThat(book.equals(events.clipboard().text()))
                .as("a long text survives the clipboard")
                .isTrue();
    }

    /** A French keyboard has its A where a US one has Q. */
    private void useAnotherLayout() {
        player.run("setxkbmap", "fr");
        player.await("the French layout", () -> "a".equals(glfwGetKeyName(GLFW_KEY_Q, 0)));
        player.xdotool("type", "ami");
        awaitText("ami");
        player.xdotool("key", "ctrl+a", "BackSpace");
        awaitText("");
        assertGameHeard();
    }

    private void missTheUi() {
        player.moveTo(screen, 0.02f, 0.02f);
        player.xdotool("click", 1, "click", WHEEL_UP, "key", "space");
        assertGameHeard("press", "release", "wheel 1.0", "key 32 down", "key 32 up");
    }

    private void loseTheFocus() {
        player.moveTo(button.node(), 0.5f, 0.5f);
        player.xdotool("mousedown", 1);
        player.await("the press", () -> events.isPressed(button.node()));
        long other = glfwCreateWindow(1, 1, "Other", NULL, NULL);
        player.focus(other);
        player.await("the press to end", () -> !events.isPressed(button.node()));
        player.xdotool("mouseup", 1);
        player.focus(window.glfwHandle());
        glfwDestroyWindow(other);
        assertGameHeard();
        assertThat(clicks).isEqualTo(2);

        player.xdotool("click", 1);
        player.await("a click without a move", () -> clicks == 3);
    }

    private void closeFromAHandler() {
        button.onClick(window::close);
        player.xdotool("click", 1);
        player.await("the window to close", player::isWindowClosed);
    }

    private void awaitText(String text) {
        player.await("the text '" + text + "'", () -> field.text().equals(text));
    }

    /** No control uses F5, so it marks the end of what was sent. */
    private void assertGameHeard(String... expected) {
        player.xdotool("key", "F5");
        player.await("F5", () -> game.contains("key " + GLFW_KEY_F5 + " up"));
        assertThat(game.subList(0, game.size() - 2)).as("what the game heard").containsExactly(expected);
        game.clear();
    }
}

import static org.lwjgl.glfw.GLFW.*;

import dev.gesso.control.InputField;
import dev.gesso.effect.Greyscale;
import dev.gesso.event.EventSystem;
import dev.gesso.graphic.Image;
import dev.gesso.scene.Node;
import dev.gesso.scene.Ui;
import dev.gesso.text.Text;
import dev.gesso.texture.Texture;
import dev.gesso.vulkan.host.OffscreenHost;
import dev.gesso.vulkan.host.WindowHost;
import java.nio.file.Path;
import java.util.Arrays;
import org.lwjgl.Version;
import org.lwjgl.glfw.GLFWCharCallback;
import org.lwjgl.glfw.GLFWCursorPosCallback;
import org.lwjgl.glfw.GLFWMouseButtonCallback;

/** Uses text, images, materials and input, then runs Hello for a moment. Takes the version of LWJGL that should be in use. */
public final class Trial {
    private static final int RED = 0xFF0000FF;

    public static void main(String[] args) throws ReflectiveOperationException {
        require(Version.getVersion().startsWith(args[0]), "LWJGL is " + Version.getVersion() + ", not " + args[0]);
        drawOffscreen();
        typeInAWindow(!args[0].equals("3.3.3"));

        Thread main = Thread.currentThread();
        Thread closer = new Thread(() -> interruptOnceDrawing(main));
        closer.setDaemon(true);
        closer.start();
        Hello.main(new String[0]);
        require(Thread.interrupted(), "Hello ended before it drew");
    }

    private static void drawOffscreen() {
        try (OffscreenHost host = new OffscreenHost(64, 64);
                Ui ui = new Ui()) {
            Node screen = ui.createCanvas().node();
            Node back = screen.createChild("Back").setSize(64, 64);
            back.add(new Image()).setColor(RED);
            back.add(new Greyscale());
            // A combining accent takes HarfBuzz.
            screen.createChild("Label").setSize(64, 64).add(new Text("He\u0301")).setFontSize(40);
            var pixels = host.screenshot(ui);
            int grey = pixels.color(63, 0);
            require(grey >>> 24 == ((grey >> 16) & 0xFF) && grey >>> 24 > 0, "The material was not drawn");
            require(Arrays.stream(pixels.colors()).anyMatch(color -> color == 0xFFFFFFFF), "The text was not drawn");

            Path png = Path.of("trial.png");
            pixels.savePng(png);
            require(Texture.load(png).width() == 64, "The PNG was not read back");
        }
    }

    /** Calls the window's callbacks as GLFW would. GLFW gives one out only in exchange for another. */
    private static void typeInAWindow(boolean withInputMethod) throws ReflectiveOperationException {
        try (WindowHost host = new WindowHost("Trial", 200, 100);
                Ui ui = new Ui()) {
            InputField field = InputField.create(ui.createCanvas().node(), "Name");
            host.render(ui, 0);
            long window = host.glfwHandle();
            GLFWCursorPosCallback cursor = glfwSetCursorPosCallback(window, null);
            GLFWMouseButtonCallback button = glfwSetMouseButtonCallback(window, null);
            GLFWCharCallback character = glfwSetCharCallback(window, null);
            int[] width = {0};
            int[] height = {0};
            glfwGetWindowSize(window, width, height);
            cursor.invoke(window, width[0] / 2.0, height[0] / 2.0);
            button.invoke(window, GLFW_MOUSE_BUTTON_LEFT, GLFW_PRESS, 0);
            button.invoke(window, GLFW_MOUSE_BUTTON_LEFT, GLFW_RELEASE, 0);
            character.invoke(window, 'A');
            host.pollEvents();
            host.render(ui, 0);
            require(field.text().equals("A"), "The field has '" + field.text() + "'");

            EventSystem.of(ui).clipboard().setText("Copied");
            require("Copied".equals(glfwGetClipboardString(window)), "The clipboard was not set");
            if (withInputMethod) {
                // By reflection, since this is also compiled against a version without it.
                Object preedit = org.lwjgl.glfw.GLFW.class
                        .getMethod("nglfwSetPreeditCallback", long.class, long.class)
                        .invoke(null, window, 0);
                require(!preedit.equals(0L), "There is no preedit callback");
            }
        }
    }

    private static void interruptOnceDrawing(Thread main) {
        try {
            while (Arrays.stream(main.getStackTrace()).noneMatch(call -> call.getMethodName().equals("draw"))) {
                Thread.sleep(5);
            }
            Thread.sleep(1000);
            main.interrupt();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private static void require(boolean condition, String failure) {
        if (!condition) {
            throw new AssertionError(failure);
        }
    }
}

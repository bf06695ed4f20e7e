import dev.gesso.effect.Greyscale;
import dev.gesso.graphic.Image;
import dev.gesso.scene.Node;
import dev.gesso.scene.Ui;
import dev.gesso.text.Text;
import dev.gesso.texture.Texture;
import dev.gesso.vulkan.host.OffscreenHost;
import java.nio.file.Path;
import java.util.Arrays;
import org.lwjgl.Version;

/** Uses each native library, then runs Hello for a moment. Takes the version of LWJGL that should be in use. */
public final class Trial {
    private static final int RED = 0xFF0000FF;

    public static void main(String[] args) {
        require(Version.getVersion().startsWith(args[0]), "LWJGL is " + Version.getVersion() + ", not " + args[0]);
        drawOffscreen();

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

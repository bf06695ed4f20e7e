package dev.gesso.examples;

/** What the manual's snippets use without declaring it: the reader's own variables, and their game. */
final class SnippetContext {
    static final String IMPORTS = """
            import static org.lwjgl.glfw.GLFW.*;
            import dev.gesso.layout.ContentSizeFitter.FitMode;
            import java.nio.file.Path;
            import java.util.List;
            import java.util.concurrent.CompletableFuture;
            import org.joml.*;
            import org.lwjgl.glfw.GLFWGamepadState;
            import java.lang.Math;
            """;

    private static final String EVERYWHERE = """
            Ui ui; Node screen, panel, node; Game game; float x, y, seconds;
            interface Game {
                void advance(float seconds); void key(int key, int action); void steer(GLFWGamepadState pad);
                void showSubtitles(boolean on); void setQuality(int level); void quit(); String load();
            }
            """;

    private SnippetContext() {}

    static String fieldsOf(String page) {
        return EVERYWHERE + ownFieldsOf(page);
    }

    private static String ownFieldsOf(String page) {
        return switch (page) {
            case "boxes-masks-animation.md" -> "Node toast, spinner; Image bar, icon;";
            case "canvases.md" -> "Matrix4f view, projection; Vector3f head;";
            case "controls.md" -> """
                    Node bar, videoPage, soundPage, potion, titleBar, window;
                    Sprite coinSprite, trackSprite, fillSprite, knobSprite;
                    Mixer mixer; interface Mixer { void setGain(float gain); }
                    """;
            case "glfw.md" -> "long window; int framebufferWidth, framebufferHeight; WindowHost host;";
            case "images-and-effects.md" -> "Texture texture;";
            case "input.md" -> "Node pauseMenu;";
            case "layout.md" -> "String description;";
            case "raycasts.md" -> "List<Graphic> hits; Image icon;";
            case "scrolling.md" -> """
                    List<Quest> journal; record Quest(String title) {}
                    List<Save> games; record Save(String name) {} void load(int index) {}
                    """;
            case "text-input.md" -> """
                    Node form; InputField chat; EventSystem input; Key key; int modifiers; void send(String line) {}
                    Player player; interface Player { void rename(String name); } void showMatches(String query) {}
                    """;
            case "text-layout.md" -> """
                    Font serif, serifBold, korean, emoji; String playerName, text; Sprite coinSprite;
                    TextLayout layout; TextFormat format; float width, height; int anchor; void highlight(TextRect rect) {}
                    """;
            default -> "";
        };
    }
}

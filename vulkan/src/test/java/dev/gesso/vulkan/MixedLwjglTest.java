package dev.gesso.vulkan;

import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.gesso.asset.Asset;
import dev.gesso.font.Font;
import dev.gesso.glfw.GlfwInput;
import dev.gesso.mesh.VertexHelper;
import dev.gesso.scene.Ui;
import dev.gesso.testing.Jars;
import dev.gesso.text.layout.TextLayout;
import dev.gesso.texture.Texture;
import dev.gesso.vulkan.host.OffscreenHost;
import dev.gesso.vulkan.host.WindowHost;
import java.io.File;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each case loads Gesso and LWJGL afresh, behind the jar of another version's stb. */
class MixedLwjglTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "Ui",
                "VertexHelper",
                "Font",
                "Texture",
                "TextLayout",
                "RendererConfig",
                "GlfwInput",
                "OffscreenHost",
                "WindowHost",
                "display"
            })
    void whateverIsUsedFirstNamesTheVersionsEveryTime(String entry, @TempDir Path folder) throws Exception {
        List<URL> classPath = new ArrayList<>();
        classPath.add(Jars.write(folder, "lwjgl-stb", "3.3.1", "org/lwjgl/stb/STBImage.class"));
        for (String path : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
            classPath.add(Path.of(path).toUri().toURL());
        }
        try (URLClassLoader loader =
                new URLClassLoader(classPath.toArray(URL[]::new), ClassLoader.getPlatformClassLoader())) {
            @SuppressWarnings("unchecked")
            Consumer<String> program = (Consumer<String>)
                    loader.loadClass(FirstUse.class.getName()).getConstructor().newInstance();
            for (int attempt = 0; attempt < 2; attempt++) {
                assertThatIllegalStateException()
                        .isThrownBy(() -> program.accept(entry))
                        .withMessageContainingAll("lwjgl-stb is 3.3.1", "lwjgl-bom");
            }
        }
    }

    public static final class FirstUse implements Consumer<String> {
        public FirstUse() {}

        @Override
        public void accept(String entry) {
            Asset file = Asset.resource(FirstUse.class, "MixedLwjglTest.class");
            Object unused = switch (entry) {
                case "Ui" -> new Ui();
                case "VertexHelper" -> new VertexHelper();
                case "Font" -> Font.load(file);
                case "Texture" -> Texture.load(file);
                case "TextLayout" -> new TextLayout();
                case "RendererConfig" -> RendererConfig.of(null, 0);
                case "GlfwInput" -> new GlfwInput(1, null);
                case "OffscreenHost" -> new OffscreenHost(1, 1);
                case "WindowHost" -> new WindowHost("Mixed", 1, 1);
                default -> WindowHost.isDisplayAvailable();
            };
        }
    }
}

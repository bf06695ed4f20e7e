package dev.gesso.vulkan;

import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.gesso.control.Button;
import dev.gesso.driver.UiDriver;
import dev.gesso.text.layout.TextFormat;
import dev.gesso.vulkan.host.TestEngine;
import dev.gesso.vulkan.host.Validation;
import java.io.File;
import java.lang.reflect.Field;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.lwjgl.system.Configuration;
import org.lwjgl.system.Library;

/** What is loaded or set stays so for the life of a process, so the host runs in one of its own. */
class IsolationTest {
    @Test
    void embeddingNeedsNeitherGlfwNorShadercAndChangesNoLwjglSetting(@TempDir Path folder) throws Exception {
        String classPath = Arrays.stream(System.getProperty("java.class.path").split(File.pathSeparator))
                .filter(entry -> !entry.contains("lwjgl-glfw") && !entry.contains("lwjgl-shaderc"))
                .collect(Collectors.joining(File.pathSeparator));
        Path log = folder.resolve("output.txt");
        Process host = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "--enable-native-access=ALL-UNNAMED",
                        "-Dgesso.checkMemory=true",
                        "-cp",
                        classPath,
                        BareHost.class.getName())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        try {
            assertThat(host.waitFor(120, SECONDS)).as("the host has ended").isTrue();
        } finally {
            host.destroyForcibly();
        }
        assertThat(host.exitValue()).as(Files.readString(log)).isZero();
    }

    static final class BareHost {
        private BareHost() {}

        public static void main(String[] args) throws Exception {
            for (String absent : new String[] {"org.lwjgl.glfw.GLFW", "org.lwjgl.util.shaderc.Shaderc"}) {
                assertThatExceptionOfType(ClassNotFoundException.class).isThrownBy(() -> Class.forName(absent));
            }
            // LWJGL notes where it has unpacked its own library.
            Library.initialize();
            Map<String, Object> before = settings();

            Easel easel = new Easel();
            easel.oneOfEverything();
            easel.text(48, 16, 16, 24, "e\u0301", TextFormat.DEFAULT);
            Button button = Button.create(easel.node(200, 200, 0, 0), "Play");
            Validation validation = new Validation();
            try (TestEngine engine = new TestEngine(validation, options -> options.size = 256)) {
                engine.render(easel.ui).shows(56, 8, Easel.GREEN);
                assertThat(new UiDriver(easel.ui).click(button.node())).isTrue();
                engine.renderer().warmUp(easel.ui, engine.target());
                engine.render(easel.ui).shows(30, 50, Easel.BLUE);
            }

            assertThat(validation.take()).isEmpty();
            assertThat(settings()).containsKey("STACK_SIZE").isEqualTo(before);
        }

        private static Map<String, Object> settings() throws IllegalAccessException {
            Map<String, Object> settings = new HashMap<>();
            for (Field field : Configuration.class.getFields()) {
                if (field.get(null) instanceof Configuration<?> setting) {
                    settings.put(field.getName(), setting.get());
                }
            }
            System.getProperties().stringPropertyNames().stream()
                    .filter(name -> name.startsWith("org.lwjgl") || name.startsWith("joml"))
                    .forEach(name -> settings.put(name, System.getProperty(name)));
            return settings;
        }
    }
}

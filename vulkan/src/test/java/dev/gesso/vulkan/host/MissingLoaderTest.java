package dev.gesso.vulkan.host;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/** A JVM of its own, since LWJGL tries to load Vulkan only once. */
class MissingLoaderTest {
    @Test
    void windowSaysWhatToInstallBeforeItAsksGlfwAboutVulkan() throws IOException {
        ProcessBuilder java = new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Dorg.lwjgl.vulkan.libname=absent",
                "-cp",
                System.getProperty("java.class.path"),
                Game.class.getName());
        // Outside macOS, GLFW finds a loader by itself.
        java.environment().put("VK_ICD_FILENAMES", "absent.json");
        byte[] output = java.redirectErrorStream(true).start().getInputStream().readAllBytes();

        assertThat(new String(output, UTF_8)).contains("Cannot load the Vulkan loader", "org.lwjgl:lwjgl-vulkan");
    }

    static final class Game {
        private Game() {}

        public static void main(String[] args) {
            new WindowHost("Game", 64, 64).close();
        }
    }
}

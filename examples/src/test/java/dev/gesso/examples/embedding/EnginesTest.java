package dev.gesso.examples.embedding;

import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class EnginesTest {
    private static final String ADVICE = "This test needs a Vulkan driver, the validation layer and a display."
            + " Run scripts/test, which provides them.";

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(classes = {RenderPassEngine.class, DynamicRenderingEngine.class})
    void signMinimapAndButtonWorkUnderValidation(Class<?> engine) throws Exception {
        String output = playUnderValidation(engine);

        assertThat(output).as(ADVICE).containsPattern("Insert instance layer \"?VK_LAYER_KHRONOS_validation");
        assertThat(output).doesNotContain("Validation Error", "Validation Warning", "Validation Performance");
    }

    /** The loader adds the layer, so that the engine is tested as it stands. The layer writes to standard output. */
    private String playUnderValidation(Class<?> type) throws Exception {
        Path log = folder.resolve("output.txt");
        ProcessBuilder java = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "--enable-native-access=ALL-UNNAMED",
                        "-Dgesso.checkMemory=true",
                        "-Djava.awt.headless=true",
                        "-cp",
                        System.getProperty("java.class.path"),
                        Playthrough.class.getName(),
                        type.getName(),
                        folder.toString())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile());
        java.environment().put("VK_INSTANCE_LAYERS", "VK_LAYER_KHRONOS_validation");
        java.environment().put("VK_LOADER_DEBUG", "layer");
        java.environment()
                .put(
                        "VK_LAYER_ENABLES",
                        String.join(
                                File.pathSeparator,
                                "VK_VALIDATION_FEATURE_ENABLE_SYNCHRONIZATION_VALIDATION_EXT",
                                "VALIDATION_CHECK_ENABLE_SYNCHRONIZATION_VALIDATION_QUEUE_SUBMIT"));
        Process engine = java.start();
        try {
            assertThat(engine.waitFor(120, SECONDS)).as("the engine has ended").isTrue();
        } finally {
            engine.destroyForcibly();
        }
        String output = Files.readString(log);
        assertThat(engine.exitValue()).as("%s%n%s", ADVICE, output).isZero();
        return output;
    }
}

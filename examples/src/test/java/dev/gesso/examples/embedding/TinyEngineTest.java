package dev.gesso.examples.embedding;

import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.awt.Color;
import java.awt.image.BufferedImage;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TinyEngineTest {
    private static final String ADVICE = "This test needs a Vulkan driver, the validation layer and a display."
            + " Run scripts/test, which provides them.";

    @TempDir
    Path folder;

    @Test
    void drawsTheHudOverItsOwnSceneUnderValidation() throws Exception {
        Path png = folder.resolve("frame.png");

        // Frame 30 is at half a second, when the health bar is 60% full.
        String output = runUnderValidation("31", png.toString());

        assertThat(output).as(ADVICE).containsPattern("Insert instance layer \"?VK_LAYER_KHRONOS_validation");
        assertThat(output).doesNotContain("Validation Error", "Validation Warning", "Validation Performance");
        BufferedImage frame = ImageIO.read(png.toFile());
        assertColor(frame, 30, 34, 0x4ADE80);
        assertColor(frame, 145, 34, 0x4ADE80);
        assertColor(frame, 230, 314, 0xF87171);
        assertColor(frame, 410, 314, 0xA78BFA);
        Color emptyBar = new Color(frame.getRGB(160, 34));
        Color sky = new Color(frame.getRGB(400, 34));
        Color horizon = new Color(frame.getRGB(400, 190));
        assertThat(sky.getBlue()).isGreaterThan(sky.getRed());
        assertThat(horizon.getRed()).isGreaterThan(horizon.getBlue());
        assertThat(emptyBar.getBlue()).as("the sky, through the panel").isBetween(0x1C + 10, sky.getBlue() / 2);
    }

    /** The loader adds the layer, so that the engine is tested as it stands. The layer writes to standard output. */
    private String runUnderValidation(String frames, String file) throws Exception {
        Path log = folder.resolve("output.txt");
        ProcessBuilder java = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "--enable-native-access=ALL-UNNAMED",
                        "-cp",
                        System.getProperty("java.class.path"),
                        TinyEngine.class.getName(),
                        frames,
                        file)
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
            assertThat(engine.waitFor(60, SECONDS)).as("the engine has ended").isTrue();
        } finally {
            engine.destroyForcibly();
        }
        String output = Files.readString(log);
        assertThat(engine.exitValue()).as("%s%n%s", ADVICE, output).isZero();
        return output;
    }

    private static void assertColor(BufferedImage frame, int x, int y, int rgb) {
        Color actual = new Color(frame.getRGB(x, y));
        Color expected = new Color(rgb);
        assertThat(actual.getRGBComponents(null))
                .as("pixel (%d, %d)", x, y)
                .containsExactly(expected.getRGBComponents(null), within(1.5f / 255));
    }
}

package dev.gesso.demo;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gesso.benchmark.cli.Commands;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.Arrays;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StressDemoTest {
    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();

    @TempDir
    Path folder;

    @Test
    void headlessRunSavesAPictureAndPrintsItsCosts() throws IOException {
        Path file = folder.resolve("demo.png");

        assertThat(run("--headless", "--frames", "6", "--screenshot", file.toString()))
                .isZero();

        assertThat(err.toString()).isEmpty();
        assertThat(out.toString())
                .containsPattern("Device +\\w")
                .containsPattern("Frames +6\\R")
                .containsPattern("CPU frame +median .* ms, p99 .* ms")
                .containsPattern("GPU frame +median .* ms, p99 .* ms")
                .containsPattern("Whole frame +median .* ms, p99 .* ms")
                .containsPattern("Rebuilds +10,000 a frame")
                .containsPattern("Upload +[1-9][\\d,]+ bytes a frame")
                .containsPattern("Draws +1 a frame")
                .contains(file.toString());
        BufferedImage image = ImageIO.read(file.toFile());
        int[] pixels = image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
        assertThat(Arrays.stream(image.getRGB(32, 32, 260, 160, null, 0, 260))
                        .filter(pixel -> pixel == 0xFFFFFFFF)
                        .count())
                .as("solid pixels of the readout's figures")
                .isGreaterThan(200);
        int background = Integer.rotateRight(Palette.BACKGROUND, Byte.SIZE);
        assertThat(Arrays.stream(pixels).filter(pixel -> pixel != background).count())
                .isBetween(pixels.length / 4L, pixels.length * 9L / 10);
    }

    @Test
    void thePictureHasTheSizeAskedFor() throws IOException {
        Path file = folder.resolve("demo.png");

        run("--headless", "--frames=1", "--graphics=9", "--width=320", "--height=200", "--screenshot=" + file);

        assertThat(ImageIO.read(file.toFile()))
                .returns(320, BufferedImage::getWidth)
                .returns(200, BufferedImage::getHeight);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    --scenario spin  | there is no scenario 'spin'; choose from idle, sparse
                    --scenario hit   | there is no scenario 'hit'; choose from idle, sparse
                    --graphics 0     | not a whole number from 1 to
                    --graphics many  | not a whole number from 1 to
                    --frames -3      | not a whole number from 1 to
                    --screenshot     | Missing required parameter
                    --fullscreen     | Unknown option
                    """)
    void aBadFlagGivesOneLine(String arguments, String message) {
        assertFailsInOneLine(message, arguments.split(" "));
    }

    @Test
    void aScreenshotInAMissingFolderIsRefusedBeforeTheShow() {
        String file = folder.resolve("missing/demo.png").toString();
        assertFailsInOneLine("there is no folder", "--headless", "--screenshot", file);
    }

    @Test
    void aScreenshotCannotReplaceAFolder() {
        assertFailsInOneLine("it is a folder", "--headless", "--screenshot", folder.toString());
    }

    private void assertFailsInOneLine(String message, String... arguments) {
        assertThat(run(arguments)).isNotZero();
        assertThat(err.toString()).hasLineCount(1).startsWith("demo: ").contains(message);
        assertThat(out.toString()).isEmpty();
    }

    private int run(String... arguments) {
        return Commands.of(new StressDemo())
                .setOut(new PrintWriter(out, true))
                .setErr(new PrintWriter(err, true))
                .execute(arguments);
    }
}

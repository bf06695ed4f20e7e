package dev.gesso.examples.gallery;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gesso.examples.gallery.kit.Kit;
import dev.gesso.examples.gallery.page.Page;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GalleryCommandTest {
    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();

    @TempDir
    Path folder;

    @Test
    void aHeadlessRunSavesThePage() throws IOException {
        Path file = folder.resolve("page.png");

        assertThat(run("--headless", "--page", "mesh-effects", "--screenshot", file.toString()))
                .isZero();

        assertThat(out.toString()).contains(file.toString());
        assertThat(ImageIO.read(file.toFile()).getWidth()).isEqualTo(Kit.WIDTH);
    }

    @Test
    void inspectPutsThePanelAtTheRightEdge() throws IOException {
        Path file = folder.resolve("page.png");

        assertThat(run("--headless", "--inspect", "--page", "shapes", "--screenshot", file.toString()))
                .isZero();

        int panelSurface = 0xFF1C1E24;
        assertThat(ImageIO.read(file.toFile()).getRGB(Kit.WIDTH - 180, 4)).isEqualTo(panelSurface);
    }

    @Test
    void helpNamesEveryPage() {
        assertThat(run("--help")).isZero();
        assertThat(Page.values()).allSatisfy(page -> assertThat(out.toString()).contains(page.toString()));
    }

    @Test
    void anUnknownPageGivesOneLineWithTheChoices() {
        assertThat(run("--page", "fonts")).isEqualTo(2);
        assertThat(err.toString()).hasLineCount(1).contains("demo gallery: ", "no page 'fonts'", "shader-effects");
    }

    @Test
    void anUnwritableScreenshotGivesOneLine() {
        String file = folder.resolve("missing/page.png").toString();
        assertThat(run("--headless", "--screenshot", file)).isEqualTo(1);
        assertThat(err.toString()).hasLineCount(1).contains("demo gallery: ", file);
    }

    private int run(String... arguments) {
        return GalleryCommand.commandLine()
                .setOut(new PrintWriter(out, true))
                .setErr(new PrintWriter(err, true))
                .execute(arguments);
    }
}

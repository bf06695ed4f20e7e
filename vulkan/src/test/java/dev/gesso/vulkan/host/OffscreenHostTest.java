package dev.gesso.vulkan.host;

import static dev.gesso.color.Colors.CLEAR;
import static dev.gesso.color.Colors.rgb;
import static dev.gesso.vulkan.Easel.BLUE;
import static dev.gesso.vulkan.Easel.RED;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.lwjgl.vulkan.VK10.*;

import dev.gesso.graphic.Image;
import dev.gesso.scene.Node;
import dev.gesso.scene.Ui;
import dev.gesso.vulkan.Easel;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.lwjgl.stb.STBImageWrite;

class OffscreenHostTest {
    @RegisterExtension
    final Validation validation = new Validation();

    private final Easel easel = new Easel();

    @Test
    void pngHoldsStraightColoursWithTheTopRowFirst(@TempDir Path folder) throws IOException {
        easel.box(0, 10, 10, 10, 0x112233FF);
        easel.box(10, 0, 10, 10, 0xFF000080);
        Path file = folder.resolve("shot.png");
        try (OffscreenHost host = validation.offscreen(HostConfig.of(30, 20).withBackground(CLEAR))) {
            Pixels pixels = host.screenshot(easel.ui);
            // The host's own screenshots may need this, and it must not turn ours over.
            STBImageWrite.stbi_flip_vertically_on_write(true);
            try {
                pixels.savePng(file);
            } finally {
                STBImageWrite.stbi_flip_vertically_on_write(false);
            }

            assertThat(pixels.color(5, 5)).isEqualTo(0x112233FF);
            assertThat(pixels.color(15, 15)).isEqualTo(0xFF000080);
            assertThatExceptionOfType(UncheckedIOException.class)
                    .isThrownBy(() -> pixels.savePng(folder.resolve("absent/shot.png")))
                    .withMessageContainingAll("absent", "its folder does not exist");
        }

        BufferedImage png = ImageIO.read(file.toFile());
        assertThat(List.of(png.getWidth(), png.getHeight())).containsExactly(30, 20);
        assertThat(List.of(png.getRGB(5, 5), png.getRGB(15, 15), png.getRGB(25, 5)))
                .containsExactly(0xFF112233, 0x80FF0000, 0);
    }

    @Test
    void tenFramesAtZeroSizeLeaveThePictureAsItWas() {
        Node corner = easel.box(0, 0, 0, 0, RED).node();
        corner.setAnchors(0.5f, 0.5f, 1, 1);
        try (OffscreenHost host = validation.offscreen(HostConfig.of(1280, 720).withBackground(BLUE))) {
            Pixels before = host.screenshot(easel.ui);

            host.resize(0, 0);
            for (int frame = 0; frame < 10; frame++) {
                assertThat(host.render(easel.ui, 0.016f)).isFalse();
            }
            assertThatIllegalStateException().isThrownBy(() -> host.screenshot(easel.ui));
            host.resize(1280, 720);

            assertThat(List.of(before.color(640, 359), before.color(639, 360))).containsExactly(RED, BLUE);
            assertThat(host.screenshot(easel.ui).colors()).isEqualTo(before.colors());
        }
    }

    @Test
    void contentScaleEnlargesTheUi() {
        easel.box(0, 0, 10, 10, RED);
        try (OffscreenHost host = validation.offscreen(HostConfig.of(40, 40))) {
            host.setContentScale(2);

            assertThat(IntStream.of(host.screenshot(easel.ui).colors()).filter(color -> color == RED))
                    .hasSize(400);
        }
    }

    @Test
    void overlappingFramesPatchTheSameBytesWithoutHazard() {
        Image image = easel.box(0, 0, 64, 64, RED);
        try (OffscreenHost host = validation.offscreen(HostConfig.of(64, 64))) {
            for (int frame = 1; frame <= 30; frame++) {
                image.setColor(rgb(frame));
                assertThat(host.render(easel.ui, 0.016f)).isTrue();
            }

            assertThat(host.screenshot(easel.ui).color(32, 32)).isEqualTo(rgb(30));
        }
    }

    @Test
    void refusalsLeaveTheHostWorkingUntilItIsClosed() {
        easel.box(0, 0, 8, 8, RED);
        Ui closedUi = new Ui();
        closedUi.close();
        OffscreenHost host = validation.offscreen(HostConfig.of(8, 8));
        try (host) {
            assertThatIllegalStateException().isThrownBy(() -> host.draw(closedUi));
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> host.resize(1_000_000, 8))
                    .withMessageContaining("1000000x8");

            assertThat(host.screenshot(easel.ui).color(4, 4)).isEqualTo(RED);
        }

        host.close();
        assertThatIllegalStateException().isThrownBy(() -> host.draw(easel.ui)).withMessageContaining("closed");
        assertThatIllegalStateException().isThrownBy(() -> host.resize(4, 4)).withMessageContaining("closed");
    }
}

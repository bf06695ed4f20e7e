package dev.gesso.texture;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TextureTest {
    @TempDir
    Path folder;

    @Test
    void pixelsAreCopiedAndPremultiplied() {
        ByteBuffer bytes =
                ByteBuffer.wrap(new byte[] {9, -1, -128, 0, -128}, 1, 4).order(ByteOrder.LITTLE_ENDIAN);
        Texture texture = Texture.fromPixels(1, 1, bytes);
        bytes.put(1, (byte) 0);

        assertThat(texture.premultipliedPixels().getInt()).isEqualTo(0x80400080);
        assertThat(Texture.fromPixels(1, 1, new int[] {0xFF800080}).premultipliedPixels())
                .isEqualTo(texture.premultipliedPixels());
    }

    @Test
    void aFileLoadsTopRowFirst() throws IOException {
        BufferedImage image = new BufferedImage(1, 2, BufferedImage.TYPE_INT_ARGB);
        image.setRGB(0, 0, 0xFF112233);
        Texture texture = Texture.load(save(image, "two rows.png"));

        assertThat(texture.height()).isEqualTo(2);
        assertThat(texture.premultipliedPixels().getLong()).isEqualTo(0x112233FF_00000000L);
    }

    @Test
    void badFilesAreNamedWithTheCause() throws IOException {
        byte[] png = Files.readAllBytes(save(new BufferedImage(64, 64, BufferedImage.TYPE_INT_RGB), "good.png"));
        Path wide = save(new BufferedImage(20_000, 1, BufferedImage.TYPE_INT_RGB), "wide.png");

        assertThatThrownBy(() -> Texture.load(folder.resolve("absent.png")))
                .hasMessageContainingAll("absent.png", "NoSuchFile");
        assertThatThrownBy(() -> Texture.decode("cut.png", Arrays.copyOf(png, 50)))
                .hasMessageContaining("cut.png: ");
        assertThatThrownBy(() -> Texture.decode("empty.png", new byte[0])).hasMessageContaining("empty.png: ");
        assertThatThrownBy(() -> Texture.load(wide)).hasMessageContainingAll("wide.png", "20000x1", "16384");
    }

    @Test
    void badSizesAreRefused() {
        assertThatThrownBy(() -> Texture.fromPixels(2, 2, new int[3])).hasMessageContaining("takes 4 colours, not 3");
        assertThatThrownBy(() -> Texture.generate(0, 5, (x, y) -> 0)).hasMessageContaining("0x5");
        assertThatThrownBy(() -> Sprite.of(Texture.WHITE, 0, 0, 2, 1)).hasMessageContaining("reaches outside");
        assertThatThrownBy(() -> Sprite.of(Texture.WHITE).withBorder(1, 0, 1, 0))
                .hasMessageContaining("do not fit");
    }

    private Path save(BufferedImage image, String name) throws IOException {
        Path file = folder.resolve(name);
        ImageIO.write(image, "png", file.toFile());
        return file;
    }
}

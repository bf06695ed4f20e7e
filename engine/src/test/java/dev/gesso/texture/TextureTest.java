package dev.gesso.texture;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gesso.asset.Asset;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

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

    @ParameterizedTest
    @ValueSource(
            ints = {
                BufferedImage.TYPE_BYTE_BINARY,
                BufferedImage.TYPE_BYTE_GRAY,
                BufferedImage.TYPE_USHORT_GRAY,
                BufferedImage.TYPE_BYTE_INDEXED
            })
    void greyPaletteAndSixteenBitPngsLoad(int type) {
        BufferedImage image = new BufferedImage(2, 1, type);
        image.setRGB(0, 0, 0xFF000000);
        image.setRGB(1, 0, 0xFFFFFFFF);
        Texture texture = Texture.load(Asset.bytes("pair.png", Images.encode(image, "png")));
        assertThat(texture.premultipliedPixels().getLong()).isEqualTo(0x000000FF_FFFFFFFFL);
    }

    @Test
    void aJpegLoadsOpaque() {
        BufferedImage image = new BufferedImage(8, 8, BufferedImage.TYPE_BYTE_GRAY);
        image.getRaster()
                .setPixels(0, 0, 8, 8, IntStream.generate(() -> 0x40).limit(64).toArray());
        Texture texture = Texture.load(Asset.bytes("grey.jpg", Images.encode(image, "jpeg")));
        assertThat(texture.premultipliedAt(3, 3)).isEqualTo(0x404040FF);
    }

    @Test
    void aJpegMayHaveBytesAfterItsEndButNotLackAny() {
        byte[] jpeg = Images.encode(new BufferedImage(200, 200, BufferedImage.TYPE_INT_RGB), "jpeg");
        Asset padded = Asset.bytes("padded.jpg", Arrays.copyOf(jpeg, jpeg.length + 99));
        Asset cut = Asset.bytes("cut.jpg", Arrays.copyOf(jpeg, jpeg.length - 99));

        assertThat(Texture.load(padded).width()).isEqualTo(200);
        assertThatThrownBy(() -> Texture.load(cut)).hasMessageContainingAll("cut.jpg", "cut short");
    }

    @Test
    void badFilesAreNamedWithTheCause() throws IOException {
        byte[] png = Files.readAllBytes(save(new BufferedImage(64, 64, BufferedImage.TYPE_INT_RGB), "good.png"));
        Path wide = save(new BufferedImage(20_000, 1, BufferedImage.TYPE_INT_RGB), "wide.png");

        assertThatThrownBy(() -> Texture.load(folder.resolve("absent.png")))
                .hasMessageContainingAll("absent.png", "NoSuchFile");
        assertThatThrownBy(() -> Texture.load(Asset.bytes("cut.png", Arrays.copyOf(png, 50))))
                .hasMessageContaining("cut.png: ");
        assertThatThrownBy(() -> Texture.load(Asset.bytes("empty.png", new byte[0])))
                .hasMessageContaining("empty.png: ");
        assertThatThrownBy(() -> Texture.load(wide)).hasMessageContainingAll("wide.png", "20000x1", "16384");
    }

    @Test
    void equalVariantsAreOneTexture() {
        Texture texture = Texture.generate(2, 2, (x, y) -> 0);
        assertThat(texture.withFilter(Texture.Filter.NEAREST))
                .isSameAs(texture.withFilter(Texture.Filter.NEAREST))
                .isNotSameAs(texture);
        assertThat(texture.withMipmaps(true).withMipmaps(false)).isSameAs(texture);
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
        return Files.write(folder.resolve(name), Images.encode(image, "png"));
    }

    @Test
    void alphaIsReadFromTheLowerLeftAndFollowsTheWrapMode() {
        Texture texture = Texture.fromPixels(2, 2, new int[] {0x00, 0x33, 0x66, 0xFF});

        assertThat(texture.alphaAt(0.25f, 0.25f)).isEqualTo(0.4f);
        assertThat(texture.alphaAt(1.25f, 1)).isEqualTo(0.2f);
        assertThat(texture.withWrap(Texture.Wrap.REPEAT).alphaAt(1.25f, -0.25f)).isZero();
    }

    @Test
    void anExternalTextureHasASizeAndNoPixels() {
        Texture texture = Texture.external(16_384, 8);

        assertThat(texture.withFilter(Texture.Filter.NEAREST).original()).isSameAs(texture);
        assertThat(texture.alphaAt(0.5f, 0.5f)).isOne();
        assertThatThrownBy(texture::premultipliedPixels).hasMessageContaining("16384x8, external");
        assertThatThrownBy(() -> texture.update(0, 0, 1, 1, new int[1])).hasMessageContaining("the host's");
    }
}

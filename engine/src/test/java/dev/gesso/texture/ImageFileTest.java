package dev.gesso.texture;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.lwjgl.stb.STBImage.stbi_image_free;
import static org.lwjgl.stb.STBImage.stbi_load_from_memory;
import static org.lwjgl.stb.STBImage.stbi_set_flip_vertically_on_load;
import static org.lwjgl.stb.STBImage.stbi_set_flip_vertically_on_load_thread;

import dev.gesso.asset.Asset;
import dev.gesso.testing.Fuzz;
import java.awt.image.BufferedImage;
import java.awt.image.IndexColorModel;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Image files as cameras, editors and failed downloads leave them. */
class ImageFileTest {
    private static final String[] ROWS = {"123", "456"};
    private static final int BLOCK = 8;

    @ParameterizedTest
    @CsvSource({
        "1, 123/456",
        "2, 321/654",
        "3, 654/321",
        "4, 456/123",
        "5, 14/25/36",
        "6, 41/52/63",
        "7, 63/52/41",
        "8, 36/25/14",
        "0, 123/456",
        "9, 123/456"
    })
    void aPhotoStandsUprightWhateverItsOrientation(int orientation, String upright) {
        for (ByteOrder order : List.of(ByteOrder.BIG_ENDIAN, ByteOrder.LITTLE_ENDIAN)) {
            byte[] exif = exif(orientation, order);
            assertThat(blocks(load(jpegWith(exif)))).isEqualTo(upright);
            assertThat(rows(Images.withChunk(Images.png(ROWS), "eXIf", exif))).isEqualTo(upright);
        }
    }

    @Test
    void damagedExifNeverLosesThePicture() {
        Fuzz.bytes(exif(6, ByteOrder.BIG_ENDIAN), exif(8, ByteOrder.LITTLE_ENDIAN))
                .run(300, exif -> {
                    byte[] segment = Arrays.copyOf(exif, Math.min(exif.length, 60_000));
                    assertThat(blocks(load(jpegWith(segment)))).contains("1", "2", "3", "4", "5", "6");
                    assertThat(rows(Images.withChunk(Images.png(ROWS), "eXIf", exif)))
                            .contains("1", "2", "3", "4", "5", "6");
                });
    }

    @Test
    void progressiveAndInterlacedFilesLoad() {
        assertThat(blocks(load(Images.encodeInPasses(inBlocks(), "jpeg")))).isEqualTo("123/456");
        assertThat(rows(Images.encodeInPasses(Images.image(1, ROWS), "png"))).isEqualTo("123/456");
    }

    @Test
    void aPalettesTransparencyIsKept() {
        byte[] greys = {0x11, 0x22};
        BufferedImage image = new BufferedImage(
                2, 1, BufferedImage.TYPE_BYTE_BINARY, new IndexColorModel(1, 2, greys, greys, greys, 0));
        image.getRaster().setSample(1, 0, 0, 1);

        assertThat(rows(Images.encode(image, "png"))).isEqualTo(".2");
    }

    @Test
    void aBmpMayRunFromTheTopDown() {
        byte[] bmp = Images.encode(Images.opaque(Images.image(1, ROWS)), "bmp");
        assertThat(rows(bmp)).isEqualTo("123/456");

        ByteBuffer.wrap(bmp).order(ByteOrder.LITTLE_ENDIAN).putInt(22, -2);
        assertThat(rows(bmp)).isEqualTo("456/123");
    }

    @ParameterizedTest
    @CsvSource({"0x00, 456/123", "0x10, 654/321", "0x20, 123/456", "0x30, 321/654"})
    void aTgaMayStartInAnyCorner(int corner, String upright) {
        assertThat(rows(tga(corner, false))).isEqualTo(upright);
        assertThat(rows(tga(corner, true))).isEqualTo(upright);
    }

    /** Xcode saves blue first and premultiplied, and leaves the zlib header out. */
    @Test
    void aPngFromAnIosBundleIsRefusedByName() {
        byte[] header = Arrays.copyOf(Images.png("0"), 33);
        byte[] file = Images.join(
                Arrays.copyOf(header, 8),
                Images.chunk("CgBI", new byte[4]),
                Arrays.copyOfRange(header, 8, 33),
                Images.chunk("IDAT", HexFormat.of().parseHex("010500faff" + "0000408080" + "0000")),
                Images.chunk("IEND", new byte[0]));

        assertThatIllegalArgumentException()
                .isThrownBy(() -> load(file))
                .withMessageContainingAll("photo.img", "Xcode");
    }

    @Test
    void aFileMayHaveBytesAfterItsEnd() {
        samples()
                .forEach((format, file) -> assertThat(rows(Arrays.copyOf(file, file.length + 999)))
                        .as(format)
                        .isEqualTo(rows(file)));
    }

    @Test
    void aPngMayLackItsLastChecksum() {
        byte[] png = Images.png(ROWS);

        assertThat(rows(Arrays.copyOf(png, png.length - 4))).isEqualTo("123/456");
    }

    @Test
    void loadingStartsNoThread() {
        ThreadMXBean threads = ManagementFactory.getThreadMXBean();
        byte[] png = Images.png(ROWS);
        long before = threads.getTotalStartedThreadCount();
        for (int i = 0; i < 200; i++) {
            load(png);
        }

        // Other threads of the JVM may start meanwhile.
        assertThat(threads.getTotalStartedThreadCount() - before).isLessThan(100);
    }

    @Test
    void aFileThatIsCutAnywhereIsRefused() {
        samples().forEach((format, file) -> {
            assertThat(load(file).width()).isPositive();
            // A BMP ends in padding, a GIF in a trailer and a PNG in a checksum, which hold no pixels.
            for (int length = file.length - (format.equals("png") ? 5 : 4);
                    length >= 0;
                    length -= 1 + file.length / 40) {
                byte[] cut = Arrays.copyOf(file, length);
                assertThatIllegalArgumentException()
                        .as("%d of the %d bytes of a %s", length, file.length, format)
                        .isThrownBy(() -> load(cut))
                        .withMessageContaining("photo.img");
            }
        });
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "RIFF....WEBPVP8",
                "\0\0\0 ftypavif",
                "«KTX 20»",
                "DDS |",
                "II*",
                "<svg",
                "version https://git-lfs"
            })
    void anotherFormatIsRefusedWithThoseThatLoad(String start) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> load(Arrays.copyOf(start.getBytes(ISO_8859_1), 64)))
                .withMessageContainingAll("photo.img", "PNG, JPEG, BMP, TGA or GIF");
    }

    @Test
    void theHostsFlipIsNeitherObeyedNorChanged() {
        byte[] png = Images.png("1", "2");
        Runnable host = () -> {
            stbi_set_flip_vertically_on_load(true);
            try {
                assertThat(rows(png)).isEqualTo("1/2");
                assertThat(blocks(load(jpegWith(exif(6, ByteOrder.BIG_ENDIAN)))))
                        .isEqualTo("41/52/63");
                assertThat(rows(tga(0x10, false))).isEqualTo("654/321");
                assertThat(firstByteForTheHost(png)).isEqualTo(0x22);
            } finally {
                stbi_set_flip_vertically_on_load(false);
            }
            assertThat(firstByteForTheHost(png)).isEqualTo(0x11);

            stbi_set_flip_vertically_on_load_thread(1);
            assertThat(rows(png)).isEqualTo("1/2");
            assertThat(firstByteForTheHost(png)).isEqualTo(0x22);
        };
        // A thread's own setting can never be taken back, so the host has a thread to itself.
        CompletableFuture.runAsync(host, task -> new Thread(task).start()).join();
    }

    @Test
    void aDamagedFileLoadsOrIsRefusedByName() {
        byte[][] files = samples().entrySet().stream()
                .sorted(Map.Entry.comparingByKey())
                .map(Map.Entry::getValue)
                .toArray(byte[][]::new);
        Fuzz.Tally tally = Fuzz.bytes(files)
                .refusal(IllegalArgumentException.class, "photo.img")
                .run(300, ImageFileTest::load);

        assertThat(tally.read()).isPositive();
        assertThat(tally.refused()).isPositive();
    }

    private static Map<String, byte[]> samples() {
        return Map.of(
                "png", Images.withChunk(Images.encode(inBlocks(), "png"), "eXIf", exif(3, ByteOrder.BIG_ENDIAN)),
                "jpeg", jpegWith(exif(6, ByteOrder.LITTLE_ENDIAN)),
                "progressive jpeg", Images.encodeInPasses(inBlocks(), "jpeg"),
                "bmp", Images.encode(inBlocks(), "bmp"),
                "gif", Images.encode(inBlocks(), "gif"),
                "tga", tga(0, false),
                "packed tga", tga(0, true));
    }

    private static int firstByteForTheHost(byte[] file) {
        ByteBuffer encoded = ByteBuffer.allocateDirect(file.length).put(file).flip();
        ByteBuffer pixels = stbi_load_from_memory(encoded, new int[1], new int[1], new int[1], 4);
        int first = pixels.get(0);
        stbi_image_free(pixels);
        return first;
    }

    /** Returns a TIFF block that has a width, and then the orientation. */
    private static byte[] exif(int orientation, ByteOrder order) {
        ByteBuffer tiff = ByteBuffer.allocate(38).order(order);
        tiff.putShort((short) (order == ByteOrder.BIG_ENDIAN ? 0x4D4D : 0x4949));
        tiff.putShort((short) 42).putInt(8).putShort((short) 2);
        tiff.putShort((short) 0x100).putShort((short) 4).putInt(1).putInt(3);
        tiff.putShort((short) 0x112).putShort((short) 3).putInt(1).putShort((short) orientation);
        return tiff.array();
    }

    /** The EXIF segment follows one of XMP, which has the same marker. */
    private static byte[] jpegWith(byte[] exif) {
        byte[] jpeg = Images.encode(inBlocks(), "jpeg");
        return Images.join(
                Arrays.copyOf(jpeg, 2),
                app1("http://ns.adobe.com/xap/1.0/\0".getBytes(ISO_8859_1)),
                app1(Images.join("Exif\0\0".getBytes(ISO_8859_1), exif)),
                Arrays.copyOfRange(jpeg, 2, jpeg.length));
    }

    private static byte[] app1(byte[] data) {
        return ByteBuffer.allocate(4 + data.length)
                .putShort((short) 0xFFE1)
                .putShort((short) (2 + data.length))
                .put(data)
                .array();
    }

    private static byte[] tga(int corner, boolean packed) {
        String header = "0000%s000000000000000000" + "03000200" + "08%02x";
        String pixels = packed ? "02112233" + "02445566" : "112233445566";
        return HexFormat.of().parseHex(header.formatted(packed ? "0b" : "03", corner) + pixels);
    }

    /** A JPEG keeps flat blocks of eight pixels almost exactly. */
    private static BufferedImage inBlocks() {
        return Images.opaque(Images.image(BLOCK, ROWS));
    }

    private static String blocks(Texture texture) {
        StringBuilder rows = new StringBuilder();
        for (int y = BLOCK / 2; y < texture.height(); y += BLOCK) {
            for (int x = BLOCK / 2; x < texture.width(); x += BLOCK) {
                rows.append(Math.round((texture.premultipliedAt(x, y) >>> 24) / 17f));
            }
            rows.append('/');
        }
        return rows.substring(0, rows.length() - 1);
    }

    private static String rows(byte[] file) {
        return String.join("/", Images.rows(Sprite.of(load(file))));
    }

    private static Texture load(byte[] file) {
        return Texture.load(Asset.bytes("photo.img", file));
    }
}

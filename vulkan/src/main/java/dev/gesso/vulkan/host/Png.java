package dev.gesso.vulkan.host;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.zip.CRC32;
import java.util.zip.DeflaterOutputStream;

/**
 * Encodes a PNG file. stb_image_write would flip it if the host has asked for that, by a setting that can be neither read nor
 * overridden, and ImageIO needs AWT.
 */
final class Png {
    private static final byte[] SIGNATURE = "\u0089PNG\r\n\u001A\n".getBytes(ISO_8859_1);

    /** Eight bits a channel, RGBA, the standard compression and filters, and no interlacing. */
    private static final byte[] FORMAT = {8, 6, 0, 0, 0};

    private Png() {}

    /** Takes {@code 0xRRGGBBAA} colours, top row first. */
    static byte[] encode(int width, int height, int[] colors) throws IOException {
        ByteArrayOutputStream rows = new ByteArrayOutputStream();
        try (OutputStream compressor = new DeflaterOutputStream(rows)) {
            // A row starts with its filter, which is none.
            ByteBuffer row = ByteBuffer.wrap(new byte[1 + width * Integer.BYTES]);
            for (int y = 0; y < height; y++) {
                row.position(1).asIntBuffer().put(colors, y * width, width);
                compressor.write(row.array());
            }
        }
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        file.write(SIGNATURE);
        file.write(chunk(
                "IHDR",
                ByteBuffer.allocate(13).putInt(width).putInt(height).put(FORMAT).array()));
        file.write(chunk("IDAT", rows.toByteArray()));
        file.write(chunk("IEND", new byte[0]));
        return file.toByteArray();
    }

    private static byte[] chunk(String type, byte[] data) {
        byte[] name = type.getBytes(ISO_8859_1);
        CRC32 sum = new CRC32();
        sum.update(name);
        sum.update(data);
        return ByteBuffer.allocate(12 + data.length)
                .putInt(data.length)
                .put(name)
                .put(data)
                .putInt((int) sum.getValue())
                .array();
    }
}

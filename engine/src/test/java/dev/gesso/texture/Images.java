package dev.gesso.texture;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.zip.CRC32;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Image files and sprites as rows of letters: a hex digit is a grey, {@code .} is clear, and {@code r} is red. */
final class Images {
    private Images() {}

    static byte[] encode(BufferedImage image, String format) {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        try {
            ImageIO.write(image, format, file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return file.toByteArray();
    }

    /** Saves a progressive JPEG or an interlaced PNG. */
    static byte[] encodeInPasses(BufferedImage image, String format) {
        ImageWriter writer = ImageIO.getImageWritersByFormatName(format).next();
        ImageWriteParam options = writer.getDefaultWriteParam();
        options.setProgressiveMode(ImageWriteParam.MODE_DEFAULT);
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        try (var out = new MemoryCacheImageOutputStream(file)) {
            writer.setOutput(out);
            writer.write(null, new IIOImage(image, null, null), options);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return file.toByteArray();
    }

    static byte[] png(String... rows) {
        return encode(image(1, rows), "png");
    }

    /** Returns an image in which each letter is a square of so many pixels a side. */
    static BufferedImage image(int side, String... rows) {
        BufferedImage image =
                new BufferedImage(side * rows[0].length(), side * rows.length, BufferedImage.TYPE_INT_ARGB);
        for (int y = 0; y < image.getHeight(); y++) {
            for (int x = 0; x < image.getWidth(); x++) {
                char letter = rows[y / side].charAt(x / side);
                int rgb = letter == 'r' ? 0xFF0000 : Character.digit(letter, 16) * 0x111111;
                image.setRGB(x, y, letter == '.' ? 0 : 0xFF000000 | rgb);
            }
        }
        return image;
    }

    static BufferedImage opaque(BufferedImage image) {
        return convert(image, BufferedImage.TYPE_INT_RGB);
    }

    static BufferedImage convert(BufferedImage image, int type) {
        int width = image.getWidth();
        int height = image.getHeight();
        BufferedImage copy = new BufferedImage(width, height, type);
        copy.setRGB(0, 0, width, height, image.getRGB(0, 0, width, height, null, 0, width), 0, width);
        return copy;
    }

    /** Returns a PNG with one more chunk, just before its last. */
    static byte[] withChunk(byte[] png, String type, byte[] data) {
        return join(Arrays.copyOf(png, png.length - 12), chunk(type, data), chunk("IEND", new byte[0]));
    }

    static byte[] chunk(String type, byte[] data) {
        byte[] body = join(type.getBytes(StandardCharsets.US_ASCII), data);
        CRC32 sum = new CRC32();
        sum.update(body);
        return ByteBuffer.allocate(8 + body.length)
                .putInt(data.length)
                .put(body)
                .putInt((int) sum.getValue())
                .array();
    }

    static byte[] join(byte[]... parts) {
        ByteArrayOutputStream whole = new ByteArrayOutputStream();
        Arrays.stream(parts).forEach(whole::writeBytes);
        return whole.toByteArray();
    }

    /** Returns what a sprite shows, margins included, top row first. */
    static List<String> rows(Sprite sprite) {
        Texture texture = sprite.texture();
        List<String> rows = new ArrayList<>();
        for (float y = sprite.height() - 0.5f; y > 0; y--) {
            StringBuilder row = new StringBuilder();
            for (float x = 0.5f; x < sprite.width(); x++) {
                float u = sprite.u(x);
                float v = sprite.v(y);
                boolean inside = u > sprite.u0() && u < sprite.u1() && v > sprite.v0() && v < sprite.v1();
                int color = inside
                        ? texture.premultipliedAt((int) (u * texture.width()), (int) ((1 - v) * texture.height()))
                        : 0;
                row.append(color == 0 ? '.' : Character.forDigit(color >>> 28, 16));
            }
            rows.add(row.toString());
        }
        return rows;
    }

    /** Returns the left, bottom, right and top borders. */
    static List<Float> borders(Sprite sprite) {
        return List.of(sprite.borderLeft(), sprite.borderBottom(), sprite.borderRight(), sprite.borderTop());
    }
}

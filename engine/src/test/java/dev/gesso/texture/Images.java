package dev.gesso.texture;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import javax.imageio.ImageIO;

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

    static byte[] png(String... rows) {
        BufferedImage image = new BufferedImage(rows[0].length(), rows.length, BufferedImage.TYPE_INT_ARGB);
        for (int y = 0; y < rows.length; y++) {
            for (int x = 0; x < rows[y].length(); x++) {
                char letter = rows[y].charAt(x);
                int rgb = letter == 'r' ? 0xFF0000 : Character.digit(letter, 16) * 0x111111;
                image.setRGB(x, y, letter == '.' ? 0 : 0xFF000000 | rgb);
            }
        }
        return encode(image, "png");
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

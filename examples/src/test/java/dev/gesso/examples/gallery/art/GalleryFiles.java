package dev.gesso.examples.gallery.art;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import javax.imageio.ImageIO;

/** Paints the image files of the gallery's assets page. Run it with the folder of that page's resources. */
public final class GalleryFiles {
    private final BufferedImage page = new BufferedImage(384, 384, BufferedImage.TYPE_INT_ARGB);
    private final StringBuilder atlas = new StringBuilder("items.png\nsize:384,384\nfilter:Linear,Linear\n");

    private GalleryFiles() {}

    public static void main(String[] arguments) throws IOException {
        Path folder = Path.of(arguments[0]);
        ImageIO.write(bubble(), "png", folder.resolve("bubble.9.png").toFile());

        BufferedImage opaque = new BufferedImage(448, 448, BufferedImage.TYPE_INT_RGB);
        opaque.createGraphics().drawImage(paint(Art.DUSK.picture(), 448), 0, 0, null);
        ImageIO.write(opaque, "jpg", folder.resolve("dusk.jpg").toFile());

        GalleryFiles files = new GalleryFiles();
        files.pack("banner", paint(Art.BANNER.picture(), 216), 8, 8, true);
        files.pack("gem", paint(Art.EMERALD.picture(), 152), 236, 16, false);
        for (int frame = 0; frame < 8; frame++) {
            files.pack("coin", coin(frame * Math.PI / 8), 8 + 94 * (frame % 4), 172 + 106 * (frame / 4), false);
            files.atlas.append("index:%d\n".formatted(frame));
        }
        ImageIO.write(files.page, "png", folder.resolve("items.png").toFile());
        Files.writeString(folder.resolve("items.atlas"), files.atlas);
    }

    private static BufferedImage bubble() {
        Shape outline = Shape.box(0.14, 0, 0.84, 0.98, 0.66)
                .plus(Shape.polygon(-0.94, -0.94, -0.6, -0.3, 0, -0.94).grown(0.04));
        BufferedImage patch = new BufferedImage(98, 98, BufferedImage.TYPE_INT_ARGB);
        Graphics2D pen = patch.createGraphics();
        pen.drawImage(paint(Scenery.white(outline), 96), 1, 1, null);
        pen.setColor(Color.BLACK);
        pen.drawLine(50, 0, 62, 0);
        pen.drawLine(0, 36, 0, 52);
        return patch;
    }

    private static BufferedImage coin(double turn) {
        int size = 96;
        double squash = Math.max(0.14, Math.abs(Math.cos(turn)));
        BufferedImage frame = new BufferedImage(size, size, BufferedImage.TYPE_INT_ARGB);
        Graphics2D pen = frame.createGraphics();
        int width = (int) (size * squash);
        java.awt.Image face =
                paint(Art.COIN.picture(), size).getScaledInstance(width, size, java.awt.Image.SCALE_AREA_AVERAGING);
        pen.drawImage(face, (size - width) / 2, 0, null);
        return frame;
    }

    /** Trims an image to its visible pixels, and stores it upright or turned anticlockwise. */
    private void pack(String name, BufferedImage image, int left, int top, boolean rotated) {
        Rectangle kept = new Rectangle(0, 0, -1, -1);
        for (int y = 0; y < image.getHeight(); y++) {
            for (int x = 0; x < image.getWidth(); x++) {
                if (image.getRGB(x, y) >>> 24 != 0) {
                    kept.add(new Rectangle(x, y, 1, 1));
                }
            }
        }
        for (int y = 0; y < kept.height; y++) {
            for (int x = 0; x < kept.width; x++) {
                page.setRGB(
                        left + (rotated ? y : x),
                        top + (rotated ? kept.width - 1 - x : y),
                        image.getRGB(kept.x + x, kept.y + y));
            }
        }
        int below = image.getHeight() - kept.y - kept.height;
        atlas.append("%s\nbounds:%d,%d,%d,%d\n".formatted(name, left, top, kept.width, kept.height))
                .append("offsets:%d,%d,%d,%d\n".formatted(kept.x, below, image.getWidth(), image.getHeight()))
                .append(rotated ? "rotate:90\n" : "");
    }

    private static BufferedImage paint(Picture picture, int size) {
        int[] argb = Arrays.stream(picture.pixels(size))
                .map(rgba -> Integer.rotateRight(rgba, 8))
                .toArray();
        BufferedImage image = new BufferedImage(size, size, BufferedImage.TYPE_INT_ARGB);
        image.setRGB(0, 0, size, size, argb, 0, size);
        return image;
    }
}

package dev.gesso.examples.gallery.art;

import dev.gesso.color.Colors;
import dev.gesso.texture.Texture;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Layers of coloured shapes over the square from -1 to 1, with y up. It becomes a texture at any resolution. */
public final class Picture {
    private record Layer(Shape shape, int top, int bottom, double blur) {}

    private final List<Layer> layers = new ArrayList<>();

    Picture() {}

    /** Paints the picture, with anti-aliased edges, in so many pixels a side. */
    public Texture texture(int size) {
        return Texture.fromPixels(size, size, pixels(size));
    }

    /** Returns the {@code 0xRRGGBBAA} colours of {@link #texture}, top row first. */
    public int[] pixels(int size) {
        double pixel = 2.0 / size;
        int[] colors = new int[size * size];
        Arrays.setAll(
                colors, i -> colorAt((i % size + 0.5) * pixel - 1, 1 - (Math.floorDiv(i, size) + 0.5) * pixel, pixel));
        return colors;
    }

    Picture fill(Shape shape, int color) {
        return fill(shape, color, color);
    }

    /** Fills with a gradient that spans the whole picture. */
    Picture fill(Shape shape, int top, int bottom) {
        layers.add(new Layer(shape, top, bottom, 0));
        return this;
    }

    Picture blur(Shape shape, int color, double width) {
        layers.add(new Layer(shape, color, color, width));
        return this;
    }

    /** Turns all that has been painted so far. */
    Picture turn(double radians) {
        layers.replaceAll(layer -> new Layer(layer.shape.turned(radians), layer.top, layer.bottom, layer.blur));
        return this;
    }

    /** Composites from the front, so that it can stop at the first opaque layer. */
    private int colorAt(double x, double y, double pixel) {
        float red = 0;
        float green = 0;
        float blue = 0;
        float alpha = 0;
        for (int i = layers.size() - 1; i >= 0 && alpha < 1; i--) {
            Layer layer = layers.get(i);
            float depth = (float) Math.min(1, 0.5 - layer.shape.distance(x, y) / (1.3 * pixel + layer.blur));
            if (depth > 0) {
                int color = Colors.lerp(layer.bottom, layer.top, (float) (y + 1) / 2);
                float share = depth * depth * (3 - 2 * depth) * Colors.alpha(color) * (1 - alpha);
                red += share * Colors.red(color);
                green += share * Colors.green(color);
                blue += share * Colors.blue(color);
                alpha += share;
            }
        }
        return alpha == 0 ? Colors.CLEAR : Colors.rgba(red / alpha, green / alpha, blue / alpha, alpha);
    }
}

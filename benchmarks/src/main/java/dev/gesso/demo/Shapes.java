package dev.gesso.demo;

import dev.gesso.benchmark.Scenario;
import dev.gesso.benchmark.gesso.Swatch;
import dev.gesso.benchmark.scenario.ImageKind;
import dev.gesso.color.Colors;
import dev.gesso.graphic.Image;
import dev.gesso.scene.Graphic;
import dev.gesso.texture.Sprite;
import dev.gesso.texture.Texture;
import java.util.List;

/** One atlas of white shapes, drawn from their distance functions, and the graphics that show them. */
final class Shapes {
    private static final int CELL = 32;
    private static final List<ImageKind> CELLS = List.of(ImageKind.SIMPLE, ImageKind.SLICED, ImageKind.CUSTOM);

    /** The width of an edge's ramp, where a cell spans 2. It is wide because the shapes are shown small. */
    private static final double SOFTNESS = 0.24;

    private static final int CAPSULE_BORDER = CELL / 2 - 1;
    private static final float CAPSULE_PIXELS_PER_UNIT = 300;

    private final Texture atlas = Texture.generate(CELLS.size() * CELL, CELL, Shapes::texel);
    private final Sprite petal = cell(ImageKind.SIMPLE);
    private final Sprite bead = cell(ImageKind.CUSTOM);
    private final Sprite capsule = cell(ImageKind.SLICED)
            .withBorder(CAPSULE_BORDER, CAPSULE_BORDER, CAPSULE_BORDER, CAPSULE_BORDER)
            .withPixelsPerUnit(CAPSULE_PIXELS_PER_UNIT);

    static ImageKind kindFor(Scenario scenario) {
        return switch (scenario) {
            case REBUILD_CUSTOM -> ImageKind.CUSTOM;
            case REBUILD_SLICED -> ImageKind.SLICED;
            case REBUILD_OUTLINE -> ImageKind.OUTLINED;
            default -> ImageKind.SIMPLE;
        };
    }

    Graphic graphic(ImageKind kind) {
        return switch (kind) {
            case SLICED -> new Image(capsule, Image.Type.SLICED);
            case CUSTOM -> new Swatch(bead);
            default -> new Image(petal);
        };
    }

    private Sprite cell(ImageKind kind) {
        return Sprite.of(atlas, CELLS.indexOf(kind) * CELL, 0, CELL, CELL);
    }

    private static int texel(int column, int row) {
        double x = (column % CELL + 0.5) * 2 / CELL - 1;
        double y = (row + 0.5) * 2 / CELL - 1;
        double disc = coverage(Math.hypot(x, y) - 1);
        double alpha = switch (CELLS.get(column / CELL)) {
            // A pointed lens that fades towards its tail, like a brush stroke.
            case SIMPLE -> coverage(Math.abs(y) - (1 - x * x)) * Math.min(1, 0.85 + 0.5 * x);
            case SLICED -> disc - 0.7 * coverage(Math.hypot(x, y) - 0.68);
            default -> disc;
        };
        return Colors.withAlpha(Colors.WHITE, (float) alpha);
    }

    /** Turns a signed distance, negative inside, into an alpha that reaches 0 on the outline. */
    private static double coverage(double distance) {
        return Flow.smoothStep((float) (-distance / SOFTNESS));
    }
}

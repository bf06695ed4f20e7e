package dev.gesso.font.internal.paint;

import static org.lwjgl.util.freetype.FreeType.FT_COLR_PAINT_EXTEND_REFLECT;
import static org.lwjgl.util.freetype.FreeType.FT_COLR_PAINT_EXTEND_REPEAT;

import java.util.Comparator;
import java.util.List;
import org.joml.Vector4f;

/** The colours along a gradient, and how they go on past its first and last stop. */
final class ColorLine {
    /** A premultiplied colour, and where on the line it is. */
    record Stop(float offset, Vector4f color) {}

    private final Stop[] stops;
    private final int extend;

    /** Takes stops in any order, and one of FreeType's extend modes. */
    ColorLine(List<Stop> stops, int extend) {
        this.stops =
                stops.stream().sorted(Comparator.comparingDouble(Stop::offset)).toArray(Stop[]::new);
        this.extend = extend;
    }

    /** Writes the colour at a position. One that is not finite comes from a gradient with no extent, and is clear. */
    void colorAt(float position, Vector4f result) {
        if (stops.length == 0 || !Float.isFinite(position)) {
            result.zero();
            return;
        }
        float offset = extended(position);
        int before = 0;
        int after = stops.length - 1;
        if (offset < stops[before].offset || offset >= stops[after].offset) {
            result.set(stops[offset < stops[before].offset ? before : after].color);
            return;
        }
        while (after - before > 1) {
            int middle = (before + after) >>> 1;
            if (stops[middle].offset <= offset) {
                before = middle;
            } else {
                after = middle;
            }
        }
        float share = (offset - stops[before].offset) / (stops[after].offset - stops[before].offset);
        stops[before].color.lerp(stops[after].color, share, result);
    }

    private float extended(float position) {
        float first = stops[0].offset;
        float span = stops[stops.length - 1].offset - first;
        if (span == 0) {
            return position;
        }
        double laps = ((double) position - first) / span;
        return switch (extend) {
            case FT_COLR_PAINT_EXTEND_REPEAT -> first + span * (float) (laps - Math.floor(laps));
            case FT_COLR_PAINT_EXTEND_REFLECT -> first + span * (float) Math.abs(laps - 2 * Math.rint(laps / 2));
            default -> position;
        };
    }
}

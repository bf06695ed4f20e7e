package dev.gesso.font.internal.paint;

import static org.lwjgl.util.freetype.FreeType.FT_COLR_PAINT_EXTEND_REFLECT;
import static org.lwjgl.util.freetype.FreeType.FT_COLR_PAINT_EXTEND_REPEAT;

import java.util.Comparator;
import java.util.List;
import org.joml.Vector4f;

/** The colours along a gradient, and how they go on past its first and last stop, as one of FreeType's extend modes. */
record ColorLine(List<Stop> stops, int extend) {
    /** A premultiplied colour, and where on the line it is. */
    record Stop(float offset, Vector4f color) {}

    ColorLine {
        stops = stops.stream().sorted(Comparator.comparingDouble(Stop::offset)).toList();
    }

    /** Writes the colour at a position. One that is not finite comes from a gradient with no extent, and is clear. */
    void colorAt(float position, Vector4f result) {
        if (stops.isEmpty() || !Float.isFinite(position)) {
            result.zero();
            return;
        }
        float offset = extended(position);
        int before = 0;
        int after = stops.size() - 1;
        if (offset < stops.get(before).offset || offset >= stops.get(after).offset) {
            result.set(stops.get(offset < stops.get(before).offset ? before : after).color);
            return;
        }
        while (after - before > 1) {
            int middle = (before + after) >>> 1;
            if (stops.get(middle).offset <= offset) {
                before = middle;
            } else {
                after = middle;
            }
        }
        float share = (offset - stops.get(before).offset) / (stops.get(after).offset - stops.get(before).offset);
        stops.get(before).color.lerp(stops.get(after).color, share, result);
    }

    private float extended(float position) {
        float first = stops.get(0).offset;
        float span = stops.get(stops.size() - 1).offset - first;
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

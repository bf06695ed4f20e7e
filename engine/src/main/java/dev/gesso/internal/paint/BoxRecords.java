package dev.gesso.internal.paint;

import dev.gesso.color.Colors;
import dev.gesso.frame.DrawFormat;
import dev.gesso.internal.table.RecordTable;
import dev.gesso.material.BoxStyle;

/** Resolves a box's style against its size, into the block that {@link dev.gesso.frame.Table#PARAMETERS} describes. */
public final class BoxRecords {
    static final int SIZE = 5;

    /** The shader divides by a gradient's length. */
    private static final float MIN_LENGTH = 1e-3f;

    private BoxRecords() {}

    static void write(RecordTable records, int block, BoxStyle style, int fill, float width, float height) {
        float limit = Math.min(width, height) / 2;
        BoxStyle.Gradient gradient = style.gradient();
        records.setFloat(block, 0, width);
        records.setFloat(block, 1, height);
        records.setFloat(block, 2, Math.min(style.border().width(), limit));
        records.setInt(block, 3, writeGradient(records, block + 3, style, width, height));

        BoxStyle.Corners corners = style.corners();
        records.setFloats(
                block + 1,
                0,
                Math.min(corners.topLeft(), limit),
                Math.min(corners.topRight(), limit),
                Math.min(corners.bottomRight(), limit),
                Math.min(corners.bottomLeft(), limit));

        BoxStyle.DropShadow shadow = style.shadow();
        records.setInt(block + 2, 0, gradient == null ? fill : Colors.multiply(fill, gradient.from()));
        records.setInt(block + 2, 1, gradient == null ? fill : Colors.multiply(fill, gradient.to()));
        records.setInt(block + 2, 2, style.border().color());
        records.setInt(block + 2, 3, shadow.color());
        records.setFloats(block + 4, 0, shadow.offsetX(), shadow.offsetY(), shadow.blur(), shadow.spread());
    }

    /** Returns whether a box's left or right side is straight anywhere, or else its top or bottom, as the shaders judge it. */
    public static boolean hasStraightSide(RecordTable records, int block, boolean leftOrRight) {
        float topLeft = records.getFloat(block + 1, 0);
        float topRight = records.getFloat(block + 1, 1);
        float bottomRight = records.getFloat(block + 1, 2);
        float bottomLeft = records.getFloat(block + 1, 3);
        float curved = leftOrRight
                ? Math.min(topLeft + bottomLeft, topRight + bottomRight)
                : Math.min(topLeft + topRight, bottomLeft + bottomRight);
        return records.getFloat(block, leftOrRight ? 1 : 0) > 1.01f * curved;
    }

    /** Returns a distance that a box's shadow does not reach beyond its sides. */
    public static float shadowBound(RecordTable records, int block) {
        int shadow = block + 4;
        float offset = Math.max(Math.abs(records.getFloat(shadow, 0)), Math.abs(records.getFloat(shadow, 1)));
        return offset + 2 * records.getFloat(shadow, 2) + Math.abs(records.getFloat(shadow, 3));
    }

    /** Returns the gradient's kind. */
    private static int writeGradient(RecordTable records, int record, BoxStyle style, float width, float height) {
        if (style.gradient() instanceof BoxStyle.LinearGradient linear) {
            float cosine = (float) Math.cos(linear.radians());
            float sine = (float) Math.sin(linear.radians());
            // Long enough that the two furthest corners get the end colours.
            float reach = Math.max((Math.abs(width * cosine) + Math.abs(height * sine)) / 2, MIN_LENGTH);
            records.setFloats(record, 0, -cosine * reach, -sine * reach, cosine * reach, sine * reach);
            return DrawFormat.GRADIENT_LINEAR;
        }
        if (style.gradient() instanceof BoxStyle.RadialGradient radial) {
            records.setFloats(
                    record,
                    0,
                    (radial.centerX() - 0.5f) * width,
                    (radial.centerY() - 0.5f) * height,
                    Math.max(radial.radiusX() * width, MIN_LENGTH),
                    Math.max(radial.radiusY() * height, MIN_LENGTH));
            return DrawFormat.GRADIENT_RADIAL;
        }
        records.setFloats(record, 0, 0, 0, 1, 1);
        return DrawFormat.GRADIENT_NONE;
    }
}

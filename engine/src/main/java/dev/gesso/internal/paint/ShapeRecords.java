package dev.gesso.internal.paint;

import dev.gesso.color.Colors;
import dev.gesso.frame.DrawFormat;
import dev.gesso.internal.geometry.RadialCut;
import dev.gesso.internal.memory.Memory;
import dev.gesso.internal.table.Elements;
import dev.gesso.internal.table.Parameters;
import dev.gesso.internal.table.RecordTable;
import dev.gesso.internal.util.Direction;
import dev.gesso.internal.util.Words;
import dev.gesso.material.BoxStyle;
import org.joml.Vector2f;
import org.joml.Vector4fc;

/** Writes the block of an element's shape, a box or a radial fill's cut, as {@link dev.gesso.frame.Table#PARAMETERS} describes. */
final class ShapeRecords {
    static final int BOX_SIZE = 5;
    private static final int CUT_SIZE = 3;
    private static final int RECORD_BYTES = 2 * Long.BYTES;

    /** How far a box's mesh reaches past its rect when it has no shadow. */
    private static final float BOX_MARGIN = 1;

    /** The shader divides by a gradient's length. */
    private static final float MIN_LENGTH = 1e-3f;

    private final RecordTable records;
    private final Direction direction = new Direction();
    private long changedBits;

    ShapeRecords(RecordTable records) {
        this.records = records;
    }

    /** Writes the whole block without a branch for each word, and marks it if any has changed. */
    void writeBox(int block, BoxStyle style, int fill, float width, float height) {
        changedBits = 0;
        float limit = Math.min(width, height) / 2;
        BoxStyle.Gradient gradient = style.gradient();
        BoxStyle.Corners corners = style.corners();
        BoxStyle.DropShadow shadow = style.shadow();
        int kind = writeGradient(block + 3, style, width, height);
        put(
                block,
                Words.floats(width, height),
                Words.pair(Float.floatToRawIntBits(Math.min(style.border().width(), limit)), kind));
        put(
                block + 1,
                Math.min(corners.topLeft(), limit),
                Math.min(corners.topRight(), limit),
                Math.min(corners.bottomRight(), limit),
                Math.min(corners.bottomLeft(), limit));
        long fills = gradient == null
                ? Words.pair(fill, fill)
                : Words.pair(Colors.multiply(fill, gradient.from()), Colors.multiply(fill, gradient.to()));
        put(block + 2, fills, Words.pair(style.border().color(), shadow.color()));
        put(block + 4, shadow.offsetX(), shadow.offsetY(), shadow.blur(), shadow.spread());
        if (changedBits != 0) {
            records.dirty.mark(block, BOX_SIZE);
        }
    }

    void writeCut(Parameters parameters, RecordTable elements, int element, RadialCut cut) {
        Vector4fc hub = cut.hub;
        Vector4fc corner = cut.corner;
        float width = corner.z() - hub.z();
        float height = corner.w() - hub.w();
        float across = cut.rayX / width;
        float up = cut.rayY / height;
        float length = Vector2f.length(across, up);
        int block = parameters.resize(elements, element, Elements.BOX_WORD, CUT_SIZE);

        records.setFloat(block, 0, (cut.fillsFromVertical ? up : across) / length);
        records.setFloat(block, 1, (cut.fillsFromVertical ? across : up) / length);
        records.setFloat(block, 2, cut.fillsFromVertical ? 1 : 0);
        records.setInt(block, 3, DrawFormat.SHAPE_CUT);
        records.setFloats(block + 1, hub.x(), hub.y(), hub.z(), hub.w());
        records.setFloats(block + 2, corner.x() - hub.x(), corner.y() - hub.y(), width, height);
    }

    boolean isBox(int block) {
        return block != DrawFormat.NO_PARAMETERS && records.getInt(block, 3) != DrawFormat.SHAPE_CUT;
    }

    /** See {@link Paints#margin}. It judges what is straight as the shaders do. */
    float margin(int block, boolean leftOrRight, boolean withShadow) {
        float topLeft = records.getFloat(block + 1, 0);
        float topRight = records.getFloat(block + 1, 1);
        float bottomRight = records.getFloat(block + 1, 2);
        float bottomLeft = records.getFloat(block + 1, 3);
        float curved = leftOrRight
                ? Math.min(topLeft + bottomLeft, topRight + bottomRight)
                : Math.min(topLeft + topRight, bottomLeft + bottomRight);
        if (!(records.getFloat(block, leftOrRight ? 1 : 0) > 1.01f * curved)) {
            return -1;
        }
        int shadow = block + 4;
        float offset = Math.max(Math.abs(records.getFloat(shadow, 0)), Math.abs(records.getFloat(shadow, 1)));
        float reach = offset + 2 * records.getFloat(shadow, 2) + Math.abs(records.getFloat(shadow, 3));
        return BOX_MARGIN + (withShadow ? reach : 0);
    }

    /** Returns the gradient's kind. */
    private int writeGradient(int record, BoxStyle style, float width, float height) {
        if (style.gradient() instanceof BoxStyle.LinearGradient linear) {
            direction.turnTo(linear.radians());
            float cosine = direction.cosine;
            float sine = direction.sine;
            // Long enough that the two furthest corners get the end colours.
            float reach = Math.max((Math.abs(width * cosine) + Math.abs(height * sine)) / 2, MIN_LENGTH);
            put(record, -cosine * reach, -sine * reach, cosine * reach, sine * reach);
            return DrawFormat.GRADIENT_LINEAR;
        }
        if (style.gradient() instanceof BoxStyle.RadialGradient radial) {
            put(
                    record,
                    (radial.centerX() - 0.5f) * width,
                    (radial.centerY() - 0.5f) * height,
                    Math.max(radial.radiusX() * width, MIN_LENGTH),
                    Math.max(radial.radiusY() * height, MIN_LENGTH));
            return DrawFormat.GRADIENT_RADIAL;
        }
        put(record, 0, 0, 1, 1);
        return DrawFormat.GRADIENT_NONE;
    }

    private void put(int record, float x, float y, float z, float w) {
        put(record, Words.floats(x, y), Words.floats(z, w));
    }

    private void put(int record, long first, long second) {
        long at = records.address(0) + (long) record * RECORD_BYTES;
        changedBits |= (Memory.getLong(records, at) ^ first) | (Memory.getLong(records, at + Long.BYTES) ^ second);
        Memory.putLong(records, at, first);
        Memory.putLong(records, at + Long.BYTES, second);
    }
}

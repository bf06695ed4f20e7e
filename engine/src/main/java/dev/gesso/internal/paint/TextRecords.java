package dev.gesso.internal.paint;

import static dev.gesso.frame.DrawFormat.COPY_OUTLINE;
import static dev.gesso.frame.DrawFormat.COPY_SHADOW;
import static dev.gesso.frame.DrawFormat.NO_PARAMETERS;

import dev.gesso.internal.table.RecordTable;
import dev.gesso.internal.util.Bounds;
import dev.gesso.internal.util.Words;
import dev.gesso.material.TextEffects;

/** Writes a text's block, which {@link dev.gesso.frame.Table#PARAMETERS} describes. */
final class TextRecords {
    private TextRecords() {}

    static int size(TextEffects effects) {
        return underlays(effects) == 0 ? 1 : 3;
    }

    /** Returns a bit for each copy that is drawn under the text. */
    static int underlays(TextEffects effects) {
        return (effects.hasShadow() ? 1 << COPY_SHADOW : 0) | (effects.hasOutline() ? 1 << COPY_OUTLINE : 0);
    }

    /** Grows the box round a text's mesh by as much as snapping and its shadow can move it. */
    static void includeShifts(RecordTable records, int block, int underlays, Bounds box) {
        if (block == NO_PARAMETERS) {
            return;
        }
        float snap = records.getFloat(block, 2) / 2;
        boolean shadow = (underlays & (1 << COPY_SHADOW)) != 0;
        float x = shadow ? records.getFloat(block + 1, 0) : 0;
        float y = shadow ? records.getFloat(block + 1, 1) : 0;
        box.set(
                box.xMin + Math.min(x, 0) - snap,
                box.yMin + Math.min(y, 0) - snap,
                box.xMax + Math.max(x, 0) + snap,
                box.yMax + Math.max(y, 0) + snap);
    }

    static void writeAnchor(RecordTable records, int block, float x, float y, float pixelSize) {
        records.setPairs(
                block,
                Words.pair(Float.floatToRawIntBits(x), Float.floatToRawIntBits(y)),
                Words.pair(Float.floatToRawIntBits(pixelSize), 0));
    }

    static void writeEffects(RecordTable records, int block, TextEffects effects) {
        if (underlays(effects) != 0) {
            records.setFloat(block + 1, 0, effects.shadowX());
            records.setFloat(block + 1, 1, effects.shadowY());
            records.setFloat(block + 1, 2, effects.shadowBlur());
            records.setInt(block + 1, 3, effects.shadowColor());
            records.setFloat(block + 2, 0, effects.hasOutline() ? effects.outlineWidth() : 0);
            records.setInt(block + 2, 1, effects.outlineColor());
        }
    }
}

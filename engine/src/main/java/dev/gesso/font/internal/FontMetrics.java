package dev.gesso.font.internal;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.util.harfbuzz.OpenType.hb_ot_metrics_get_position_with_fallback;

import java.nio.IntBuffer;
import org.lwjgl.system.MemoryStack;

/**
 * The vertical measures of a font, in ems.
 *
 * @param descent how far lines reach below the baseline, as a positive number
 * @param underlineTop the top of an underline, which is negative below the baseline
 */
public record FontMetrics(float ascent, float descent, float lineGap, float underlineTop, float underlineThickness) {
    static FontMetrics read(long font, float unitsPerEm) {
        return new FontMetrics(
                position(font, "hasc") / unitsPerEm,
                -position(font, "hdsc") / unitsPerEm,
                position(font, "hlgp") / unitsPerEm,
                position(font, "undo") / unitsPerEm,
                position(font, "unds") / unitsPerEm);
    }

    private static int position(long font, String tag) {
        try (MemoryStack stack = stackPush()) {
            IntBuffer position = stack.callocInt(1);
            hb_ot_metrics_get_position_with_fallback(font, Face.tag(tag), position);
            return position.get(0);
        }
    }
}

package dev.gesso.font.internal;

import static org.lwjgl.system.APIUtil.apiGetFunctionAddress;
import static org.lwjgl.system.JNI.invokePI;
import static org.lwjgl.system.JNI.invokePPPI;
import static org.lwjgl.system.JNI.invokePPV;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.system.MemoryUtil.memAddress;

import java.nio.IntBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.util.harfbuzz.HarfBuzz;
import org.lwjgl.util.harfbuzz.hb_ot_var_axis_info_t;

/**
 * HarfBuzz's {@code hb_ot} functions. LWJGL's {@code OpenType} class has them too, but in 3.3.6 it looks up misspelt
 * symbols, and so none of its functions can be called.
 */
final class OpenTypeFunctions {
    private static final long GET_AXIS_COUNT = find("hb_ot_var_get_axis_count");
    private static final long GET_AXIS_INFOS = find("hb_ot_var_get_axis_infos");
    private static final long GET_GLYPH_CLASS = find("hb_ot_layout_get_glyph_class");
    private static final long COLLECT_LOOKUPS = find("hb_ot_shape_plan_collect_lookups");
    private static final long GET_POSITION = find("hb_ot_metrics_get_position_with_fallback");

    private OpenTypeFunctions() {}

    /** Returns the number of a face's variation axes. */
    static int axisCount(long face) {
        return invokePI(face, GET_AXIS_COUNT);
    }

    /** Fills a buffer with a face's first variation axes. */
    static void readAxes(long face, hb_ot_var_axis_info_t.Buffer axes) {
        try (MemoryStack stack = stackPush()) {
            invokePPPI(face, 0, memAddress(stack.ints(axes.remaining())), axes.address(), GET_AXIS_INFOS);
        }
    }

    /** Returns a glyph's {@code HB_OT_LAYOUT_GLYPH_CLASS}. */
    static int glyphClass(long face, int glyph) {
        return invokePI(face, glyph, GET_GLYPH_CLASS);
    }

    /** Adds to an {@code hb_set_t} the indices of a table's lookups that a shape plan applies. */
    static void collectLookups(long plan, int tableTag, long set) {
        invokePPV(plan, tableTag, set, COLLECT_LOOKUPS);
    }

    /** Returns one of a font's metrics, or HarfBuzz's estimate if the font lacks it. */
    static int metric(long font, int metricTag) {
        try (MemoryStack stack = stackPush()) {
            IntBuffer position = stack.callocInt(1);
            invokePPV(font, metricTag, memAddress(position), GET_POSITION);
            return position.get(0);
        }
    }

    private static long find(String function) {
        return apiGetFunctionAddress(HarfBuzz.getLibrary(), function);
    }
}

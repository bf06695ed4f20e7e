package dev.gesso.font.internal;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.util.harfbuzz.HarfBuzz.HB_SET_VALUE_INVALID;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_set_create;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_set_destroy;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_set_next_range;

import java.nio.IntBuffer;
import java.util.BitSet;
import java.util.function.LongConsumer;
import org.lwjgl.system.MemoryStack;

/** Brings HarfBuzz's sets into Java. */
final class IntSets {
    private IntSets() {}

    /** Returns what {@code fill} puts into an empty {@code hb_set_t}, up to the greatest code point. */
    static BitSet collect(LongConsumer fill) {
        long set = hb_set_create();
        try (MemoryStack stack = stackPush()) {
            fill.accept(set);
            BitSet members = new BitSet();
            IntBuffer first = stack.ints(HB_SET_VALUE_INVALID);
            IntBuffer last = stack.ints(HB_SET_VALUE_INVALID);
            while (hb_set_next_range(set, first, last) && Character.isValidCodePoint(last.get(0))) {
                members.set(first.get(0), last.get(0) + 1);
            }
            return members;
        } finally {
            hb_set_destroy(set);
        }
    }
}

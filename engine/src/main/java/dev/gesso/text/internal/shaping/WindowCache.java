package dev.gesso.text.internal.shaping;

import dev.gesso.font.internal.Face;
import java.util.Arrays;

/** Remembers what HarfBuzz made of short stretches of text, each shaped alone, in one font and mode. */
final class WindowCache {
    /** How many characters and glyphs together make it full. */
    static final int CAPACITY = 1 << 17;

    private static final int GOLDEN_RATIO = 0x9E3779B9;

    /** The glyphs of all windows, one window after another. Clusters count from each one's start. */
    final Glyphs glyphs = new Glyphs();

    private final ShapeBuffer buffer;
    private final Mode mode;
    private char[] chars = new char[64];

    /** By window: where its characters end, and where its glyphs do. Window 0 is empty, and stands for none. */
    private int[] ends = new int[64];

    /** A hash table of windows, with linear probing. */
    private int[] slots = new int[128];

    private int count;

    WindowCache(ShapeBuffer buffer, Mode mode) {
        this.buffer = buffer;
        this.mode = mode;
    }

    /** Returns the number of the window with some characters, which it shapes if they are new. */
    int find(Face face, char[] text, int start, int end) {
        int slot = slotOf(text, start, end);
        return slots[slot] != 0 ? slots[slot] : add(face, text, start, end, slot);
    }

    int firstGlyph(int window) {
        return endGlyph(window - 1);
    }

    int endGlyph(int window) {
        return ends[2 * window + 1];
    }

    int size() {
        return endCharacter(count) + glyphs.count();
    }

    /** Forgets all windows if there are too many. Nothing else makes a window's number invalid. */
    void makeRoom() {
        if (size() > CAPACITY) {
            count = 0;
            glyphs.truncate(0);
            Arrays.fill(slots, 0);
        }
    }

    private int endCharacter(int window) {
        return ends[2 * window];
    }

    private int slotOf(char[] text, int start, int end) {
        int hash = 0;
        for (int i = start; i < end; i++) {
            hash = (hash + text[i]) * GOLDEN_RATIO;
        }
        int slot = hash >>> Integer.numberOfLeadingZeros(slots.length - 1);
        while (slots[slot] != 0 && !holds(slots[slot], text, start, end)) {
            slot = (slot + 1) & (slots.length - 1);
        }
        return slot;
    }

    private boolean holds(int window, char[] text, int start, int end) {
        int shift = endCharacter(window - 1) - start;
        if (endCharacter(window) != end + shift) {
            return false;
        }
        int differences = 0;
        for (int i = start; i < end; i++) {
            differences |= text[i] ^ chars[i + shift];
        }
        return differences == 0;
    }

    private int add(Face face, char[] text, int start, int end, int slot) {
        int used = endCharacter(count);
        if (used + end - start > chars.length) {
            chars = Arrays.copyOf(chars, 2 * (used + end - start));
        }
        if (2 * (count + 1) == ends.length) {
            ends = Arrays.copyOf(ends, 2 * ends.length);
        }
        System.arraycopy(text, start, chars, used, end - start);
        buffer.shapeAlone(face, mode, text, start, end, glyphs);
        slots[slot] = ++count;
        ends[2 * count] = used + end - start;
        ends[2 * count + 1] = glyphs.count();
        if (4 * count > slots.length) {
            slots = new int[2 * slots.length];
            for (int window = 1; window <= count; window++) {
                slots[slotOf(chars, endCharacter(window - 1), endCharacter(window))] = window;
            }
        }
        return count;
    }
}

package dev.gesso.font.internal;

import java.nio.ByteBuffer;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.function.IntFunction;

/** Reads the structures that OpenType's layout tables share, within a budget of work. Positions are bytes from the table's start. */
final class TableReader {
    /** The table has a form that is not covered, or is too large. */
    static final class UnreadableException extends RuntimeException {
        private static final long serialVersionUID = 1;
    }

    /** Structures may share their bytes, so a small table can describe any amount of work. */
    private static final int MAX_STEPS = 4_000_000;

    private final ByteBuffer table;
    private final int glyphCount;
    private final Map<Integer, BitSet> byGlyph = new HashMap<>();
    private final Map<Integer, BitSet> byCoverage = new HashMap<>();
    private int steps;

    TableReader(ByteBuffer table, int glyphCount) {
        this.table = table;
        this.glyphCount = glyphCount;
    }

    static void require(boolean condition) {
        if (!condition) {
            throw new UnreadableException();
        }
    }

    int word(int at) {
        spend(1);
        return table.getChar(at);
    }

    /** Follows the offset in a field of a structure. A null offset gives 0. */
    int child(int parent, int field) {
        int offset = word(parent + field);
        return offset == 0 ? 0 : parent + offset;
    }

    /** Follows the 32-bit offset in a field of a structure. */
    int farChild(int parent, int field) {
        return parent + table.getInt(parent + field);
    }

    /** Follows the offsets that come after a count, which is in a field of a structure. A null structure has none. */
    int[] children(int parent, int field) {
        int[] children = new int[parent == 0 ? 0 : word(parent + field)];
        for (int i = 0; i < children.length; i++) {
            children[i] = child(parent, field + 2 + 2 * i);
        }
        return children;
    }

    /** Returns the glyphs of a coverage table, by their index in it. */
    int[] covered(int at) {
        if (at == 0) {
            return new int[0];
        }
        int entries = word(at + 2);
        if (word(at) == 1) {
            int[] glyphs = new int[entries];
            for (int i = 0; i < entries; i++) {
                glyphs[i] = word(at + 4 + 2 * i);
            }
            return glyphs;
        }
        require(word(at) == 2);
        int count = 0;
        for (int range = at + 4; range < at + 4 + 6 * entries; range += 6) {
            require(word(range) <= word(range + 2) && word(range + 4) == count);
            count += word(range + 2) - word(range) + 1;
        }
        spend(count);
        int[] glyphs = new int[count];
        for (int range = at + 4, i = 0; i < count; range += 6) {
            for (int glyph = word(range), last = word(range + 2); glyph <= last; glyph++) {
                glyphs[i++] = glyph;
            }
        }
        return glyphs;
    }

    /** Returns the glyphs of a coverage table. Like the other sets, it is shared and must not be changed. */
    BitSet coverage(int at) {
        BitSet glyphs = byCoverage.get(at);
        if (glyphs == null) {
            glyphs = newSet();
            for (int glyph : covered(at)) {
                glyphs.set(glyph);
            }
            byCoverage.put(at, glyphs);
        }
        return glyphs;
    }

    /** Returns the set of one glyph. */
    BitSet glyph(int id) {
        BitSet glyphs = byGlyph.get(id);
        if (glyphs == null) {
            glyphs = newSet();
            glyphs.set(id);
            byGlyph.put(id, glyphs);
        }
        return glyphs;
    }

    BitSet anyGlyph() {
        BitSet glyphs = newSet();
        glyphs.set(0, glyphCount);
        return glyphs;
    }

    /** Returns the glyphs of each class of a class definition. Those that it leaves out are in class 0. */
    IntFunction<BitSet> classes(int at) {
        Map<Integer, BitSet> classes = new HashMap<>(Map.of(0, anyGlyph()));
        if (at != 0 && word(at) == 1) {
            for (int i = 0, first = word(at + 2), count = word(at + 4); i < count; i++) {
                classify(classes, first + i, first + i, word(at + 6 + 2 * i));
            }
        } else if (at != 0) {
            require(word(at) == 2);
            for (int range = at + 4, end = range + 6 * word(at + 2), last = -1; range < end; range += 6) {
                require(last < word(range) && word(range) <= word(range + 2));
                last = word(range + 2);
                classify(classes, word(range), last, word(range + 4));
            }
        }
        BitSet none = new BitSet();
        return id -> classes.getOrDefault(id, none);
    }

    private void classify(Map<Integer, BitSet> classes, int first, int last, int id) {
        spend((last - first) / Long.SIZE);
        classes.computeIfAbsent(0, absent -> newSet()).clear(first, last + 1);
        classes.computeIfAbsent(id, absent -> newSet()).set(first, last + 1);
    }

    private BitSet newSet() {
        spend(glyphCount / Long.SIZE);
        return new BitSet();
    }

    private void spend(int work) {
        steps += work;
        require(steps <= MAX_STEPS);
    }
}

package dev.gesso.text.internal.glyph;

import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Glyphs by keys that are not negative. Low keys index one array, and the others pages. Either exists only while it holds a glyph. */
final class GlyphTable {
    /** Enough for every phase of a font that has alphabets alone. */
    private static final int LOW_KEYS = 1 << 14;

    private static final int PAGE_BITS = 6;
    private static final int PAGE_MASK = (1 << PAGE_BITS) - 1;

    private @Nullable Glyph[] low = {};
    private int lowCount;
    private @Nullable Glyph[][] pages = {};

    @Nullable Glyph find(int key) {
        if (key < low.length) {
            return low[key];
        }
        int index = key >> PAGE_BITS;
        @Nullable Glyph[] page = index < pages.length ? pages[index] : null;
        return page == null ? null : page[key & PAGE_MASK];
    }

    /** Adds a glyph, in place of any that has the key. */
    Glyph add(int key, Glyph glyph) {
        if (key < LOW_KEYS) {
            if (key >= low.length) {
                low = Arrays.copyOf(low, Math.min(key + 1 + key / 4, LOW_KEYS));
            }
            lowCount += low[key] == null ? 1 : 0;
            low[key] = glyph;
            return glyph;
        }
        int index = key >> PAGE_BITS;
        if (index >= pages.length) {
            pages = Arrays.copyOf(pages, index + 1 + index / 4);
        }
        if (pages[index] == null) {
            pages[index] = new Glyph[PAGE_MASK + 1];
        }
        pages[index][key & PAGE_MASK] = glyph;
        return glyph;
    }

    /** Removes a glyph that is there. */
    void remove(int key) {
        if (key < LOW_KEYS) {
            low[key] = null;
            if (--lowCount == 0) {
                low = new Glyph[0];
            }
            return;
        }
        @Nullable Glyph[] page = Objects.requireNonNull(pages[key >> PAGE_BITS]);
        page[key & PAGE_MASK] = null;
        for (Glyph other : page) {
            if (other != null) {
                return;
            }
        }
        pages[key >> PAGE_BITS] = null;
    }
}

package dev.gesso.text.internal.glyph;

import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Glyphs by small keys, in pages that exist only while they hold one. A look-up has no branch that depends on the text. */
final class GlyphTable {
    private static final int PAGE_BITS = 6;
    private static final int PAGE_MASK = (1 << PAGE_BITS) - 1;

    private @Nullable Glyph[][] pages = {};

    @Nullable Glyph find(int key) {
        int index = key >> PAGE_BITS;
        @Nullable Glyph[] page = index < pages.length ? pages[index] : null;
        return page == null ? null : page[key & PAGE_MASK];
    }

    Glyph add(int key, Glyph glyph) {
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

    void remove(int key) {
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

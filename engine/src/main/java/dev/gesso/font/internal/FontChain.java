package dev.gesso.font.internal;

import java.util.AbstractList;
import java.util.Arrays;
import java.util.List;
import java.util.RandomAccess;

/**
 * The list of fonts that a family has for a style. It also remembers which of them layout chose for each character.
 *
 * @param <T> {@code StyledFont}, a class that this package lies below and so cannot name
 */
public final class FontChain<T> extends AbstractList<T> implements RandomAccess {
    /** What {@link #chosen} returns for a character that has no entry. */
    public static final int UNKNOWN = -1;

    private static final int PAGE_BITS = 8;
    private static final int PAGE_SIZE = 1 << PAGE_BITS;
    private static final byte[] EMPTY_PAGE = new byte[PAGE_SIZE];

    private final Object[] fonts;

    /** By character: one more than its font's index. Read without a lock; a thread that misses an entry chooses the same again. */
    private final byte[][] pages = new byte[PAGE_SIZE][];

    public FontChain(List<T> fonts) {
        this.fonts = fonts.toArray();
        Arrays.fill(pages, EMPTY_PAGE);
    }

    @Override
    @SuppressWarnings("unchecked") // They came from a list of that type.
    public T get(int index) {
        return (T) fonts[index];
    }

    @Override
    public int size() {
        return fonts.length;
    }

    /** Returns the index of a character's font, or {@link #UNKNOWN}. */
    public int chosen(char c) {
        return pages[c >> PAGE_BITS][c & (PAGE_SIZE - 1)] - 1;
    }

    public void choose(char c, int index) {
        byte[] page = pages[c >> PAGE_BITS];
        if (page == EMPTY_PAGE) {
            page = new byte[PAGE_SIZE];
            pages[c >> PAGE_BITS] = page;
        }
        page[c & (PAGE_SIZE - 1)] = (byte) (index < Byte.MAX_VALUE ? index + 1 : 0);
    }
}

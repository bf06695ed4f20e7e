package dev.gesso.text.layout;

import static dev.gesso.check.internal.Checks.requireTextLength;
import static dev.gesso.text.internal.unicode.UnicodeRules.GRAPHEME;

import dev.gesso.font.StyledFont;
import dev.gesso.font.internal.FontChain;
import dev.gesso.text.internal.shaping.Glyphs;
import java.util.Arrays;

/**
 * A text as the stages see it: its characters and styles, where it may be divided, and its items and glyphs.
 *
 * <p>The stages take it as an argument and keep no reference to it, since storing one costs a memory fence under some collectors.
 */
final class Source {
    private static final char[] NO_CHARACTERS = {};
    private static final byte[] NO_BOUNDARIES = {};

    char[] chars = NO_CHARACTERS;
    int length;
    Spans spans = Spans.PLAIN;

    /** The format of the latest layout. */
    TextFormat format = TextFormat.DEFAULT;

    /** Whether the items and glyphs are those of this text in that format. */
    boolean shaped;

    /** The items of the text, and after {@link #textItems} the hyphens and ellipses of its lines. */
    final Pool<Item> items = new Pool<>(Item::new);

    int textItems;

    /** Whether it was last shaped as one item, without the itemiser. */
    boolean isOneItem;

    /** The glyphs of the text's items, and then those that were shaped for its lines. */
    final Glyphs glyphs = new Glyphs();

    private byte[] boundaries = NO_BOUNDARIES;

    /** If not, every character is a grapheme, and no line break has been marked. */
    private boolean hasBoundaries;

    /** Takes a copy of some characters and their spans. */
    void load(char[] text, int count, Spans newSpans) {
        prepare(count, newSpans);
        System.arraycopy(text, 0, chars, 0, count);
    }

    void load(CharSequence text) {
        prepare(text.length(), ShapedText.spansOf(text));
        CharSequences.copy(text, length, chars);
    }

    FontChain<StyledFont> fonts(int span) {
        return (FontChain<StyledFont>) format.family()
                .fonts(format.bold() || spans.has(span, Spans.BOLD), format.italic() || spans.has(span, Spans.ITALIC));
    }

    void forgetBoundaries() {
        hasBoundaries = false;
    }

    /** Returns, by character, the bits of {@code UnicodeRules}, for marking. */
    byte[] boundaries() {
        if (!hasBoundaries) {
            if (boundaries.length <= length) {
                boundaries = new byte[chars.length + 1];
            }
            Arrays.fill(boundaries, 0, length + 1, GRAPHEME);
            hasBoundaries = true;
        }
        return boundaries;
    }

    boolean isGraphemeStart(int index) {
        return !hasBoundaries || (boundaries[index] & GRAPHEME) != 0;
    }

    int nextGrapheme(int index) {
        int next = index + 1;
        while (!isGraphemeStart(next)) {
            next++;
        }
        return next;
    }

    /** Returns the start of the grapheme that a character is in. */
    int graphemeStart(int index) {
        int start = index;
        while (!isGraphemeStart(start)) {
            start--;
        }
        return start;
    }

    /** Returns whether a character is white space that takes no room at the end of a wrapped line. */
    boolean hangs(int index) {
        return Character.isWhitespace(chars[index]) && isGraphemeStart(index) && isGraphemeStart(index + 1);
    }

    /**
     * Writes, by character, the advances of the graphemes that a range of an item's glyphs stands for, and 0 inside graphemes.
     * Graphemes that form a ligature share it evenly.
     */
    void spread(int firstGlyph, int endGlyph, int start, int end, float scale, float[] advances) {
        Arrays.fill(advances, start, end, 0);
        // The search goes on from cluster to cluster, because a single grapheme may have any number of them.
        int first = start;
        for (int glyph = firstGlyph; glyph < endGlyph; ) {
            int cluster = glyphs.cluster(glyph);
            float advance = glyphs.advance(glyph++);
            int limit;
            while ((limit = glyph < endGlyph ? glyphs.cluster(glyph) : end) == cluster) {
                advance += glyphs.advance(glyph++);
            }
            first = isGraphemeStart(cluster) ? cluster : first;
            if (limit == cluster + 1) {
                advances[first] += advance * scale;
            } else {
                first = share(advance * scale, first, cluster, limit, advances);
            }
        }
    }

    @SuppressWarnings("ReferenceEquality") // Storing a reference costs a barrier.
    private void prepare(int count, Spans newSpans) {
        if (count > chars.length) {
            requireTextLength(count);
            chars = new char[Math.min(Math.max(count, chars.length * 3 / 2), TextLayout.MAX_LENGTH)];
        }
        length = count;
        Spans copy = spans.overwrite(newSpans, count);
        if (spans != copy) {
            spans = copy;
        }
        shaped = false;
    }

    /** Shares an advance among the graphemes of a cluster, and returns the start of the last. */
    private int share(float advance, int first, int cluster, int end, float[] advances) {
        int graphemes = 1;
        for (int i = cluster + 1; i < end; i++) {
            graphemes += isGraphemeStart(i) ? 1 : 0;
        }
        int last = first;
        advances[first] += advance / graphemes;
        for (int i = cluster + 1; i < end; i++) {
            if (isGraphemeStart(i)) {
                last = i;
                advances[i] += advance / graphemes;
            }
        }
        return last;
    }
}

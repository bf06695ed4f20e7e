package dev.gesso.text.internal.shaping;

import dev.gesso.font.internal.ContextRules;
import dev.gesso.font.internal.Face;
import dev.gesso.text.internal.unicode.Scripts;
import dev.gesso.text.internal.unicode.SimpleCharacters;
import java.util.Arrays;

/**
 * What is known of each character in one font and mode, packed in a long that is called a <em>letter</em>: its class for the
 * {@link WindowFinder}, and the glyph, advance and {@link Kerning} edge that it has outside any window.
 */
final class Alphabet {
    /** Set in a letter that is not {@linkplain RunShaper#shapeOrdinary ordinary}. */
    static final long FOREIGN = 1L << 8;

    /** Set in a letter that can act on, or depend on, characters at any distance, whatever the font's rules. */
    static final long FAR_REACHING = 1L << 9;

    private static final int EDGE_SHIFT = 16;
    private static final int GLYPH_SHIFT = 32;
    private static final int ADVANCE_SHIFT = 48;

    /** Latin, Greek and Cyrillic come before this character, and are in one array. The rest are in pages, made as needed. */
    private static final int EUROPEAN = 0x530;

    private static final int PAGE_BITS = 8;
    private static final int PAGE_SIZE = 1 << PAGE_BITS;
    private static final long[] UNSEEN_PAGE = new long[PAGE_SIZE];
    private static final char FRACTION_SLASH = 0x2044;

    /** The first halves of U+10000 to U+16FFF end here. Those are rare scripts; emoji and ideographs come later. */
    private static final char LAST_SURROGATE_OF_ALPHABETS = 0xD81B;

    private final long[] european = new long[EUROPEAN];
    private final long[][] pages = new long[PAGE_SIZE][];
    private final ContextRules rules;
    private final Mode mode;
    private final WindowFinder finder;
    private final WindowCache windows;
    private final Kerning kerning;

    Alphabet(ContextRules rules, Mode mode, WindowFinder finder, WindowCache windows, Kerning kerning) {
        this.rules = rules;
        this.mode = mode;
        this.finder = finder;
        this.windows = windows;
        this.kerning = kerning;
        Arrays.fill(pages, UNSEEN_PAGE);
    }

    static int characterClass(long letter) {
        return (int) letter & 0xFF;
    }

    static int edge(long letter) {
        return (int) letter >>> EDGE_SHIFT;
    }

    static int glyph(long letter) {
        return (char) (letter >>> GLYPH_SHIFT);
    }

    static int advance(long letter) {
        return (int) (letter >>> ADVANCE_SHIFT);
    }

    /** Returns a character's letter, which is 0 until it is learnt. */
    long get(char c) {
        return c < european.length ? european[c] : pages[c >> PAGE_BITS][c & (PAGE_SIZE - 1)];
    }

    /** Returns the letter of a text's character, and works it out if it is new. */
    long learn(Face face, char[] text, int index) {
        long letter = get(text[index]);
        return letter != 0 ? letter : add(face, text, index);
    }

    private long add(Face face, char[] text, int index) {
        char c = text[index];
        boolean ordinary = SimpleCharacters.contains(c)
                && !Character.isISOControl(c)
                && Scripts.of(c, mode.script()) == mode.script()
                && face.covers(c, false);
        long letter = describe(face, text, index) | (ordinary ? 0 : FOREIGN);
        if (characterClass(letter) <= WindowFinder.MARK || c == FRACTION_SLASH) {
            letter |= reachesFar(face, c) ? FAR_REACHING : 0;
        }
        if (c < european.length) {
            european[c] = letter;
        } else {
            if (pages[c >> PAGE_BITS] == UNSEEN_PAGE) {
                pages[c >> PAGE_BITS] = new long[PAGE_SIZE];
            }
            pages[c >> PAGE_BITS][c & (PAGE_SIZE - 1)] = letter;
        }
        return letter;
    }

    /**
     * A fraction slash acts on all the digits round it. And in some scripts HarfBuzz takes letters apart, and puts them together again
     * only if there is a mark somewhere in the text.
     */
    private boolean reachesFar(Face face, char c) {
        if (c == FRACTION_SLASH || Character.isSurrogate(c)) {
            return c <= LAST_SURROGATE_OF_ALPHABETS;
        }
        char[] probe = {c, ' ', '1', '\u0301'};
        int without = windows.firstGlyph(windows.find(face, probe, 0, probe.length - 1));
        int with = windows.find(face, probe, 0, probe.length);
        Glyphs glyphs = windows.glyphs;
        for (int glyph = windows.firstGlyph(with);
                glyph < windows.endGlyph(with) && glyphs.cluster(glyph) == 0;
                glyph++) {
            if (without == glyphs.count() || glyphs.id(glyph) != glyphs.id(without++)) {
                return true;
            }
        }
        return false;
    }

    private long describe(Face face, char[] text, int index) {
        char c = text[index];
        int wild = Character.isLetter(c) ? WindowFinder.WILD : WindowFinder.MARK;
        int nominal = face.glyph(c);
        // HarfBuzz's own code joins, reorders, composes or hides the others, where the font has no rule that says so.
        if (!SimpleCharacters.contains(c) || nominal == 0) {
            return wild;
        }
        int[] forms = rules.forms(nominal);
        for (int form : forms) {
            if (rules.isUnpredictable(form) || rules.actsAsMark(face, form)) {
                return wild;
            }
        }
        int window = windows.find(face, text, index, index + 1);
        int alone = windows.firstGlyph(window);
        Glyphs glyphs = windows.glyphs;
        if (windows.endGlyph(window) != alone + 1 || glyphs.offsetX(alone) != 0 || glyphs.offsetY(alone) != 0) {
            return wild;
        }
        boolean foreseen = false;
        for (int form : forms) {
            foreseen |= form == glyphs.id(alone);
        }
        long advance = (long) glyphs.advance(alone);
        if (!foreseen || advance != (char) advance) {
            return wild;
        }
        return finder.classify(forms, c == ' ')
                | (long) kerning.edge(face, glyphs.id(alone)) << EDGE_SHIFT
                | (long) glyphs.id(alone) << GLYPH_SHIFT
                | advance << ADVANCE_SHIFT;
    }
}

package dev.gesso.text.internal.shaping;

import static dev.gesso.font.internal.ContextRules.ALPHABET;
import static dev.gesso.text.internal.shaping.ShapeCache.NOT_PLAIN;
import static org.lwjgl.util.harfbuzz.HarfBuzz.HB_SCRIPT_LATIN;

import dev.gesso.font.internal.ContextRules;
import dev.gesso.font.internal.Face;

/**
 * Shapes Latin-1 text by look-up. Where {@link ContextRules} shows that a font only kerns, a glyph's advance depends on
 * it and the next alone, so HarfBuzz is asked once for each pair and its answer is kept.
 */
final class PairTable {
    private static final int UNKNOWN = 0;
    private static final int END = 0;
    private static final int STARTS_RULE = 1 << 31;

    private final ContextRules rules;
    private final ShapeBuffer buffer;

    /** By character: its glyph, and {@link #STARTS_RULE}. */
    private final int[] glyphs = new int[ALPHABET];

    /** By character: whether it is known to have a glyph that draws it. */
    private final boolean[] drawn = new boolean[ALPHABET];

    /** By character and next character or {@link #END}: the advance, {@link #UNKNOWN} or {@code NOT_PLAIN}. */
    private final short[] advances = new short[ALPHABET * ALPHABET];

    /** The table keeps no reference to the face, so that a weak map of tables lets fonts go. */
    PairTable(Face face, ShapeBuffer buffer) {
        this.buffer = buffer;
        rules = new ContextRules(face);
        for (int c = 0; c < ALPHABET; c++) {
            glyphs[c] = rules.glyph(c) | (rules.startsRule(c) ? STARTS_RULE : 0);
        }
    }

    /** Writes each character's glyph and pen position, and returns the width in font units, or {@code NOT_PLAIN}. */
    int shape(Face face, char[] text, int length, int[] ids, float[] pens) {
        int pen = 0;
        // A NUL in the text looks like END to the character before it. That is harmless, since NUL has no glyph and is
        // refused next.
        for (int i = 0; i < length; i++) {
            int c = text[i];
            int next = i + 1 < length ? text[i + 1] : END;
            if ((c | next) >= ALPHABET) {
                return NOT_PLAIN;
            }
            int glyph = glyphs[c];
            int advance = advances[c * ALPHABET + next];
            // One test for three cases: the character starts a rule, or its advance is UNKNOWN or NOT_PLAIN.
            if ((glyph | (advance - 1)) < 0) {
                glyph &= ~STARTS_RULE;
                advance = rules.matchAt(text, length, i) ? NOT_PLAIN : advance(face, c, next);
                if (advance == NOT_PLAIN) {
                    return NOT_PLAIN;
                }
            }
            ids[i] = glyph;
            pens[i] = pen;
            pen += advance;
        }
        return pen;
    }

    /** Returns whether a text has only characters of the alphabet that the font draws. */
    boolean covers(Face face, char[] text, int length) {
        for (int i = 0; i < length; i++) {
            if (text[i] >= ALPHABET || !draws(face, text[i])) {
                return false;
            }
        }
        return true;
    }

    /** The face loads a glyph to answer, so it is asked only about characters that are used. */
    private boolean draws(Face face, int c) {
        if (!drawn[c]) {
            drawn[c] = rules.glyph(c) != 0 && face.covers(c, false);
        }
        return drawn[c];
    }

    private int advance(Face face, int c, int next) {
        int pair = c * ALPHABET + next;
        if (advances[pair] == UNKNOWN) {
            advances[pair] = (short) learn(face, c, next);
        }
        return advances[pair];
    }

    private int learn(Face face, int c, int next) {
        int count = next == END ? 1 : 2;
        int nextAlone = next == END ? 0 : advance(face, next, END);
        buffer.setText(new char[] {(char) c, (char) next}, 0, count);
        boolean plain = buffer.shape(face, 0, count, HB_SCRIPT_LATIN, false, true) == count
                && isUnmoved(face, 0, c)
                && (next == END || (isUnmoved(face, 1, next) && buffer.advance(1) == nextAlone));
        return plain && buffer.advance(0) > 0 && buffer.advance(0) <= Short.MAX_VALUE ? buffer.advance(0) : NOT_PLAIN;
    }

    private boolean isUnmoved(Face face, int glyph, int c) {
        return draws(face, c)
                && buffer.id(glyph) == rules.glyph(c)
                && buffer.offsetX(glyph) == 0
                && buffer.offsetY(glyph) == 0;
    }
}

package dev.gesso.text.internal.shaping;

import dev.gesso.font.internal.ContextRules;
import dev.gesso.font.internal.Face;
import java.util.Arrays;

/**
 * Learns from HarfBuzz how far a font moves neighbouring glyphs apart, one pair at a time. Glyphs are known by their
 * <em>edges</em>: small numbers, given out as they appear, which keep the table of pairs dense.
 */
final class Kerning {
    /** In place of a kerning: the pair has not been seen. */
    private static final int UNKNOWN = Short.MIN_VALUE;

    /** In place of a kerning: the pair does more to each other than move apart. */
    static final int INSEPARABLE = UNKNOWN + 1;

    private static final int UNSEEN_EDGE = 0;
    private static final int UNKERNED_EDGE = 1;
    private static final int INSEPARABLE_EDGE = 2;
    private static final int MAX_EDGES = 1024;

    private final ContextRules rules;
    private final ShapeBuffer buffer;
    private final Mode mode;
    private final WindowCache windows;
    private final Glyphs together = new Glyphs();
    private char[] edgesByGlyph = {};
    private int edgeCount = INSEPARABLE_EDGE + 1;

    /** A square table, by first edge and second, whose side is 2 to the power of {@link #sideBits}. */
    private short[] pairs = unknownPairs(4);

    private int sideBits = 4;

    Kerning(ContextRules rules, ShapeBuffer buffer, Mode mode, WindowCache windows) {
        this.rules = rules;
        this.buffer = buffer;
        this.mode = mode;
        this.windows = windows;
    }

    int edge(Face face, int glyph) {
        return glyph < edgesByGlyph.length && edgesByGlyph[glyph] != UNSEEN_EDGE
                ? edgesByGlyph[glyph]
                : addEdge(face, glyph);
    }

    /** Returns a pair's kerning in font units, or {@link #INSEPARABLE}, or less if it is not known. */
    int between(int firstEdge, int secondEdge) {
        return pairs[(firstEdge << sideBits) | secondEdge];
    }

    /** Returns the kerning of the pair where two letters or windows of a text meet, at {@code middle}. It learns a new one. */
    int between(Face face, int firstEdge, int secondEdge, char[] text, int start, int middle, int end) {
        if (between(firstEdge, secondEdge) == UNKNOWN) {
            boolean marked = firstEdge == INSEPARABLE_EDGE || secondEdge == INSEPARABLE_EDGE;
            pairs[(firstEdge << sideBits) | secondEdge] =
                    (short) (marked ? INSEPARABLE : measure(face, text, start, middle, end));
        }
        return between(firstEdge, secondEdge);
    }

    private int measure(Face face, char[] text, int start, int middle, int end) {
        int first = windows.find(face, text, start, middle);
        int second = windows.find(face, text, middle, end);
        together.truncate(0);
        buffer.shapeAlone(face, mode, text, start, end, together);
        int split = glyphCount(first);
        if (together.count() != split + glyphCount(second)) {
            return INSEPARABLE;
        }
        double kerning = together.width(0, together.count()) - width(first) - width(second);
        boolean movedApart = isUnchanged(first, 0, 0, 0)
                && isUnchanged(second, split, middle - start, width(first) + kerning)
                && Math.abs(kerning) < Short.MAX_VALUE;
        return movedApart ? (int) kerning : INSEPARABLE;
    }

    /** Returns whether a window's glyphs are among those shaped together, from some glyph, character and pen position on. */
    private boolean isUnchanged(int window, int firstGlyph, int firstCharacter, double start) {
        Glyphs alone = windows.glyphs;
        double pen = together.width(0, firstGlyph);
        double penAlone = start;
        for (int i = 0; i < glyphCount(window); i++) {
            int glyph = firstGlyph + i;
            int glyphAlone = windows.firstGlyph(window) + i;
            if (together.id(glyph) != alone.id(glyphAlone)
                    || together.cluster(glyph) != firstCharacter + alone.cluster(glyphAlone)
                    || together.offsetY(glyph) != alone.offsetY(glyphAlone)
                    || origin(together, glyph, pen) != origin(alone, glyphAlone, penAlone)) {
                return false;
            }
            pen += together.advance(glyph);
            penAlone += alone.advance(glyphAlone);
        }
        return true;
    }

    private double origin(Glyphs glyphs, int glyph, double pen) {
        return glyphs.offsetX(glyph) + (mode.rightToLeft() ? -pen - glyphs.advance(glyph) : pen);
    }

    private int glyphCount(int window) {
        return windows.endGlyph(window) - windows.firstGlyph(window);
    }

    private double width(int window) {
        return windows.glyphs.width(windows.firstGlyph(window), windows.endGlyph(window));
    }

    private int addEdge(Face face, int glyph) {
        int edge;
        if (rules.actsAsMark(face, glyph)) {
            edge = INSEPARABLE_EDGE;
        } else if (!rules.kerned.get(glyph)) {
            edge = UNKERNED_EDGE;
        } else {
            edge = edgeCount < MAX_EDGES ? edgeCount++ : INSEPARABLE_EDGE;
        }
        if (edge >> sideBits != 0) {
            short[] larger = unknownPairs(sideBits + 1);
            for (int row = 0; row < 1 << sideBits; row++) {
                System.arraycopy(pairs, row << sideBits, larger, row << (sideBits + 1), 1 << sideBits);
            }
            pairs = larger;
            sideBits++;
        }
        if (glyph >= edgesByGlyph.length) {
            edgesByGlyph = Arrays.copyOf(edgesByGlyph, 2 * Integer.highestOneBit(glyph | 1));
        }
        edgesByGlyph[glyph] = (char) edge;
        return edge;
    }

    private static short[] unknownPairs(int sideBits) {
        short[] pairs = new short[1 << (2 * sideBits)];
        Arrays.fill(pairs, (short) UNKNOWN);
        return pairs;
    }
}

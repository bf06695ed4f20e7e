package dev.gesso.text.internal.shaping;

import static dev.gesso.text.internal.shaping.Kerning.INSEPARABLE;

import dev.gesso.font.internal.ContextRules;
import dev.gesso.font.internal.Face;
import dev.gesso.text.internal.unicode.SimpleCharacters;
import java.lang.ref.WeakReference;

/**
 * Shapes text in one font, script and direction exactly as HarfBuzz does, from pieces that HarfBuzz shaped before.
 *
 * <p>A text is divided into windows, where the font's rules may act, and the letters between them. Each of those shapes as it
 * would alone, and neighbours only kern. The shaper does not keep its face alive, so each call is given it.
 */
public final class RunShaper {
    /** What {@link #shapeOrdinary} returns for other text. */
    public static final double REFUSED = Double.NEGATIVE_INFINITY;

    /** A longer window would hardly come again. */
    private static final int MAX_WINDOW = 256;

    final WindowCache windows;

    private final WeakReference<Face> ownFace;
    private final Mode mode;
    private final ShapeBuffer buffer;
    private final WindowFinder finder;
    private final Kerning kerning;
    private final Alphabet alphabet;

    /** Whether the font's rules are known, without which every text is one window. */
    private final boolean divisible;

    /** The start and end of each window of the text that is being shaped. */
    private int[] bounds = new int[16];

    private int boundCount;

    /** Its letters ORed together, as far as they were read. */
    private long flags;

    RunShaper(Face face, Mode mode, ShapeBuffer buffer) {
        ownFace = new WeakReference<>(face);
        this.mode = mode;
        this.buffer = buffer;
        ContextRules rules = ContextRules.read(face, mode.script(), mode.rightToLeft());
        divisible = rules.isComplete();
        windows = new WindowCache(buffer, mode);
        finder = new WindowFinder(rules.patterns);
        kerning = new Kerning(rules, buffer, mode, windows);
        alphabet = new Alphabet(rules, mode, finder, windows, kerning);
    }

    /** Adds the glyphs of a range of a text, which is not empty, and returns their width. */
    public double shape(Face face, char[] text, int length, int start, int end, Glyphs out) {
        if (mayJoin(text, length, start) || mayJoin(text, length, end)) {
            return shapeAnew(face, text, length, start, end, out);
        }
        return shape(face, text, length, start, end, 0, out);
    }

    /**
     * Shapes a whole text if it is <em>ordinary</em>, or else returns {@link #REFUSED}. That is, its characters are simple, are no
     * controls, are in the font, and are of this script or of none.
     */
    public double shapeOrdinary(Face face, char[] text, int length, Glyphs out) {
        return shape(face, text, length, 0, length, Alphabet.FOREIGN, out);
    }

    boolean serves(Face face, int script, boolean rightToLeft, boolean ligatures) {
        return mode.script() == script
                && ownFace.refersTo(face)
                && mode.rightToLeft() == rightToLeft
                && mode.ligatures() == ligatures;
    }

    /** @param refused the flags of the letters to refuse */
    private double shape(Face face, char[] text, int length, int start, int end, long refused, Glyphs out) {
        // Most labels have no window and nothing new, and take one pass.
        double width = addKnownLetters(text, start, end, refused | Alphabet.FAR_REACHING, out);
        return width != REFUSED || (flags & refused) != 0
                ? width
                : divide(face, text, length, start, end, refused, out);
    }

    private double divide(Face face, char[] text, int length, int start, int end, long refused, Glyphs out) {
        windows.makeRoom();
        while (!findKnownWindows(text, start, end, refused)) {
            learnLetters(face, text, start, end, refused);
        }
        if ((flags & refused) != 0) {
            return REFUSED;
        }
        int first = out.count();
        double width =
                divisible && (flags & Alphabet.FAR_REACHING) == 0 ? addPieces(face, text, start, end, out) : REFUSED;
        if (width != REFUSED) {
            return width;
        }
        out.truncate(first);
        width = addWindow(face, text, start, end, out);
        return width != REFUSED ? width : shapeAnew(face, text, length, start, end, out);
    }

    // The next two methods see every character. Their callers do all the learning, which keeps it out of the loops.

    /** Adds a glyph for each character. It adds none if there is a window, anything new, or a letter with some flags. */
    private double addKnownLetters(char[] text, int start, int end, long refused, Glyphs out) {
        int shift = out.extend(end - start) - start;
        long last = alphabet.get(text[start]);
        int row = finder.transitions[WindowFinder.START | Alphabet.characterClass(last)];
        long seen = last;
        long width = 0;
        int i = start;
        for (; i < end - 1 && WindowFinder.isPlain(row); i++) {
            long letter = alphabet.get(text[i + 1]);
            seen |= letter;
            int units = kerning.between(Alphabet.edge(last), Alphabet.edge(letter));
            if (units <= INSEPARABLE) {
                break;
            }
            out.set(i + shift, Alphabet.glyph(last), i, Alphabet.advance(last), units);
            width += Alphabet.advance(last) + units;
            row = finder.transitions[row | Alphabet.characterClass(letter)];
            last = letter;
        }
        if (i < end - 1 || !WindowFinder.isPlain(row) || (seen & refused) != 0) {
            out.truncate(start + shift);
            flags = seen;
            return REFUSED;
        }
        out.set(i + shift, Alphabet.glyph(last), i, Alphabet.advance(last), 0);
        return (double) (width + Alphabet.advance(last));
    }

    /** Sets {@link #flags} and, unless a letter is refused, {@link #bounds}. Returns false if there is anything new. */
    private boolean findKnownWindows(char[] text, int start, int end, long refused) {
        if (bounds.length < 2 * (end - start)) {
            bounds = new int[4 * (end - start)];
        }
        int count = 0;
        long seen = 0;
        for (int i = start, row = WindowFinder.START; i < end && (seen & refused) == 0; i++) {
            long letter = alphabet.get(text[i]);
            seen |= letter;
            row = finder.transitions[row | Alphabet.characterClass(letter)];
            if (!WindowFinder.isPlain(row)) {
                if (row == 0) {
                    return false;
                }
                // A window takes in those that it overlaps.
                int first = Math.max(start, i + 1 + (row >> WindowFinder.LENGTH_SHIFT));
                for (; count > 0 && bounds[count - 1] > first; count -= 2) {
                    first = Math.min(first, bounds[count - 2]);
                }
                bounds[count++] = first;
                bounds[count++] = i + 1;
                row &= WindowFinder.ROW_MASK;
            }
        }
        boundCount = count;
        flags = seen;
        return true;
    }

    /** Learns a range's letters and the finder's way along them, as far as the first that is refused. */
    private void learnLetters(Face face, char[] text, int start, int end, long refused) {
        long letter = 0;
        for (int i = start, row = WindowFinder.START; i < end && (letter & refused) == 0; i++) {
            letter = alphabet.learn(face, text, i);
            row = finder.transition(row, Alphabet.characterClass(letter)) & WindowFinder.ROW_MASK;
        }
    }

    /** Adds the windows and the letters between them, and kerns where they meet. */
    private double addPieces(Face face, char[] text, int start, int end, Glyphs out) {
        double width = 0;
        int lastStart = start;
        for (int i = start, bound = 0; i < end && width != REFUSED; ) {
            int first = out.count();
            boolean window = bound < boundCount && bounds[bound] == i;
            int next = window ? bounds[bound + 1] : bound < boundCount ? bounds[bound] : end;
            width += window ? addWindow(face, text, i, next, out) : addLetters(face, text, i, next, out);
            if (out.count() == first) {
                return REFUSED;
            }
            if (i > start) {
                width += join(face, text, lastStart, i, window ? next : i + 1, out, first);
            }
            lastStart = window ? i : next - 1;
            bound += window ? 2 : 0;
            i = next;
        }
        return width;
    }

    private double join(Face face, char[] text, int start, int middle, int end, Glyphs out, int second) {
        int firstEdge = kerning.edge(face, out.id(second - 1));
        int secondEdge = kerning.edge(face, out.id(second));
        int units = kerning.between(face, firstEdge, secondEdge, text, start, middle, end);
        if (units == INSEPARABLE) {
            return REFUSED;
        }
        out.kern(second - 1, units);
        return units;
    }

    private double addLetters(Face face, char[] text, int start, int end, Glyphs out) {
        double width = addKnownLetters(text, start, end, 0, out);
        if (width != REFUSED) {
            return width;
        }
        learnLetters(face, text, start, end, 0);
        for (int i = start + 1; i < end; i++) {
            int firstEdge = Alphabet.edge(alphabet.get(text[i - 1]));
            kerning.between(face, firstEdge, Alphabet.edge(alphabet.get(text[i])), text, i - 1, i, i + 1);
        }
        return addKnownLetters(text, start, end, 0, out);
    }

    private double addWindow(Face face, char[] text, int start, int end, Glyphs out) {
        if (end - start > MAX_WINDOW) {
            return REFUSED;
        }
        int window = windows.find(face, text, start, end);
        return out.append(windows.glyphs, windows.firstGlyph(window), windows.endGlyph(window), start);
    }

    private double shapeAnew(Face face, char[] text, int length, int start, int end, Glyphs out) {
        int first = out.count();
        buffer.shapeInText(face, mode, text, length, start, end, out);
        return out.width(first, out.count());
    }

    /** Returns whether the characters on either side of an index may join, though they are shaped apart. */
    private static boolean mayJoin(char[] text, int length, int index) {
        return index > 0
                && index < length
                && !SimpleCharacters.contains(text[index - 1])
                && !SimpleCharacters.contains(text[index]);
    }
}

package dev.gesso.text.internal.unicode;

import static java.lang.Character.DIRECTIONALITY_ARABIC_NUMBER;
import static java.lang.Character.DIRECTIONALITY_COMMON_NUMBER_SEPARATOR;
import static java.lang.Character.DIRECTIONALITY_EUROPEAN_NUMBER;
import static java.lang.Character.DIRECTIONALITY_EUROPEAN_NUMBER_SEPARATOR;
import static java.lang.Character.DIRECTIONALITY_EUROPEAN_NUMBER_TERMINATOR;
import static java.lang.Character.DIRECTIONALITY_LEFT_TO_RIGHT;
import static java.lang.Character.DIRECTIONALITY_NONSPACING_MARK;
import static java.lang.Character.DIRECTIONALITY_OTHER_NEUTRALS;
import static java.lang.Character.DIRECTIONALITY_RIGHT_TO_LEFT;
import static java.lang.Character.DIRECTIONALITY_RIGHT_TO_LEFT_ARABIC;
import static java.lang.Character.DIRECTIONALITY_WHITESPACE;

import java.util.Arrays;

/**
 * Unicode's bidirectional algorithm for ordinary paragraphs, without ICU and its garbage. The names of the rules are those of
 * its annex 9. It leaves to ICU a paragraph with controls or tabs, or with brackets that may matter.
 */
public final class BidiLevels {
    /** What {@link #resolve} returns for a paragraph that needs ICU. */
    public static final int ASK_ICU = -1;

    private static final byte L = DIRECTIONALITY_LEFT_TO_RIGHT;
    private static final byte R = DIRECTIONALITY_RIGHT_TO_LEFT;
    private static final byte AL = DIRECTIONALITY_RIGHT_TO_LEFT_ARABIC;
    private static final byte EN = DIRECTIONALITY_EUROPEAN_NUMBER;
    private static final byte ES = DIRECTIONALITY_EUROPEAN_NUMBER_SEPARATOR;
    private static final byte ET = DIRECTIONALITY_EUROPEAN_NUMBER_TERMINATOR;
    private static final byte AN = DIRECTIONALITY_ARABIC_NUMBER;
    private static final byte CS = DIRECTIONALITY_COMMON_NUMBER_SEPARATOR;
    private static final byte NSM = DIRECTIONALITY_NONSPACING_MARK;
    private static final byte WS = DIRECTIONALITY_WHITESPACE;
    private static final byte ON = DIRECTIONALITY_OTHER_NEUTRALS;

    // Sets of types, with a bit for each.
    private static final int STRONG = (1 << L) | (1 << R) | (1 << AL);
    private static final int NUMBERS = (1 << EN) | (1 << AN);
    private static final int HANDLED = STRONG | NUMBERS | (1 << ES) | (1 << ET) | (1 << CS) | (1 << WS) | (1 << ON);
    private static final int BRACKET = 1 << 30;

    private static final char NON_JOINER = 0x200C;
    private static final char JOINER = 0x200D;

    private BidiLevels() {}

    /** Does as {@link UnicodeRules#resolveLevels}, for a paragraph that is not empty, or returns {@link #ASK_ICU}. */
    public static int resolve(char[] text, int start, int end, int givenLevel, byte[] levels) {
        // The array holds each character's type until the last step.
        byte[] types = levels;
        int seen = classify(text, start, end, types);
        int level = givenLevel == UnicodeRules.DETECT_LEVEL ? firstStrongLevel(types, start, end) : givenLevel;
        byte base = level == 0 ? L : R;
        boolean mixed = (seen & (level == 0 ? (1 << R) | (1 << AL) | (1 << AN) : (1 << L) | NUMBERS)) != 0;
        // Brackets follow the paragraph unless something reads against it, and numbers count as right-to-left for them.
        boolean pairsBrackets = (seen & BRACKET) != 0 && mixed && (level == 0 || (seen & (1 << L)) != 0);
        if ((seen & ~(HANDLED | BRACKET)) != 0 || pairsBrackets) {
            return ASK_ICU;
        }
        if (mixed) {
            resolveNumbers(types, start, end, base);
            resolveLevels(types, start, end, level);
        } else {
            Arrays.fill(levels, start, end, (byte) level);
        }
        return level;
    }

    /** Writes the types, with rule W1 applied, and returns the set of them. */
    private static int classify(char[] text, int start, int end, byte[] types) {
        int seen = 0;
        for (int i = start; i < end; i++) {
            int codePoint = Character.codePointAt(text, i, end);
            byte type = Character.getDirectionality(codePoint);
            boolean joiner = codePoint == JOINER || codePoint == NON_JOINER;
            if (i > start && (type == NSM || joiner) && is(types[i - 1], STRONG | (1 << ON))) {
                type = types[i - 1];
            }
            types[i] = type;
            // A character that the JDK does not know has the type -1, and so sets the highest bit.
            seen |= (1 << type) | (type == ON && Character.isMirrored(codePoint) ? BRACKET : 0);
            if (Character.isSupplementaryCodePoint(codePoint)) {
                types[++i] = type;
                seen |= is(type, STRONG | (1 << ON)) ? 0 : ~HANDLED;
            }
        }
        return seen;
    }

    private static int firstStrongLevel(byte[] types, int start, int end) {
        for (int i = start; i < end; i++) {
            if (is(types[i], STRONG)) {
                return types[i] == L ? 0 : 1;
            }
        }
        return 0;
    }

    /** Rules W2 to W7. */
    private static void resolveNumbers(byte[] types, int start, int end, byte base) {
        byte strong = base;
        for (int i = start; i < end; i++) {
            strong = is(types[i], STRONG) ? types[i] : strong;
            types[i] = types[i] == AL ? R : types[i] == EN && strong == AL ? AN : types[i];
            boolean separated = i - 2 >= start && is(types[i], NUMBERS) && types[i - 2] == types[i];
            if (separated && (types[i - 1] == CS || (types[i - 1] == ES && types[i] == EN))) {
                types[i - 1] = types[i];
            }
        }
        for (int i = start + 1; i < end; i++) {
            types[i] = types[i] == ET && types[i - 1] == EN ? EN : types[i];
        }
        for (int i = end - 2; i >= start; i--) {
            types[i] = types[i] == ET && types[i + 1] == EN ? EN : types[i];
        }
        strong = base;
        for (int i = start; i < end; i++) {
            strong = is(types[i], STRONG) ? types[i] : strong;
            types[i] = types[i] == EN && strong == L ? L : types[i];
        }
    }

    /** Rules N1, N2, I1 and I2, which turn types into levels. Final spaces take the paragraph's, as rule L1 asks. */
    private static void resolveLevels(byte[] types, int start, int end, int level) {
        byte leftToRight = (byte) (2 * level);
        byte before = (byte) level;
        for (int i = start; i < end; ) {
            int firstNeutral = i;
            while (i < end && !is(types[i], STRONG | NUMBERS)) {
                i++;
            }
            byte after = i == end ? (byte) level : types[i] == L ? leftToRight : 1;
            Arrays.fill(types, firstNeutral, i, before == after ? after : (byte) level);
            if (i < end) {
                types[i] = is(types[i], NUMBERS) ? 2 : after;
                i++;
            }
            before = after;
        }
    }

    private static boolean is(byte type, int set) {
        return ((set >> type) & 1) != 0;
    }
}

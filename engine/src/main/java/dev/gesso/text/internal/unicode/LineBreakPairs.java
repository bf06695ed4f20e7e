package dev.gesso.text.internal.unicode;

import java.util.Arrays;

/**
 * Tells where ordinary text may wrap from the characters on either side, as Unicode's line breaking algorithm does. Where that
 * needs more context, or for other characters, it leaves the answer to {@link UnicodeRules}.
 */
public final class LineBreakPairs {
    public enum Answer {
        BREAK,
        NO_BREAK,
        ASK_ICU
    }

    /** The characters that break alike, in the order of the table's rows and columns. A tilde joins the ends of a range. */
    private static final String[] CLASSES = {
        "A~Za~z#&*<=>@^_©®•™×À~ÖØ~öø~ɏΆΈ~ΊΌΎ~ΡΣ~ҁҊ~ԯḀ~ỿ\u0621~\u063A\u0641~\u064A\u0671~\u06D3",
        "0~9",
        "\u05D0~\u05EA",
        "一~鿿가~힣あいうえおか~ぢつ~もやゆよ~ろわ~ゔアイウエオカ~ヂツ~モヤユヨ~ロワ~ヴ",
        "([{¡¿„‚",
        ")]",
        ",.:;\u060C",
        "!?\u061B\u061F",
        "/",
        "-",
        "\"'",
        "“‘«‹",
        "”’»›",
        "$+\\£€¥№",
        "%°¢",
        "…",
        "—",
        "–",
        "\u00A0",
        "。、，．」』）】》",
        "「『（【《",
        "！？",
        "：；・々",
        "ーぁぃぅぇぉっゃゅょァィゥェォッャュョ"
    };

    /**
     * By the class before and the class after: "x" where a line may break, "." where it may not, and "?" where that depends on
     * other characters. The right half is for characters with spaces between them.
     */
    private static final String TABLE = """
            ...x............x...x... xxxxx.?..xxx?xxxxxx.x.xx
            ...x............x...x... xxxxx.?..xxx?xxxxxx.x.xx
            ...x............x...x... xxxxx.?..xxx?xxxxxx.x.xx
            xxxxx......?.x..x...x... xxxxx.?..xxx?xxxxxx.x.xx
            ........................ ........................
            ...xx........??.x...x... xxxxx.?..xxx?xxxxxx.x...
            ...xx........??.x...x... xxxxx.?..xxx?xxxxxx.x.xx
            xxxxx........xx.x...x... xxxxx.?..xxx?xxxxxx.x.xx
            x?.xx........??.x...x... xxxxx.?..xxx?xxxxxx.x.xx
            ?.???........??.?.?.?... xxxxx.?..xxx?xxxxxx.x.xx
            ........................ xxxxx.?..xxx?xxxxxx.x.xx
            ........................ ?????.?..??????????.?.??
            ...?................?... xxxxx.?..xxx?xxxxxx.x.xx
            ....?........xx.x...?... xxxxx.?..xxx?xxxxxx.x.xx
            ...x?........xx.x...?... xxxxx.?..xxx?xxxxxx.x.xx
            xxxxx........xx.x...x... xxxxx.?..xxx?xxxxxx.x.xx
            xxxxx........xx.....x... xxxxx.?..xxx?xxx.xx.x.xx
            ?????........??.?.?.?... xxxxx.?..xxx?xxxxxx.x.xx
            ........................ xxxxx.?..xxx?xxxxxx.x.xx
            xxxxx......?.??.x...x... xxxxx.?..xxx?xxxxxx.x...
            ........................ ........................
            xxxxx......?.xx.x...x... xxxxx.?..xxx?xxxxxx.x.xx
            xxxxx......?.xx.x...x... xxxxx.?..xxx?xxxxxx.x.xx
            xxxxx......?.xx.x...x... xxxxx.?..xxx?xxxxxx.x.xx
            """;

    private static final int HALF_ROW = CLASSES.length + 1;
    private static final byte OTHER = -1;
    private static final byte[] CLASS_OF = classify();
    private static final byte LETTER = CLASS_OF['a'];
    private static final byte IDEOGRAPH = CLASS_OF['一'];
    private static final byte HYPHEN = CLASS_OF['-'];
    private static final byte EN_DASH = CLASS_OF['–'];
    private static final byte OPENING_QUOTE = CLASS_OF['“'];
    private static final byte CLOSING_QUOTE = CLASS_OF['”'];
    private static final byte FIRST_WIDE_SIGN = CLASS_OF['。'];

    private LineBreakPairs() {}

    /** Returns whether a line may break before a character, which is not the first of its paragraph. */
    public static Answer before(char[] text, int paragraphStart, int paragraphEnd, int index) {
        if (text[index] == ' ') {
            return Answer.NO_BREAK;
        }
        int previous = index - 1;
        while (previous > paragraphStart && text[previous] == ' ') {
            previous--;
        }
        int first = CLASS_OF[text[previous]];
        int second = CLASS_OF[text[index]];
        if (first == OTHER || second == OTHER) {
            return Answer.ASK_ICU;
        }
        boolean spaced = previous < index - 1;
        char entry = TABLE.charAt((2 * first + (spaced ? 1 : 0)) * HALF_ROW + second);
        if (entry != '?') {
            return entry == 'x' ? Answer.BREAK : Answer.NO_BREAK;
        }
        if (spaced) {
            return Answer.ASK_ICU;
        }
        // The usual cases of those that depend on more: a hyphen inside a word, and quotes among ideographs.
        int earlier = previous > paragraphStart ? CLASS_OF[text[previous - 1]] : OTHER;
        int later = index + 1 < paragraphEnd ? CLASS_OF[text[index + 1]] : OTHER;
        boolean breaks = (earlier == LETTER && (first == HYPHEN || first == EN_DASH) && second == LETTER)
                || (isWide(first) && second == OPENING_QUOTE && later == IDEOGRAPH)
                || (isWide(earlier) && first == CLOSING_QUOTE && second == IDEOGRAPH);
        return breaks ? Answer.BREAK : Answer.ASK_ICU;
    }

    /** Returns whether a character is in one of the table's classes. */
    static boolean knows(char c) {
        return CLASS_OF[c] != OTHER;
    }

    private static boolean isWide(int characterClass) {
        return characterClass == IDEOGRAPH || characterClass >= FIRST_WIDE_SIGN;
    }

    private static byte[] classify() {
        byte[] classes = new byte[Character.MAX_VALUE + 1];
        Arrays.fill(classes, OTHER);
        for (int id = 0; id < CLASSES.length; id++) {
            String members = CLASSES[id];
            for (int i = 0; i < members.length(); i++) {
                char first = members.charAt(i);
                i += i + 1 < members.length() && members.charAt(i + 1) == '~' ? 2 : 0;
                Arrays.fill(classes, first, members.charAt(i) + 1, (byte) id);
            }
        }
        return classes;
    }
}

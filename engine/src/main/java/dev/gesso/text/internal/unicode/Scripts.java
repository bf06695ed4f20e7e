package dev.gesso.text.internal.unicode;

import static org.lwjgl.util.harfbuzz.HarfBuzz.HB_SCRIPT_ADLAM;
import static org.lwjgl.util.harfbuzz.HarfBuzz.HB_SCRIPT_ARABIC;
import static org.lwjgl.util.harfbuzz.HarfBuzz.HB_SCRIPT_COMMON;
import static org.lwjgl.util.harfbuzz.HarfBuzz.HB_SCRIPT_INHERITED;
import static org.lwjgl.util.harfbuzz.HarfBuzz.HB_SCRIPT_LATIN;
import static org.lwjgl.util.harfbuzz.HarfBuzz.HB_SCRIPT_MANDAIC;
import static org.lwjgl.util.harfbuzz.HarfBuzz.HB_SCRIPT_MONGOLIAN;
import static org.lwjgl.util.harfbuzz.HarfBuzz.HB_SCRIPT_NKO;
import static org.lwjgl.util.harfbuzz.HarfBuzz.HB_SCRIPT_SYRIAC;
import static org.lwjgl.util.harfbuzz.HarfBuzz.HB_SCRIPT_UNKNOWN;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_unicode_funcs_get_default;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_unicode_script;

import org.jspecify.annotations.Nullable;

/** The scripts of characters, as HarfBuzz's tags. */
public final class Scripts {
    private static final int PAGE_BITS = 8;
    private static final int PAGE_MASK = (1 << PAGE_BITS) - 1;

    /** HarfBuzz's answers so far. Read without a lock: a thread that misses another's entry finds the same answer again. */
    private static final int[] @Nullable [] PAGES = new int[(Character.MAX_CODE_POINT >> PAGE_BITS) + 1][];

    private Scripts() {}

    /** Returns a code point's script. Spaces, digits, punctuation and marks take the surrounding one. */
    public static int of(int codePoint, int surrounding) {
        int script = known(codePoint);
        if (script == 0) {
            script = learn(codePoint);
        }
        return script == HB_SCRIPT_COMMON ? surrounding : script;
    }

    /** Returns whether {@link #of} has seen a character, and would keep a script for it. */
    public static boolean isKnownToContinue(char c, int script) {
        // One test in place of two, since letters and spaces alternate unpredictably.
        return (long) (known(c) ^ script) * (known(c) ^ HB_SCRIPT_COMMON) == 0;
    }

    /** Returns the script of a range's first letter. Without one it is Latin, so that a number is kerned as beside a word. */
    public static int first(char[] text, int start, int end) {
        for (int i = start; i < end; i++) {
            int script = of(Character.codePointAt(text, i, end), HB_SCRIPT_COMMON);
            if (script != HB_SCRIPT_COMMON) {
                return script;
            }
        }
        return HB_SCRIPT_LATIN;
    }

    /** Returns whether a script's letters join, so that spacing would tear them apart. */
    public static boolean isCursive(int script) {
        return script == HB_SCRIPT_ARABIC
                || script == HB_SCRIPT_SYRIAC
                || script == HB_SCRIPT_MONGOLIAN
                || script == HB_SCRIPT_NKO
                || script == HB_SCRIPT_MANDAIC
                || script == HB_SCRIPT_ADLAM;
    }

    private static int known(int codePoint) {
        int[] page = PAGES[codePoint >> PAGE_BITS];
        return page == null ? 0 : page[codePoint & PAGE_MASK];
    }

    private static int learn(int codePoint) {
        int[] page = PAGES[codePoint >> PAGE_BITS];
        if (page == null) {
            page = new int[PAGE_MASK + 1];
            PAGES[codePoint >> PAGE_BITS] = page;
        }
        int own = hb_unicode_script(hb_unicode_funcs_get_default(), codePoint);
        int script = own == HB_SCRIPT_INHERITED || own == HB_SCRIPT_UNKNOWN ? HB_SCRIPT_COMMON : own;
        page[codePoint & PAGE_MASK] = script;
        return script;
    }
}

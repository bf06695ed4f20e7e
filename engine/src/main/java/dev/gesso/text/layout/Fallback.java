package dev.gesso.text.layout;

import dev.gesso.font.Font;
import dev.gesso.font.StyledFont;
import dev.gesso.font.internal.Face;
import dev.gesso.font.internal.FontChain;
import dev.gesso.text.internal.unicode.SimpleCharacters;
import dev.gesso.text.internal.unicode.Unicode;
import java.util.List;

/** Chooses one font for a whole grapheme, so that marks stay with their letter and emoji sequences stay whole. */
final class Fallback {
    private static final int REPLACEMENT_CHARACTER = 0xFFFD;

    private Fallback() {}

    /** Returns the index of a grapheme's font. The chain remembers that of a character that is no control and stands alone. */
    static int choose(Unicode unicode, FontChain<StyledFont> fonts, char[] chars, int start, int end) {
        char c = chars[start];
        if (end == start + 1 && fonts.chosen(c) != FontChain.UNKNOWN) {
            return fonts.chosen(c);
        }
        boolean common = end == start + 1 && SimpleCharacters.standsAlone(c);
        int index = fonts.size() == 1
                ? 0
                : search(
                        unicode,
                        fonts,
                        chars,
                        start,
                        end,
                        !common && unicode.rules().isEmoji(chars, start, end));
        if (common && !Character.isISOControl(c)) {
            fonts.choose(c, index);
        }
        return index;
    }

    /** Finds the first font with the whole grapheme in the right presentation, or else the nearest to that. */
    private static int search(
            Unicode unicode, List<StyledFont> fonts, char[] chars, int start, int end, boolean emoji) {
        int best = 0;
        boolean bestIsWhole = false;
        boolean bestHasBase = false;
        for (int i = 0; i < fonts.size(); i++) {
            Font font = fonts.get(i).font();
            int covered = coveredUpTo(unicode, font, chars, start, end);
            boolean whole = covered == end;
            // Emoji fonts also have digits and a wide space, which ordinary text must not get from a fallback.
            if (whole && (font.hasColor() == emoji || (i == 0 && !emoji))) {
                return i;
            }
            if (whole ? !bestIsWhole : covered > start && !bestHasBase) {
                best = i;
                bestIsWhole = whole;
                bestHasBase = true;
            }
        }
        return best;
    }

    private static int coveredUpTo(Unicode unicode, Font font, char[] chars, int start, int end) {
        Face face = Face.of(font);
        int i = start;
        while (i < end) {
            int codePoint = Character.codePointAt(chars, i, end);
            boolean lone = Character.getType(codePoint) == Character.SURROGATE;
            if (!face.covers(lone ? REPLACEMENT_CHARACTER : codePoint, end - start > Character.charCount(codePoint))
                    && (SimpleCharacters.standsAlone(chars[i])
                            || !unicode.rules().isIgnorable(codePoint))) {
                break;
            }
            i += Character.charCount(codePoint);
        }
        return i;
    }
}

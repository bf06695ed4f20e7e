package dev.gesso.text.layout;

import dev.gesso.font.Font;
import dev.gesso.font.StyledFont;
import dev.gesso.font.internal.Face;
import dev.gesso.text.internal.unicode.SimpleCharacters;
import dev.gesso.text.internal.unicode.Unicode;
import java.util.List;

/** Chooses one font for a whole grapheme, so that marks stay with their letter and emoji sequences stay whole. */
final class Fallback {
    private static final int REPLACEMENT_CHARACTER = 0xFFFD;

    private Fallback() {}

    /** Returns the first font with the whole grapheme in the right presentation, or else the nearest to that. */
    static StyledFont choose(Unicode unicode, List<StyledFont> fonts, char[] chars, int start, int end) {
        StyledFont best = fonts.get(0);
        if (fonts.size() == 1) {
            return best;
        }
        boolean emoji = !SimpleCharacters.containsAll(chars, start, end)
                && unicode.rules().isEmoji(chars, start, end);
        boolean bestIsWhole = false;
        boolean bestHasBase = false;
        for (int i = 0; i < fonts.size(); i++) {
            Font font = fonts.get(i).font();
            int covered = coveredUpTo(unicode, font, chars, start, end);
            boolean whole = covered == end;
            // Emoji fonts also have digits and a wide space, which ordinary text must not get from a fallback.
            if (whole && (font.hasColor() == emoji || (i == 0 && !emoji))) {
                return fonts.get(i);
            }
            if (whole ? !bestIsWhole : covered > start && !bestHasBase) {
                best = fonts.get(i);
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
                    && (SimpleCharacters.contains(codePoint) || !unicode.rules().isIgnorable(codePoint))) {
                break;
            }
            i += Character.charCount(codePoint);
        }
        return i;
    }
}

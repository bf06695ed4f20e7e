package dev.gesso.text.layout;

import static dev.gesso.text.internal.unicode.UnicodeRules.DETECT_LEVEL;
import static dev.gesso.text.internal.unicode.UnicodeRules.GRAPHEME;
import static org.lwjgl.util.harfbuzz.HarfBuzz.HB_SCRIPT_LATIN;

import dev.gesso.font.StyledFont;
import dev.gesso.font.internal.FontChain;
import dev.gesso.text.internal.unicode.BidiLevels;
import dev.gesso.text.internal.unicode.Scripts;
import dev.gesso.text.internal.unicode.SimpleCharacters;
import dev.gesso.text.internal.unicode.Unicode;
import dev.gesso.text.layout.Item.Kind;
import java.util.Arrays;

/** The first stage: divides text into paragraphs, graphemes and items. */
final class Itemizer {
    private final Unicode unicode;
    private byte[] levels = {};

    Itemizer(Unicode unicode) {
        this.unicode = unicode;
    }

    void run(Source text) {
        char[] chars = text.chars;
        text.items.truncate(0);
        for (int start = 0, end; start <= text.length; start = end + 1) {
            boolean simple = true;
            for (end = start; end < text.length; end++) {
                char c = chars[end];
                if (c < ' ' || c > '~') {
                    if (SimpleCharacters.isLineBreak(c)) {
                        break;
                    }
                    simple &= SimpleCharacters.contains(c);
                }
            }
            addParagraph(text, start, end, simple);
            if (end + 1 < text.length && chars[end] == '\r' && chars[end + 1] == '\n') {
                text.boundaries()[++end] = 0;
            }
        }
    }

    private void addParagraph(Source text, int start, int end, boolean simple) {
        int firstItem = text.items.size();
        TextDirection direction = text.format.direction();
        int level = direction == TextDirection.RIGHT_TO_LEFT ? 1 : 0;
        if (start == end) {
            int span = text.spans.at(start);
            addItem(text, start, level).describe(Kind.HIDDEN, HB_SCRIPT_LATIN, text, span, text.fonts(span), 0);
        } else if (simple && level == 0) {
            addItems(text, start, end, level);
        } else {
            markGraphemes(text, start, end);
            level = addRuns(text, start, end, direction == TextDirection.AUTO ? DETECT_LEVEL : level);
        }
        for (int i = firstItem; i < text.items.size(); i++) {
            text.items.get(i).paragraphEnd = end;
            text.items.get(i).paragraphLevel = level;
        }
    }

    private void markGraphemes(Source text, int start, int end) {
        byte[] boundaries = text.boundaries();
        char[] chars = text.chars;
        // ICU sees only the stretches between sure boundaries.
        for (int i = start + 1, sure = start; i <= end; i++) {
            if (i == end || (SimpleCharacters.standsAlone(chars[i - 1]) && SimpleCharacters.standsAlone(chars[i]))) {
                if (i > sure + 1) {
                    Arrays.fill(boundaries, sure, i, (byte) 0);
                    unicode.rules().markGraphemes(chars, sure, i, boundaries);
                }
                sure = i;
            }
        }
        // One grapheme is drawn as either a sprite or glyphs, so a sprite is kept out of those beside it.
        Spans spans = text.spans;
        for (int span = spans.at(start); span < spans.count() && spans.start(span) < end; span++) {
            if (spans.sprite(span) != null) {
                Arrays.fill(boundaries, spans.start(span), spans.end(span) + 1, GRAPHEME);
            }
        }
    }

    /** Adds the items of each run of one bidi level, and returns the paragraph's level. */
    private int addRuns(Source text, int start, int end, int givenLevel) {
        if (levels.length < end) {
            levels = new byte[text.chars.length];
        }
        int level = BidiLevels.resolve(text.chars, start, end, givenLevel, levels);
        if (level == BidiLevels.ASK_ICU) {
            Arrays.fill(levels, start, end, (byte) 0);
            level = unicode.rules().resolveLevels(text.chars, start, end, givenLevel, levels);
        }
        for (int i = start, runEnd = start; i < end; i = runEnd) {
            while (runEnd < end && levels[runEnd] == levels[i]) {
                runEnd = text.nextGrapheme(runEnd);
            }
            addItems(text, i, runEnd, levels[i]);
        }
        return level;
    }

    /** Divides a run of one level. Spaces, digits and punctuation take the script before them, or else after. */
    private void addItems(Source text, int start, int end, int level) {
        char[] chars = text.chars;
        int script = Scripts.first(chars, start, end);
        Item item = null;
        for (int i = start; i < end; ) {
            int span = text.spans.at(i);
            int spanEnd = Math.min(end, text.spans.end(span));
            FontChain<StyledFont> fonts = text.fonts(span);
            float size = text.spans.sizeOr(span, text.format.size());
            Kind visible = text.spans.sprite(span) == null ? Kind.GLYPHS : Kind.SPRITE;
            while (i < spanEnd) {
                int next = text.nextGrapheme(i);
                script = Scripts.of(Character.codePointAt(chars, i, end), script);
                Kind kind = !Character.isISOControl(chars[i]) ? visible : chars[i] == '\t' ? Kind.TAB : Kind.HIDDEN;
                int font = kind == Kind.GLYPHS ? Fallback.choose(unicode, fonts, chars, i, next) : 0;
                if (item == null
                        || kind != Kind.GLYPHS
                        || item.kind != kind
                        || item.script != script
                        || item.size != size
                        || !item.font.equals(fonts.get(font))) {
                    item = addItem(text, i, level);
                    item.describe(kind, script, text, span, fonts, font);
                }
                i = kind == Kind.GLYPHS ? skipAlike(text, next, spanEnd, script, fonts, font) : next;
                item.end = i;
            }
        }
    }

    /** Returns the end of the graphemes from an index on that are known to have a script and a font. */
    private static int skipAlike(Source text, int start, int end, int script, FontChain<StyledFont> fonts, int font) {
        char[] chars = text.chars;
        int i = start;
        while (i < end && fonts.chosen(chars[i]) == font && Scripts.isKnownToContinue(chars[i], script)) {
            i++;
        }
        return text.graphemeStart(i);
    }

    private static Item addItem(Source text, int start, int level) {
        Item item = text.items.add();
        item.start = start;
        item.end = start;
        item.level = level;
        return item;
    }
}

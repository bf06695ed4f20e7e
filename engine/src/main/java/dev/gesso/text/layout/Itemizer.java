package dev.gesso.text.layout;

import static dev.gesso.text.internal.unicode.UnicodeRules.DETECT_LEVEL;
import static org.lwjgl.util.harfbuzz.HarfBuzz.HB_SCRIPT_COMMON;
import static org.lwjgl.util.harfbuzz.HarfBuzz.HB_SCRIPT_INHERITED;
import static org.lwjgl.util.harfbuzz.HarfBuzz.HB_SCRIPT_LATIN;
import static org.lwjgl.util.harfbuzz.HarfBuzz.HB_SCRIPT_UNKNOWN;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_unicode_funcs_get_default;
import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_unicode_script;

import dev.gesso.font.StyledFont;
import dev.gesso.font.internal.Face;
import dev.gesso.text.internal.unicode.SimpleCharacters;
import dev.gesso.text.layout.Item.Kind;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/** The first stage: divides text into paragraphs, graphemes and items. */
final class Itemizer {
    final Pool<Paragraph> paragraphs = new Pool<>(Paragraph::new);
    final Pool<Item> items = new Pool<>(Item::new);

    private final Source source;
    private final long unicodeFunctions = hb_unicode_funcs_get_default();
    private byte[] levels = new byte[0];
    private int[] itemIndices = new int[0];

    Itemizer(Source source) {
        this.source = source;
    }

    void run() {
        char[] chars = source.chars;
        if (levels.length < chars.length) {
            levels = new byte[chars.length];
            itemIndices = new int[chars.length];
        }
        Arrays.fill(levels, 0, source.length, (byte) 0);
        paragraphs.truncate(0);
        items.truncate(0);
        int start = 0;
        while (start <= source.length) {
            int end = start;
            while (end < source.length && !SimpleCharacters.isLineBreak(chars[end])) {
                end++;
            }
            addParagraph(start, end);
            start = end + (chars[end] == '\r' && chars[end + 1] == '\n' ? 2 : 1);
        }
    }

    /** Returns the item of a character that is not a line break. */
    Item itemAt(int index) {
        return items.get(itemIndices[index]);
    }

    /** Makes an item a hyphen or an ellipsis in the style of a character. */
    Item describeMark(Item mark, boolean ellipsis, int styleIndex, int level) {
        TextStyle style = source.style(styleIndex);
        int start = source.length + Source.MARKS.indexOf(ellipsis ? '…' : '-');
        int end = start + 1;
        StyledFont font = Fallback.choose(source, source.fonts(style), start, end);
        if (ellipsis && !font.font().hasGlyph('…')) {
            start = source.length + Source.MARKS.indexOf("...");
            end = start + 3;
        }
        describe(mark, Kind.GLYPHS, start, level, HB_SCRIPT_LATIN, style, font).end = end;
        return mark;
    }

    private void addParagraph(int start, int end) {
        Paragraph paragraph = paragraphs.add();
        paragraph.start = start;
        paragraph.end = end;
        paragraph.level = 0;
        paragraph.hasLineBreaks = false;
        TextDirection direction = source.format.direction();
        if (direction != TextDirection.RIGHT_TO_LEFT && SimpleCharacters.containsAll(source.chars, start, end)) {
            for (int i = start; i <= end; i++) {
                source.markGrapheme(i);
            }
        } else {
            source.unicode().markGraphemes(source.chars, start, end, source.boundaries);
            isolateSprites(start, end);
            int level =
                    direction == TextDirection.AUTO ? DETECT_LEVEL : direction == TextDirection.RIGHT_TO_LEFT ? 1 : 0;
            paragraph.level = source.unicode().resolveLevels(source.chars, start, end, level, levels);
        }
        for (int i = start; i < end; ) {
            int runEnd = i;
            while (runEnd < end && levels[runEnd] == levels[i]) {
                runEnd = source.nextGrapheme(runEnd);
            }
            addItems(i, runEnd, levels[i]);
            i = runEnd;
        }
    }

    /** Keeps a sprite out of the graphemes beside it: one grapheme is drawn as either a sprite or glyphs. */
    private void isolateSprites(int start, int end) {
        for (int i = start; i < end; i++) {
            if (source.sprite(i) != null) {
                source.markGrapheme(i);
                source.markGrapheme(i + 1);
            }
        }
    }

    /** Divides a run of one level. Spaces, digits and punctuation take the script before them, or else after. */
    private void addItems(int start, int end, int level) {
        int script = firstScript(start, end);
        Item item = null;
        for (int i = start, next; i < end; i = next) {
            next = source.nextGrapheme(i);
            script = scriptAt(i, script);
            Kind kind = kindAt(i);
            TextStyle style = source.style(i);
            List<StyledFont> fonts = source.fonts(style);
            StyledFont font = kind == Kind.GLYPHS ? Fallback.choose(source, fonts, i, next) : fonts.get(0);
            if (item == null
                    || kind != Kind.GLYPHS
                    || item.kind != kind
                    || item.script != script
                    || item.size != source.size(style)
                    || !Objects.equals(item.font, font)) {
                item = describe(items.add(), kind, i, level, script, style, font);
            }
            item.end = next;
            Arrays.fill(itemIndices, i, next, items.size() - 1);
        }
    }

    private Item describe(Item item, Kind kind, int start, int level, int script, TextStyle style, StyledFont font) {
        item.kind = kind;
        item.start = start;
        item.level = level;
        item.script = script;
        item.size = source.size(style);
        item.font = font;
        item.primary = Face.of(source.fonts(style).get(0).font()).metrics(item.size);
        return item;
    }

    private Kind kindAt(int index) {
        char c = source.chars[index];
        if (Character.isISOControl(c)) {
            return c == '\t' ? Kind.TAB : Kind.HIDDEN;
        }
        return source.sprite(index) == null ? Kind.GLYPHS : Kind.SPRITE;
    }

    private int firstScript(int start, int end) {
        int script = HB_SCRIPT_COMMON;
        for (int i = start; i < end && script == HB_SCRIPT_COMMON; i++) {
            script = scriptAt(i, script);
        }
        // Text without letters is Latin, so that a number is kerned the same with and without a word beside it.
        return script == HB_SCRIPT_COMMON ? HB_SCRIPT_LATIN : script;
    }

    private int scriptAt(int index, int surrounding) {
        int codePoint = Character.codePointAt(source.chars, index, source.length);
        if (codePoint < 0x80) {
            return Character.isLetter(codePoint) ? HB_SCRIPT_LATIN : surrounding;
        }
        int script = hb_unicode_script(unicodeFunctions, codePoint);
        return script == HB_SCRIPT_COMMON || script == HB_SCRIPT_INHERITED || script == HB_SCRIPT_UNKNOWN
                ? surrounding
                : script;
    }
}

package dev.gesso.text.layout;

import static dev.gesso.text.internal.shaping.RunShaper.REFUSED;
import static org.lwjgl.util.harfbuzz.HarfBuzz.HB_SCRIPT_LATIN;

import dev.gesso.font.StyledFont;
import dev.gesso.font.internal.FontChain;
import dev.gesso.text.internal.shaping.Glyphs;
import dev.gesso.text.internal.shaping.RunShaper;
import dev.gesso.text.internal.shaping.ShapeCache;
import dev.gesso.text.internal.unicode.Scripts;
import dev.gesso.text.internal.unicode.Unicode;
import dev.gesso.text.layout.Item.Kind;
import dev.gesso.texture.Sprite;

/** The second stage: gives a text's items their glyphs. Neither depends on the box, so the text keeps both. */
final class Shaper {
    private static final char[] HYPHEN = {'-'};
    private static final char[] ELLIPSIS = {'…'};
    private static final char[] DOTS = {'.', '.', '.'};

    final ShapeCache cache = new ShapeCache();

    /** How many texts have been shaped. */
    long shapings;

    private final Unicode unicode;
    private final Itemizer itemizer;

    Shaper(Unicode unicode) {
        this.unicode = unicode;
        itemizer = new Itemizer(unicode);
    }

    /** Makes a format the text's, and brings its items and glyphs up to date. */
    @SuppressWarnings("ReferenceEquality") // A label's format is mostly the very same as before.
    void update(Source text, TextFormat format) {
        if (text.format != format) {
            if (!text.format.shapesLike(format)) {
                text.shaped = false;
                text.isOneItem = false;
            }
            text.format = format;
        }
        if (!text.shaped) {
            shapings++;
            text.forgetBoundaries();
            text.glyphs.truncate(0);
            boolean described = text.isOneItem;
            text.isOneItem = false;
            if (shapeAsOneItem(text, described)) {
                text.isOneItem = true;
            } else {
                shapeItems(text);
            }
            text.textItems = text.items.size();
            text.shaped = true;
        }
    }

    /** Gives a piece its glyphs and width: a slice of its item's, or new ones where a cut changes them. */
    void fill(Source text, Item item, Piece piece) {
        Glyphs glyphs = text.glyphs;
        int first = piece.start == item.start ? item.firstGlyph : glyphAtCut(glyphs, item, piece.start);
        int end = piece.end == item.end ? item.endGlyph : glyphAtCut(glyphs, item, piece.end);
        if (first < 0 || end < 0) {
            piece.firstGlyph = glyphs.count();
            piece.width = shape(item, text.chars, text.length, piece.start, piece.end, glyphs);
            piece.endGlyph = glyphs.count();
        } else {
            piece.firstGlyph = first;
            piece.endGlyph = end;
            piece.width = first < end ? (glyphs.width(first, end) - glyphs.kerning(end - 1)) * item.scale : 0;
        }
    }

    /** Adds an item for a hyphen or an ellipsis in the style of a character. It has glyphs, but no characters of the text. */
    Item addMark(Source text, boolean ellipsis, int styleIndex) {
        int span = text.spans.at(styleIndex);
        FontChain<StyledFont> fonts = text.fonts(span);
        char[] chars = ellipsis ? ELLIPSIS : HYPHEN;
        Item mark = text.items.add();
        mark.describe(Kind.GLYPHS, HB_SCRIPT_LATIN, text, span, fonts, Fallback.choose(unicode, fonts, chars, 0, 1));
        if (ellipsis && !mark.face.covers(chars[0], false)) {
            chars = DOTS;
        }
        mark.level = 0;
        mark.firstGlyph = text.glyphs.count();
        mark.width = shape(mark, chars, chars.length, 0, chars.length, text.glyphs);
        mark.endGlyph = text.glyphs.count();
        for (int glyph = mark.firstGlyph; glyph < mark.endGlyph; glyph++) {
            text.glyphs.setCluster(glyph, styleIndex, false);
        }
        return mark;
    }

    /**
     * Most texts are one item, in their family's first font. Shaping one as such finds out whether it is, which spares it the
     * itemiser's pass.
     *
     * @param described whether the text's first item is as this method left it, for the same format
     */
    private boolean shapeAsOneItem(Source text, boolean described) {
        if (text.length == 0 || text.spans.affectShaping() || text.format.direction() == TextDirection.RIGHT_TO_LEFT) {
            return false;
        }
        text.items.truncate(0);
        Item item = text.items.add();
        // Latin is also the script of a text without letters, and any other letter is refused below.
        if (!described || item.script != HB_SCRIPT_LATIN) {
            int script = Scripts.first(text.chars, 0, text.length);
            if (!described || item.script != script) {
                item.describe(Kind.GLYPHS, script, text, 0, text.fonts(0), 0);
            }
        }
        item.start = 0;
        item.end = text.length;
        item.level = 0;
        item.paragraphEnd = text.length;
        item.paragraphLevel = 0;
        double units = shaperOf(item).shapeOrdinary(item.face, text.chars, text.length, text.glyphs);
        if (units == REFUSED) {
            return false;
        }
        item.firstGlyph = 0;
        item.endGlyph = text.glyphs.count();
        item.width = Advances.adjust(item, text.glyphs, 0, units) * item.scale;
        return true;
    }

    private void shapeItems(Source text) {
        itemizer.run(text);
        for (int i = 0; i < text.items.size(); i++) {
            Item item = text.items.get(i);
            item.firstGlyph = text.glyphs.count();
            if (item.kind == Kind.GLYPHS) {
                item.width = shape(item, text.chars, text.length, item.start, item.end, text.glyphs);
            } else {
                Sprite sprite = item.kind == Kind.SPRITE ? text.spans.sprite(text.spans.at(item.start)) : null;
                item.width = sprite == null ? 0 : item.size * sprite.width() / sprite.height();
            }
            item.endGlyph = text.glyphs.count();
        }
    }

    /** Adds the glyphs of a range of characters that look as an item does, and returns their width in UI units. */
    private double shape(Item item, char[] chars, int length, int start, int end, Glyphs out) {
        int first = out.count();
        double units = shaperOf(item).shape(item.face, chars, length, start, end, out);
        return Advances.adjust(item, out, first, units + Advances.widenBoxes(item.face, out, first)) * item.scale;
    }

    private RunShaper shaperOf(Item item) {
        return cache.shaper(item.face, item.script, item.isRightToLeft(), item.spacing == 0);
    }

    /** Returns the first glyph after a cut inside an item, or -1 if the cut changes glyphs. */
    private static int glyphAtCut(Glyphs glyphs, Item item, int index) {
        int glyph = glyphs.firstFrom(item.firstGlyph, item.endGlyph, index);
        return glyph < item.endGlyph && glyphs.cluster(glyph) == index && glyphs.isSafeToCut(glyph) ? glyph : -1;
    }
}

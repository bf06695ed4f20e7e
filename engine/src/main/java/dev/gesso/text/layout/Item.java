package dev.gesso.text.layout;

import dev.gesso.font.StyledFont;
import dev.gesso.font.internal.Face;
import dev.gesso.font.internal.FontChain;
import dev.gesso.font.internal.FontMetrics;
import dev.gesso.text.internal.unicode.Scripts;

/** Characters that are shaped together: they share a paragraph, font, size, script and direction. */
@SuppressWarnings("NullAway.Init") // Pooled: the itemiser sets every field before handing one out.
final class Item {
    enum Kind {
        GLYPHS,
        TAB,
        SPRITE,
        /** A control character or an empty paragraph, which takes no room. */
        HIDDEN
    }

    Kind kind;
    int start;
    int end;
    int level;
    int script;

    /** The index of the line break that ends its paragraph, or the length of the text. */
    int paragraphEnd;

    /** 0 if its paragraph reads from left to right, and 1 otherwise. */
    int paragraphLevel;

    StyledFont font;
    Face face;
    float size;

    /** The family's first font. It sets the least height of the line, and the underline. */
    FontMetrics primary;

    /** The measures of its own font. */
    FontMetrics metrics;

    /** UI units to a font unit. */
    double scale;

    /** What letter spacing adds to each letter, in font units. */
    float spacing;

    int firstGlyph;
    int endGlyph;

    /** In UI units. That of a tab depends on its place in a line. */
    double width;

    boolean isRightToLeft() {
        return (level & 1) != 0;
    }

    /** Returns the height of a line that has only its font. */
    double height() {
        return (double) (metrics.ascent() * size) + metrics.descent() * size;
    }

    /** Sets how it looks, from a span of a text and one of that span's fonts. */
    @SuppressWarnings("ReferenceEquality") // Storing a reference costs a barrier, and the next text's are the same.
    void describe(Kind newKind, int newScript, Source text, int span, FontChain<StyledFont> fonts, int index) {
        StyledFont newFont = fonts.get(index);
        script = newScript;
        size = text.spans.sizeOr(span, text.format.size());
        Face newFace = Face.of(newFont.font());
        FontMetrics newMetrics = newFace.metrics(size);
        FontMetrics newPrimary =
                index == 0 ? newMetrics : Face.of(fonts.get(0).font()).metrics(size);
        if (kind != newKind || font != newFont || metrics != newMetrics || primary != newPrimary) {
            kind = newKind;
            font = newFont;
            face = newFace;
            metrics = newMetrics;
            primary = newPrimary;
        }
        scale = (double) size / face.unitsPerEm;
        spacing = Scripts.isCursive(script) ? 0 : text.format.letterSpacing() * face.unitsPerEm;
    }
}

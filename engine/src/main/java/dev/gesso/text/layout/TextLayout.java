package dev.gesso.text.layout;

import static org.lwjgl.util.harfbuzz.HarfBuzz.hb_font_get_glyph_h_advance;

import dev.gesso.font.StyledFont;
import dev.gesso.font.internal.Face;
import java.nio.CharBuffer;

/** Lays out and measures text. It holds all scratch memory, so one serves every label of a thread. */
public final class TextLayout {
    /** The most UTF-16 characters in one text. */
    public static final int MAX_LENGTH = 1 << 20;

    private final PlacedText placed = new PlacedText();

    /** Throws an {@link IllegalArgumentException} if a text of this length would be refused. */
    public static void requireLength(long length) {
        if (length > MAX_LENGTH) {
            throw new IllegalArgumentException(
                    "A text of %d characters is longer than the limit of %d".formatted(length, MAX_LENGTH));
        }
    }

    /** Lays out the first {@code length} characters of an array. */
    public PlacedText layout(char[] text, int length, TextFormat format, float width, float height) {
        return layout(CharBuffer.wrap(text, 0, length), format, width, height);
    }

    /** Lays out plain text or a {@link StyledText} in a box whose lower left is the origin. */
    public PlacedText layout(CharSequence text, TextFormat format, float width, float height) {
        requireLength(text.length());
        StyledFont font = format.family().fonts(format.bold(), format.italic()).get(0);
        Face face = Face.of(font.font());
        placed.clear();
        placed.reserve(text.length());
        placed.size = format.size();
        float pen = 0;
        for (int i = 0; i < text.length(); i++) {
            int glyph = face.glyph(text.charAt(i));
            placed.glyphIds()[i] = glyph;
            placed.glyphXs()[i] = pen;
            pen += hb_font_get_glyph_h_advance(face.harfBuzzFont(), glyph) * format.size() / face.unitsPerEm();
        }
        float descent = face.metrics().descent() * format.size();
        float lineHeight = face.metrics().ascent() * format.size() + descent;
        float left = (width - pen) * format.alignment().x();
        float bottom = (height - lineHeight) * format.alignment().y();
        for (int i = 0; i < text.length(); i++) {
            placed.glyphXs()[i] += left;
            placed.glyphYs()[i] = bottom + descent;
        }
        placed.extend(text.length(), font, format.size(), TextStyle.PLAIN);
        placed.bounds().set(left, bottom, left + pen, bottom + lineHeight);
        return placed;
    }

    /** Returns the width that a text needs in order not to wrap. */
    public float preferredWidth(CharSequence text, TextFormat format) {
        return layout(text, format, 0, 0).bounds().width();
    }

    /** Returns the height that a text needs in a box of some width. */
    public float preferredHeight(CharSequence text, TextFormat format, float width) {
        return layout(text, format, width, 0).bounds().height();
    }
}

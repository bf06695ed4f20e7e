package dev.gesso.testing;

import dev.gesso.font.FontFamily;
import dev.gesso.text.layout.TextFormat;
import java.util.stream.IntStream;

/** A supply of distinct glyphs. */
public final class Han {
    private static final int FIRST = 0x4E00;

    private Han() {}

    public static String characters(int first, int count) {
        return new String(IntStream.range(FIRST + first, FIRST + first + count).toArray(), 0, count);
    }

    public static TextFormat format(float size) {
        return TextFormat.DEFAULT
                .withFamily(FontFamily.of(InstalledFonts.font(InstalledFonts.CJK)))
                .withSize(size);
    }
}

package dev.gesso.font;

import dev.gesso.asset.Asset;
import dev.gesso.font.internal.FontChain;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * The fonts for regular, bold, italic and bold italic text, and those to fall back on for characters that they lack.
 *
 * <pre>{@code
 * FontFamily body = FontFamily.of(regular).withBold(bold).withFallback(japanese).withFallback(emoji);
 * }</pre>
 *
 * <p>A style that has no font of its own comes from the axes of a variable font, or else is synthesised. A family is
 * immutable and may be shared between threads.
 */
public final class FontFamily {
    private static final int REGULAR = 0;
    private static final int BOLD = 1;
    private static final int ITALIC = 2;
    private static final int BOLD_ITALIC = BOLD | ITALIC;

    private static final FontFamily STANDARD = new FontFamily(new Inter(), List.of());

    /** The font that was given for each style, if any. There is always a regular one. */
    private final IntFunction<@Nullable Font> given;

    private final List<FontFamily> fallbacks;
    private final AtomicReferenceArray<@Nullable List<StyledFont>> chains = new AtomicReferenceArray<>(4);

    private FontFamily(IntFunction<@Nullable Font> given, List<FontFamily> fallbacks) {
        this.given = given;
        this.fallbacks = fallbacks;
    }

    /** Returns the default family, Inter, which covers Latin, Greek and Cyrillic. Each style loads on first use. */
    public static FontFamily standard() {
        return STANDARD;
    }

    /** Returns a family of one font. */
    public static FontFamily of(Font regular) {
        return new FontFamily(style -> null, List.of()).with(REGULAR, regular);
    }

    /** Returns this family with a font for bold text. */
    public FontFamily withBold(Font font) {
        return with(BOLD, font);
    }

    /** Returns this family with a font for italic text. */
    public FontFamily withItalic(Font font) {
        return with(ITALIC, font);
    }

    /** Returns this family with a font for text that is both bold and italic. */
    public FontFamily withBoldItalic(Font font) {
        return with(BOLD_ITALIC, font);
    }

    /** Returns this family with one more font at the end of its fallback chain. */
    public FontFamily withFallback(Font font) {
        return withFallback(of(font));
    }

    /** Returns this family with another, and that one's fallbacks, at the end of its fallback chain. */
    public FontFamily withFallback(FontFamily family) {
        List<FontFamily> longer = new ArrayList<>(fallbacks);
        longer.add(family);
        return new FontFamily(given, List.copyOf(longer));
    }

    /** Returns the fonts to try for a style: this family's own, then its fallbacks in order. */
    public List<StyledFont> fonts(boolean bold, boolean italic) {
        int style = (bold ? BOLD : 0) | (italic ? ITALIC : 0);
        List<StyledFont> known = chains.get(style);
        if (known != null) {
            return known;
        }
        List<StyledFont> chain = new ArrayList<>(List.of(nearest(style)));
        fallbacks.forEach(family -> chain.addAll(family.fonts(bold, italic)));
        chains.compareAndSet(style, null, new FontChain<>(chain));
        return fonts(bold, italic);
    }

    private StyledFont nearest(int style) {
        // A true italic has other letter shapes, so it is a better start than a true bold.
        for (int base : new int[] {style, style & ITALIC, style & BOLD, REGULAR}) {
            Font font = given.apply(base);
            if (font != null) {
                int lacking = style & ~base;
                return StyledFont.derive(font, (lacking & BOLD) != 0, (lacking & ITALIC) != 0);
            }
        }
        throw new AssertionError("A family always has a regular font");
    }

    private FontFamily with(int replaced, Font font) {
        Objects.requireNonNull(font, "font");
        IntFunction<@Nullable Font> others = given;
        return new FontFamily(style -> style == replaced ? font : others.apply(style), fallbacks);
    }

    /** Loads the default fonts, which the build copies into this jar. */
    private static final class Inter implements IntFunction<@Nullable Font> {
        private static final List<String> STYLES = List.of("Regular", "Bold", "Italic", "BoldItalic");

        private final @Nullable Font[] loaded = new Font[STYLES.size()];

        @Override
        public synchronized Font apply(int style) {
            if (loaded[style] == null) {
                String path = "/dev/gesso/font/inter/Inter-" + STYLES.get(style) + ".otf";
                loaded[style] = Font.load(Asset.resource(FontFamily.class, path));
            }
            return loaded[style];
        }
    }
}

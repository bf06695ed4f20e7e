package dev.gesso.text.layout;

import static dev.gesso.text.layout.PlainLine.NOT_PLACED;

import dev.gesso.check.internal.Checks;
import dev.gesso.check.internal.LwjglVersions;
import dev.gesso.guard.internal.GuardBorrower;
import dev.gesso.guard.internal.ThreadGuard;
import dev.gesso.text.internal.shaping.ShapeCache;
import java.util.Objects;

/**
 * Lays out and measures text.
 *
 * <pre>{@code
 * PlacedText placed = layout.layout("Game over", format, 200, 40);
 * }</pre>
 *
 * <p>It holds all scratch memory and caches, so one serves every label of a UI, on one thread at a time: a call that overlaps with
 * another throws an {@link IllegalStateException}. Its results can be kept. It needs no closing.
 *
 * <p>Text is plain unless it is a {@link StyledText}: nothing in it is read as markup. Text longer than {@link
 * #MAX_LENGTH}, and a box that is not finite, are refused with an {@link IllegalArgumentException}.
 */
public class TextLayout {
    /** The most UTF-16 characters in one text, whether it is drawn, measured or built. */
    public static final int MAX_LENGTH = Checks.MAX_TEXT_LENGTH;

    // Before the fields, which call HarfBuzz.
    {
        LwjglVersions.ENGINE.require();
    }

    private final ThreadGuard ownGuard = new ThreadGuard("TextLayout");
    private final StringBuilder copy = new StringBuilder();
    private final Source source = new Source();
    private final PlacedText scratch = new PlacedText();
    private final ShapeCache cache = new ShapeCache();
    private final Itemizer itemizer = new Itemizer(source);
    private final Shaper shaper = new Shaper(source, cache.buffer);
    private final Lines lines = new Lines(source, itemizer, shaper);
    private final LineBreaker breaker = new LineBreaker(source, itemizer.paragraphs, lines);
    private final Placer placer = new Placer(source, shaper, lines);

    /** Makes a layout with empty caches. */
    public TextLayout() {}

    /** Lays out a text in a box whose lower left is the origin. */
    public final PlacedText layout(CharSequence text, TextFormat format, float width, float height) {
        return layout(text, format, width, height, new PlacedText());
    }

    /** Lays out a text over an earlier result, which spares the garbage of a new one, and returns that. */
    public final PlacedText layout(CharSequence text, TextFormat format, float width, float height, PlacedText dest) {
        try (var held = guard().hold()) {
            requireBox(width, height);
            source.load(text);
            if (format.bestFit() || placePlain(format, width, height, dest) == NOT_PLACED) {
                placeInStages(format, width, height, dest);
            }
            return dest;
        }
    }

    /** Lays out the first {@code length} characters of an array in a box whose lower left is the origin. */
    public final PlacedText layout(char[] text, int length, TextFormat format, float width, float height) {
        return layout(text, length, format, width, height, new PlacedText());
    }

    /** Lays out the first {@code length} characters of an array over an earlier result, and returns that. */
    public final PlacedText layout(
            char[] text, int length, TextFormat format, float width, float height, PlacedText dest) {
        try (var held = guard().hold()) {
            requireBox(width, height);
            Objects.checkFromIndexSize(0, length, text.length);
            if (format.bestFit() || PlainLine.place(cache, text, length, format, width, height, dest) == NOT_PLACED) {
                source.load(text, length);
                placeInStages(format, width, height, dest);
            }
            return dest;
        }
    }

    /** Lays out a text as {@link #layout(CharSequence, TextFormat, float, float)} does, to ask where its indices are. */
    public final Carets carets(CharSequence text, TextFormat format, float width, float height) {
        try (var held = guard().hold()) {
            requireBox(width, height);
            source.load(text);
            placeInStages(format, width, height, scratch);
            return new Carets(lines);
        }
    }

    /** Returns the width that a text needs in order not to wrap, at the format's size whatever its best fit. */
    public final float preferredWidth(CharSequence text, TextFormat format) {
        try (var held = guard().hold()) {
            source.load(text);
            float width = placePlain(format, Float.MAX_VALUE, 0, scratch);
            if (width != NOT_PLACED) {
                return width;
            }
            shape(format);
            breaker.run(Float.MAX_VALUE, 0, Overflow.VISIBLE);
            return (float) lines.width();
        }
    }

    /** Returns the height that all of a text needs in a box of some width, at the format's size whatever its best fit. */
    public final float preferredHeight(CharSequence text, TextFormat format, float width) {
        try (var held = guard().hold()) {
            requireBox(width, 0);
            source.load(text);
            if (placePlain(format, width, 0, scratch) != NOT_PLACED) {
                return scratch.bounds().height();
            }
            shape(format);
            breaker.run(width, 0, Overflow.VISIBLE);
            return (float) lines.height();
        }
    }

    /** Lays out a text over an earlier result, and returns that. */
    public final PlacedText layout(ShapedText text, TextFormat format, float width, float height, PlacedText dest) {
        return text.styled == null
                ? layout(text.chars, text.length, format, width, height, dest)
                : layout(text.styled, format, width, height, dest);
    }

    /** As {@link #carets(CharSequence, TextFormat, float, float)}. */
    public final Carets carets(ShapedText text, TextFormat format, float width, float height) {
        return carets(view(text), format, width, height);
    }

    /** As {@link #preferredWidth(CharSequence, TextFormat)}. */
    public final float preferredWidth(ShapedText text, TextFormat format) {
        return preferredWidth(view(text), format);
    }

    /** As {@link #preferredHeight(CharSequence, TextFormat, float)}. */
    public final float preferredHeight(ShapedText text, TextFormat format, float width) {
        return preferredHeight(view(text), format, width);
    }

    private CharSequence view(ShapedText text) {
        if (text.styled != null) {
            return text.styled;
        }
        copy.setLength(0);
        return copy.append(text.chars, 0, text.length);
    }

    private ThreadGuard guard() {
        return this instanceof GuardBorrower borrower ? borrower.borrowedGuard() : ownGuard;
    }

    private float placePlain(TextFormat format, float width, float height, PlacedText dest) {
        return source.isStyled()
                ? NOT_PLACED
                : PlainLine.place(cache, source.chars, source.length, format, width, height, dest);
    }

    private void placeInStages(TextFormat format, float width, float height, PlacedText dest) {
        shape(format);
        float size = format.bestFit() ? breaker.bestFit(width, height) : format.size();
        lines.scale = (double) size / format.size();
        breaker.run(width / lines.scale, height / lines.scale, format.overflow());
        placer.run(width, height, size, dest);
        dest.truncated = breaker.truncated;
    }

    private void shape(TextFormat format) {
        source.prepare(format);
        itemizer.run();
        shaper.run(itemizer.items);
    }

    private static void requireBox(float width, float height) {
        if (!Float.isFinite(width) || !Float.isFinite(height)) {
            throw new IllegalArgumentException("A text's box must be finite, not %s by %s".formatted(width, height));
        }
    }
}

package dev.gesso.text.layout;

import dev.gesso.check.internal.Checks;
import dev.gesso.check.internal.LwjglVersions;
import dev.gesso.guard.internal.GuardBorrower;
import dev.gesso.guard.internal.ThreadGuard;
import dev.gesso.text.internal.unicode.Unicode;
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
 * <p>Pass a {@link ShapedText} for a text that is laid out again and again, and it is shaped only when it changes.
 *
 * <p>Text is plain unless it has styles of its own, as a {@link StyledText} does: nothing in it is read as markup. Text longer than {@link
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
    private final Unicode unicode = new Unicode();

    final Shaper shaper = new Shaper(unicode);

    private final Lines lines = new Lines(shaper);
    private final LineBreaker breaker = new LineBreaker(unicode, lines);
    private final Placer placer = new Placer(lines);

    /** Holds the latest text that does not keep its own glyphs. */
    private final Source passing = new Source();

    private final PlacedText scratch = new PlacedText();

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
            place(shape(text, format), width, height, dest);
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
            passing.load(text, length, Spans.PLAIN);
            shaper.update(passing, format);
            place(passing, width, height, dest);
            return dest;
        }
    }

    /** Lays out a text as {@link #layout(CharSequence, TextFormat, float, float)} does, to ask where its indices are. */
    public final Carets carets(CharSequence text, TextFormat format, float width, float height) {
        try (var held = guard().hold()) {
            requireBox(width, height);
            Source source = shape(text, format);
            placeInLines(source, width, height, scratch);
            return new Carets(source, lines);
        }
    }

    /** Returns the width that a text needs in order not to wrap, at the format's size whatever its best fit. */
    public final float preferredWidth(CharSequence text, TextFormat format) {
        try (var held = guard().hold()) {
            Source source = shape(text, format);
            if (source.isOneItem) {
                return (float) source.items.get(0).width;
            }
            breaker.run(source, Float.MAX_VALUE, 0, Overflow.VISIBLE);
            return (float) lines.width();
        }
    }

    /** Returns the height that all of a text needs in a box of some width, at the format's size whatever its best fit. */
    public final float preferredHeight(CharSequence text, TextFormat format, float width) {
        try (var held = guard().hold()) {
            requireBox(width, 0);
            Source source = shape(text, format);
            if (LineBreaker.isOneLine(source, width)) {
                return (float) source.items.get(0).height();
            }
            breaker.run(source, width, 0, Overflow.VISIBLE);
            return (float) lines.height();
        }
    }

    private ThreadGuard guard() {
        return this instanceof GuardBorrower borrower ? borrower.borrowedGuard() : ownGuard;
    }

    private Source shape(CharSequence text, TextFormat format) {
        Source source = passing;
        if (text instanceof ShapedText shaped) {
            source = shaped.sourceOr(passing);
        } else {
            passing.load(text);
        }
        shaper.update(source, format);
        return source;
    }

    private void place(Source text, float width, float height, PlacedText dest) {
        if (LineBreaker.isOneLine(text, width) && !text.format.bestFit()) {
            placer.placeOneLine(text, width, height, dest);
        } else {
            placeInLines(text, width, height, dest);
        }
    }

    private void placeInLines(Source text, float width, float height, PlacedText dest) {
        TextFormat format = text.format;
        float size = format.size();
        if (format.bestFit()) {
            size = breaker.bestFit(text, width, height);
            lines.scale = (double) size / format.size();
            breaker.run(text, width / lines.scale, height / lines.scale, format.overflow());
        } else {
            lines.scale = 1;
            breaker.run(text, width, height, format.overflow());
        }
        placer.run(text, width, height, size, dest);
        dest.truncated = breaker.truncated;
    }

    private static void requireBox(float width, float height) {
        if (!Float.isFinite(width) || !Float.isFinite(height)) {
            throw new IllegalArgumentException("A text's box must be finite, not %s by %s".formatted(width, height));
        }
    }
}

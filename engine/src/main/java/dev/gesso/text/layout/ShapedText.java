package dev.gesso.text.layout;

import static dev.gesso.check.internal.Checks.MAX_TEXT_LENGTH;
import static dev.gesso.check.internal.Checks.requireTextLength;

import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A text that is laid out more than once. A {@link TextLayout} keeps its glyphs here, so measuring it and then placing it, or
 * placing it in another box, does not shape it again.
 *
 * <pre>{@code
 * ShapedText story = new ShapedText();
 * story.set("Once upon a time");
 * float height = layout.preferredHeight(story, format, width);
 * layout.layout(story, format, width, height, placed);
 * }</pre>
 *
 * <p>It is shaped again when it changes, or for a format with other fonts, size, letter spacing or direction. One that changes
 * between every layout and the next, as a counter does, keeps its glyphs only once it is laid out twice.
 *
 * <p>Each setter returns whether the text changed, and allocates only to outgrow the longest so far. A text longer than {@link
 * TextLayout#MAX_LENGTH} is refused with an {@link IllegalArgumentException}. One thread at a time uses an instance.
 */
public final class ShapedText implements CharSequence {
    private static final char[] EMPTY = {};
    private static final int MAX_DECIMALS = 9;

    /** As many as fill a small array's padding. */
    private static final int CAPACITY_STEP = 4;

    /** So many changes in a row, each laid out only once, show that keeping the glyphs does not pay. */
    private static final int FLEETING = 3;

    private char[] chars = EMPTY;
    private int length;
    private Spans spans = Spans.PLAIN;

    /** Whether it has changed since it was last laid out. */
    private boolean changed = true;

    /** How many changes in a row were laid out only once, up to {@link #FLEETING}. */
    private byte unusedShapings;

    private @Nullable Source kept;

    /** Makes an empty text. */
    public ShapedText() {}

    /** Takes a copy of some characters, with their styles if they are a {@link StyledText} or a {@code ShapedText}. */
    public boolean set(CharSequence text) {
        int count = text.length();
        boolean differs = count != length || !CharSequences.startsWith(chars, text, count);
        if (differs) {
            // The text may be a view of this one, so the length is set last.
            CharSequences.copy(text, count, reserve(count));
        }
        return update(count, differs, spansOf(text));
    }

    /** Takes a copy of the first {@code length} characters of an array. */
    public boolean set(char[] text, int length) {
        Objects.checkFromIndexSize(0, length, text.length);
        return set(text, length, Spans.PLAIN);
    }

    /** Takes text with the tags that {@link StyledText#parseMarkup} reads. */
    public boolean setMarkup(CharSequence markup) {
        Markup reader = Markup.read(markup);
        return set(reader.chars, reader.length, reader.spans);
    }

    /** Takes a whole number. */
    public boolean setNumber(long number) {
        return setFixedPoint(number, 0);
    }

    /** Takes a number rounded to so many decimals, from 0 to 9, after a point. */
    public boolean setNumber(double number, int decimals) {
        if (decimals < 0 || decimals > MAX_DECIMALS) {
            throw new IllegalArgumentException("decimals must be from 0 to " + MAX_DECIMALS + ", not " + decimals);
        }
        double scaled = Math.abs(number) * Math.pow(10, decimals);
        if (!(scaled < Long.MAX_VALUE)) {
            return set(Double.isInfinite(number) ? (number > 0 ? "∞" : "-∞") : Double.toString(number));
        }
        return setFixedPoint(number < 0 ? -Math.round(scaled) : Math.round(scaled), decimals);
    }

    /** Returns a copy of the text as it is now, with any styles. */
    public StyledText toStyledText() {
        return StyledText.builder().append(this).build();
    }

    @Override
    public int length() {
        return length;
    }

    @Override
    public char charAt(int index) {
        return chars[Objects.checkIndex(index, length)];
    }

    /** Returns a copy of part of the text, with any styles. */
    @Override
    public StyledText subSequence(int start, int end) {
        return StyledText.part(this, start, end);
    }

    /** Returns the bare text. */
    @Override
    public String toString() {
        return new String(chars, 0, length);
    }

    static Spans spansOf(CharSequence text) {
        if (text instanceof StyledText styled) {
            return styled.spans;
        }
        return text instanceof ShapedText shaped ? shaped.spans : Spans.PLAIN;
    }

    /**
     * Returns a source with this text in it: its own, or a layout's scratch one for a text such as a counter, whose glyphs would
     * only fill the processor's cache.
     */
    Source sourceOr(Source scratch) {
        boolean keptIsCurrent = !changed && unusedShapings < FLEETING;
        unusedShapings = (byte) (changed ? Math.min(unusedShapings + 1, FLEETING) : 0);
        changed = false;
        if (kept == null) {
            kept = new Source();
        }
        Source source = unusedShapings == FLEETING ? scratch : kept;
        if (!keptIsCurrent) {
            // Another thread may be changing the text, which is its own fault but must not fail this one.
            char[] current = chars;
            source.load(current, Math.min(length, current.length), spans);
        }
        return source;
    }

    private boolean set(char[] text, int count, Spans newSpans) {
        boolean differs = count != length || !Arrays.equals(chars, 0, count, text, 0, count);
        if (differs) {
            System.arraycopy(text, 0, reserve(count), 0, count);
        }
        return update(count, differs, newSpans);
    }

    private boolean setFixedPoint(long number, int decimals) {
        int count = Numerals.length(number, decimals);
        boolean differs = Numerals.write(number, decimals, reserve(count), count);
        return update(count, differs || count != length, Spans.PLAIN);
    }

    private char[] reserve(int count) {
        if (count > chars.length) {
            requireTextLength(count);
            // The limit is checked only here, so the array must not grow past it.
            int capacity = Math.min(Math.max(count, chars.length * 3 / 2), MAX_TEXT_LENGTH);
            chars = Arrays.copyOf(chars, (capacity + CAPACITY_STEP - 1) & -CAPACITY_STEP);
        }
        return chars;
    }

    @SuppressWarnings("ReferenceEquality") // Storing a reference costs a barrier.
    private boolean update(int count, boolean charactersDiffer, Spans newSpans) {
        Spans wanted = count == 0 ? Spans.PLAIN : newSpans;
        boolean differs = charactersDiffer || !spans.equals(wanted);
        Spans copy = differs ? spans.overwrite(wanted, count) : spans;
        if (spans != copy) {
            spans = copy;
        }
        length = count;
        changed |= differs;
        return differs;
    }
}

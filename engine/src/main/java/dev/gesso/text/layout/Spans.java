package dev.gesso.text.layout;

import dev.gesso.texture.Sprite;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The styles and sprites of a text, span by span. They are kept as numbers, so that markup is read without garbage. */
final class Spans {
    // The bits of a span's flags.
    static final int BOLD = 1;
    static final int ITALIC = 2;
    static final int UNDERLINE = 4;
    static final int COLORED = 8;

    private static final Sprite[] NO_SPRITES = {};

    /** One span without a style, for a text of any length. */
    static final Spans PLAIN = new Spans().add(Integer.MAX_VALUE, 0, 0, 0, null);

    // The fields of a span's record.
    private static final int END = 0;
    private static final int FLAGS = 1;
    private static final int COLOR = 2;
    private static final int SIZE = 3;
    private static final int FIELDS = 4;

    private int[] records = {};
    private int count;

    /** By span, as far as the last that has one. */
    private @Nullable Sprite[] sprites = NO_SPRITES;

    private boolean affectShaping;

    static int flags(TextStyle style) {
        return (style.bold() ? BOLD : 0)
                | (style.italic() ? ITALIC : 0)
                | (style.underline() ? UNDERLINE : 0)
                | (style.hasColor() ? COLORED : 0);
    }

    int count() {
        return count;
    }

    int start(int span) {
        return span == 0 ? 0 : end(span - 1);
    }

    int end(int span) {
        return records[FIELDS * span + END];
    }

    boolean has(int span, int flag) {
        return (records[FIELDS * span + FLAGS] & flag) != 0;
    }

    /** Returns a span's colour as an {@link OptionalColor}. */
    long color(int span) {
        return has(span, COLORED) ? OptionalColor.of(records[FIELDS * span + COLOR]) : OptionalColor.NONE;
    }

    /** Returns a span's font size, or the one given if it has none. */
    float sizeOr(int span, float inherited) {
        int bits = records[FIELDS * span + SIZE];
        return bits > 0 ? Float.intBitsToFloat(bits) : inherited;
    }

    @Nullable Sprite sprite(int span) {
        return span < sprites.length ? sprites[span] : null;
    }

    /** Returns whether any span does more than colour or underline its glyphs. */
    boolean affectShaping() {
        return affectShaping;
    }

    /** Returns the span that a character is in. The end of the text is in the last. */
    int at(int index) {
        int low = 0;
        for (int high = count - 1; low < high; ) {
            int middle = (low + high) >>> 1;
            if (end(middle) <= index) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    void clear() {
        count = 0;
        affectShaping = false;
        if (sprites.length > 0) {
            Arrays.fill(sprites, null);
        }
    }

    /** Gives a style to so many more characters, at least one. A size of 0 is the format's. */
    Spans add(int length, int flags, int color, float size, @Nullable Sprite sprite) {
        int end = start(count) + length;
        int last = FIELDS * (count - 1);
        boolean continues = count > 0
                && records[last + FLAGS] == flags
                && records[last + COLOR] == color
                && sizeOr(count - 1, 0) == size
                && sprite(count - 1) == sprite;
        if (continues) {
            records[last + END] = end;
            return this;
        }
        int next = last + FIELDS;
        if (next == records.length) {
            records = Arrays.copyOf(records, Math.max(2 * next, FIELDS));
        }
        records[next + END] = end;
        records[next + FLAGS] = flags;
        records[next + COLOR] = color;
        records[next + SIZE] = size > 0 ? Float.floatToRawIntBits(size) : 0;
        if (sprite != null) {
            sprites = count < sprites.length ? sprites : Arrays.copyOf(sprites, records.length / FIELDS);
            sprites[count] = sprite;
        }
        affectShaping |= (flags & (BOLD | ITALIC)) != 0 || size > 0 || sprite != null;
        count++;
        return this;
    }

    /** Adds the spans of a range of another text, within a style that supplies what they leave unsaid. It tints no sprite. */
    @SuppressWarnings("ReferenceEquality") // The shared instance is known by its identity.
    void addWithin(Spans inner, int start, int end, int flags, int color, float size) {
        if (inner == PLAIN && start < end) {
            add(end - start, flags, (flags & COLORED) != 0 ? color : 0, size, null);
            return;
        }
        for (int from = start, span = inner.at(start); from < end; from = inner.end(span++)) {
            Sprite sprite = inner.sprite(span);
            int outer = sprite == null ? flags : flags & ~COLORED;
            add(
                    Math.min(inner.end(span), end) - from,
                    inner.records[FIELDS * span + FLAGS] | outer,
                    OptionalColor.or(inner.color(span), (outer & COLORED) != 0 ? color : 0),
                    inner.sizeOr(span, size),
                    sprite);
        }
    }

    /**
     * Returns a copy of the spans of a text of some length. It is written over these, unless they are the shared {@link #PLAIN}.
     * Spans that do not fit the text, because another thread is changing both, are read as plain.
     */
    @SuppressWarnings("ReferenceEquality") // The shared instance is known by its identity.
    Spans overwrite(Spans other, int length) {
        if (other != PLAIN && length > 0) {
            Spans copy = this == PLAIN ? new Spans() : this;
            if (copy.read(other, length)) {
                return copy;
            }
        }
        if (this != PLAIN && !equals(PLAIN)) {
            read(PLAIN, length);
        }
        return this;
    }

    /** Copies other spans, and returns whether they follow each other up to a length. */
    private boolean read(Spans other, int length) {
        int[] source = other.records;
        @Nullable Sprite[] sourceSprites = other.sprites;
        clear();
        count = Math.min(other.count, source.length / FIELDS);
        affectShaping = other.affectShaping;
        if (records.length < FIELDS * count) {
            records = new int[FIELDS * count];
        }
        System.arraycopy(source, 0, records, 0, FIELDS * count);
        int withSprites = Math.min(count, sourceSprites.length);
        if (withSprites > 0) {
            sprites = withSprites <= sprites.length ? sprites : new Sprite[withSprites];
            System.arraycopy(sourceSprites, 0, sprites, 0, withSprites);
        }
        for (int span = 0; span < count; span++) {
            if (end(span) <= start(span)) {
                return false;
            }
        }
        return start(count) >= length;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        if (!(other instanceof Spans spans) || count != spans.count) {
            return false;
        }
        for (int i = 0; i < FIELDS * count; i++) {
            if (records[i] != spans.records[i]) {
                return false;
            }
        }
        for (int span = 0; affectShaping && span < count; span++) {
            if (!Objects.equals(sprite(span), spans.sprite(span))) {
                return false;
            }
        }
        return affectShaping == spans.affectShaping;
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(Arrays.copyOf(records, FIELDS * count));
    }
}

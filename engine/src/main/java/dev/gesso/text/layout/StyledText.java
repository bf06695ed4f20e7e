package dev.gesso.text.layout;

import static dev.gesso.check.internal.Checks.requireTextLength;

import dev.gesso.texture.Sprite;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Immutable text whose spans have styles of their own, with sprites between its characters.
 *
 * <pre>{@code
 * StyledText loot = StyledText.builder()
 *         .append(playerName, TextStyle.BOLD)
 *         .append(" found 30 ")
 *         .append(coinSprite)
 *         .build();
 * }</pre>
 *
 * <p>As a {@link CharSequence} it is the bare text, in which a sprite is the one character U+FFFC.
 */
public final class StyledText implements CharSequence {
    private static final String OBJECT_REPLACEMENT = "\uFFFC";

    /** Never changed. */
    final Spans spans;

    private final String text;

    private StyledText(String text, Spans spans) {
        this.text = text;
        this.spans = Spans.PLAIN.overwrite(spans, text.length());
    }

    /** Returns an empty builder. */
    public static Builder builder() {
        return new Builder();
    }

    /**
     * Reads the tags {@code <b>}, {@code <i>}, {@code <color=...>} and {@code <size=...>}. A tag that is unknown,
     * malformed or without its partner stays as text. Never pass what a player typed: append that to a builder. Markup that is
     * a {@code StyledText} keeps its own styles and sprites too.
     */
    public static StyledText parseMarkup(CharSequence markup) {
        Markup reader = Markup.read(markup);
        return new StyledText(new String(reader.chars, 0, reader.length), reader.spans);
    }

    @Override
    public int length() {
        return text.length();
    }

    @Override
    public char charAt(int index) {
        return text.charAt(index);
    }

    /** Returns part of the text, with its styles and sprites. */
    @Override
    public StyledText subSequence(int start, int end) {
        return part(this, start, end);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof StyledText styled && text.equals(styled.text) && spans.equals(styled.spans);
    }

    @Override
    public int hashCode() {
        return 31 * text.hashCode() + spans.hashCode();
    }

    /** Returns the bare text. */
    @Override
    public String toString() {
        return text;
    }

    static StyledText part(CharSequence whole, int start, int end) {
        Objects.checkFromToIndex(start, end, whole.length());
        return builder().append(whole, start, end, TextStyle.PLAIN).build();
    }

    /** Joins pieces of text, none of which is read as markup, up to {@link TextLayout#MAX_LENGTH} characters. */
    public static final class Builder {
        private final StringBuilder text = new StringBuilder();
        private final Spans spans = new Spans();

        private Builder() {}

        /** Adds plain text, or a {@link StyledText} with its styles and sprites. */
        public Builder append(CharSequence piece) {
            return append(piece, TextStyle.PLAIN);
        }

        /**
         * Adds text in a style. A {@link StyledText} gains the style and keeps its own colours, sizes and sprites. The style's
         * colour does not tint those sprites.
         */
        public Builder append(CharSequence piece, TextStyle style) {
            return append(piece, 0, piece.length(), style);
        }

        /** Adds a sprite that is one em high and keeps its proportions. */
        public Builder append(Sprite sprite) {
            return append(sprite, TextStyle.PLAIN);
        }

        /**
         * Adds a sprite that is as high as a style's size, and tinted by its colour.
         *
         * @throws IllegalArgumentException if its texture is external
         */
        public Builder append(Sprite sprite, TextStyle style) {
            if (Objects.requireNonNull(sprite, "sprite").texture().isExternal()) {
                throw new IllegalArgumentException(
                        "A text cannot show an external texture, whose pixels it cannot read; put an Image beside it");
            }
            requireRoom(1, style);
            text.append(OBJECT_REPLACEMENT);
            spans.add(1, Spans.flags(style), style.colorOr(0), style.size(), sprite);
            return this;
        }

        /** Returns what has been added so far. */
        public StyledText build() {
            return new StyledText(text.toString(), spans);
        }

        Builder append(CharSequence piece, int start, int end, TextStyle style) {
            requireRoom(end - start, style);
            text.append(piece instanceof StyledText ? piece.toString() : piece, start, end);
            spans.addWithin(ShapedText.spansOf(piece), start, end, Spans.flags(style), style.color(), style.size());
            return this;
        }

        private void requireRoom(int characters, TextStyle style) {
            Objects.requireNonNull(style, "style");
            requireTextLength((long) text.length() + characters);
        }
    }
}

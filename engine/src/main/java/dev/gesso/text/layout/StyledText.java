package dev.gesso.text.layout;

import static dev.gesso.check.internal.Checks.requireTextLength;

import dev.gesso.texture.Sprite;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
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

    /** The characters from the end of the span before up to {@code end}. */
    record Span(int end, TextStyle style, @Nullable Sprite sprite) {}

    private final String text;
    private final List<Span> spans;

    private StyledText(String text, List<Span> spans) {
        this.text = text;
        this.spans = spans;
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
        return Markup.parse(markup);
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
        Objects.checkFromToIndex(start, end, length());
        return builder().append(this, start, end, TextStyle.PLAIN).build();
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

    List<Span> spans() {
        return spans;
    }

    /** Returns the index of the span that a character is in. */
    private int spanAt(int index) {
        int found = Collections.binarySearch(
                spans, new Span(index, TextStyle.PLAIN, null), Comparator.comparingInt(Span::end));
        return found >= 0 ? found + 1 : -found - 1;
    }

    /** Joins pieces of text, none of which is read as markup, up to {@link TextLayout#MAX_LENGTH} characters. */
    public static final class Builder {
        private final StringBuilder text = new StringBuilder();
        private final List<Span> spans = new ArrayList<>();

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
            endSpan(style, sprite);
            return this;
        }

        /** Returns what has been added so far. */
        public StyledText build() {
            return new StyledText(text.toString(), List.copyOf(spans));
        }

        Builder append(CharSequence piece, int start, int end, TextStyle style) {
            requireRoom(end - start, style);
            if (piece instanceof StyledText styled) {
                for (int from = start, index = styled.spanAt(start); from < end; index++) {
                    Span span = styled.spans.get(index);
                    int to = Math.min(span.end, end);
                    text.append(styled.text, from, to);
                    endSpan(span.style.inside(span.sprite == null ? style : style.withoutColor()), span.sprite);
                    from = to;
                }
            } else if (start < end) {
                text.append(piece, start, end);
                endSpan(style, null);
            }
            return this;
        }

        private void requireRoom(int characters, TextStyle style) {
            Objects.requireNonNull(style, "style");
            requireTextLength((long) text.length() + characters);
        }

        /** Gives a style to the text since the last span. */
        private void endSpan(TextStyle style, @Nullable Sprite sprite) {
            int last = spans.size() - 1;
            if (last >= 0 && spans.get(last).style.equals(style) && spans.get(last).sprite == sprite) {
                spans.remove(last);
            }
            spans.add(new Span(text.length(), style, sprite));
        }
    }
}

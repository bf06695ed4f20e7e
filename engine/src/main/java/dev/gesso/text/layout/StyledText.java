package dev.gesso.text.layout;

import static dev.gesso.check.internal.Checks.requireTextLength;

import dev.gesso.texture.Sprite;
import java.util.ArrayList;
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
     * malformed or without its partner stays as text. Never pass what a player typed: append that to a builder.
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

    /** Returns part of the bare text, without its styles. */
    @Override
    public CharSequence subSequence(int start, int end) {
        return text.substring(start, end);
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

    /** Joins pieces of text, none of which is read as markup, up to {@link TextLayout#MAX_LENGTH} characters. */
    public static final class Builder {
        private final StringBuilder text = new StringBuilder();
        private final List<Span> spans = new ArrayList<>();

        private Builder() {}

        /** Adds plain text, or a {@link StyledText} with its styles and sprites. */
        public Builder append(CharSequence piece) {
            if (!(piece instanceof StyledText styled)) {
                return append(piece, TextStyle.PLAIN);
            }
            int start = 0;
            for (Span span : styled.spans) {
                add(styled.subSequence(start, span.end), span.style, span.sprite);
                start = span.end;
            }
            return this;
        }

        /** Adds text in one style. */
        public Builder append(CharSequence piece, TextStyle style) {
            return add(piece, style, null);
        }

        /** Adds a sprite that is one em high and keeps its proportions. */
        public Builder append(Sprite sprite) {
            return append(sprite, TextStyle.PLAIN);
        }

        /** Adds a sprite that is as high as a style's size, and tinted by its colour. */
        public Builder append(Sprite sprite, TextStyle style) {
            return add(OBJECT_REPLACEMENT, style, Objects.requireNonNull(sprite, "sprite"));
        }

        /** Returns what has been added so far. */
        public StyledText build() {
            return new StyledText(text.toString(), List.copyOf(spans));
        }

        private Builder add(CharSequence piece, TextStyle style, @Nullable Sprite sprite) {
            Objects.requireNonNull(style, "style");
            requireTextLength((long) text.length() + piece.length());
            if (!piece.isEmpty()) {
                text.append(piece);
                int last = spans.size() - 1;
                if (last >= 0 && spans.get(last).style.equals(style) && spans.get(last).sprite == sprite) {
                    spans.remove(last);
                }
                spans.add(new Span(text.length(), style, sprite));
            }
            return this;
        }
    }
}

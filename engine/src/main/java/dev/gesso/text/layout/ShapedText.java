package dev.gesso.text.layout;

import static dev.gesso.check.internal.Checks.requireTextLength;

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
 * <p>It is shaped again after {@code set}, or for a format with other fonts, size, letter spacing or direction. One thread at a
 * time uses it.
 */
public final class ShapedText {
    private static final char[] EMPTY = {};

    char[] chars = EMPTY;
    int length;

    @Nullable StyledText styled;

    /** Makes an empty text. */
    public ShapedText() {}

    /**
     * Takes a copy of some characters, or a {@link StyledText} with its styles.
     *
     * @throws IllegalArgumentException if it is longer than {@link TextLayout#MAX_LENGTH}
     */
    public void set(CharSequence text) {
        requireTextLength(text.length());
        set(
                text instanceof StyledText ? EMPTY : text.toString().toCharArray(),
                text instanceof StyledText ? 0 : text.length());
        styled = text instanceof StyledText spans ? spans : null;
    }

    /**
     * Takes the first {@code length} characters of an array. It is not copied, so call this again whenever they change.
     *
     * @throws IllegalArgumentException if {@code length} is over {@link TextLayout#MAX_LENGTH}
     */
    public void set(char[] text, int length) {
        Objects.checkFromIndexSize(0, length, text.length);
        requireTextLength(length);
        chars = text;
        this.length = length;
        styled = null;
    }
}

package dev.gesso.text.layout;

import static dev.gesso.check.internal.Checks.requireTextLength;
import static dev.gesso.text.internal.unicode.UnicodeRules.GRAPHEME;
import static dev.gesso.text.internal.unicode.UnicodeRules.LINE_BREAK;

import dev.gesso.font.StyledFont;
import dev.gesso.text.internal.unicode.UnicodeRules;
import dev.gesso.text.layout.StyledText.Span;
import dev.gesso.texture.Sprite;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The text that is being laid out: its characters, their styles, and where it may be divided. */
final class Source {
    /** Characters that layout may add to a line. They follow the text, so that they are shaped like any other. */
    static final String MARKS = "…...-";

    char[] chars = new char[64];
    byte[] boundaries = new byte[0];
    int length;
    TextFormat format = TextFormat.DEFAULT;

    private List<Span> spans = List.of();
    private int[] spanIndices = new int[0];
    private @Nullable UnicodeRules unicode;

    void load(char[] text, int count) {
        resize(count);
        System.arraycopy(text, 0, chars, 0, count);
    }

    void load(CharSequence text) {
        resize(text.length());
        if (text instanceof String || text instanceof StyledText) {
            text.toString().getChars(0, length, chars, 0);
        } else {
            for (int i = 0; i < length; i++) {
                chars[i] = text.charAt(i);
            }
        }
        if (text instanceof StyledText styled) {
            spans = styled.spans();
        }
    }

    /** Readies the loaded text for the stages. */
    void prepare(TextFormat format) {
        this.format = format;
        MARKS.getChars(0, MARKS.length(), chars, length);
        if (boundaries.length < chars.length) {
            boundaries = new byte[chars.length];
            spanIndices = new int[chars.length];
        }
        Arrays.fill(boundaries, 0, length, (byte) 0);
        Arrays.fill(boundaries, length, length + MARKS.length() + 1, GRAPHEME);
        for (int span = 0, start = 0;
                span < spans.size();
                start = spans.get(span++).end()) {
            Arrays.fill(spanIndices, start, spans.get(span).end(), span);
        }
    }

    /** Returns ICU's rules. They take long to load, so simple text does without. */
    UnicodeRules unicode() {
        if (unicode == null) {
            unicode = new UnicodeRules();
        }
        return unicode;
    }

    boolean isStyled() {
        return !spans.isEmpty();
    }

    /** Returns the style of a character. The end of the text has that of the last. */
    TextStyle style(int index) {
        return isStyled() ? span(index).style() : TextStyle.PLAIN;
    }

    @Nullable Sprite sprite(int index) {
        return isStyled() && index < length ? span(index).sprite() : null;
    }

    float size(TextStyle style) {
        return style.size() > 0 ? style.size() : format.size();
    }

    List<StyledFont> fonts(TextStyle style) {
        return format.family().fonts(format.bold() || style.bold(), format.italic() || style.italic());
    }

    void markGrapheme(int index) {
        boundaries[index] |= GRAPHEME;
    }

    boolean isGraphemeStart(int index) {
        return (boundaries[index] & GRAPHEME) != 0;
    }

    boolean canBreakBefore(int index) {
        return boundaries[index] == (GRAPHEME | LINE_BREAK);
    }

    int nextGrapheme(int index) {
        int next = index + 1;
        while (!isGraphemeStart(next)) {
            next++;
        }
        return next;
    }

    /** Returns the start of the grapheme that a character is in. */
    int graphemeStart(int index) {
        int start = index;
        while (!isGraphemeStart(start)) {
            start--;
        }
        return start;
    }

    /** Returns whether a character is white space that takes no room at the end of a wrapped line. */
    boolean hangs(int index) {
        return Character.isWhitespace(chars[index]) && isGraphemeStart(index) && isGraphemeStart(index + 1);
    }

    private Span span(int index) {
        return spans.get(spanIndices[Math.min(index, length - 1)]);
    }

    private void resize(int count) {
        requireTextLength(count);
        length = count;
        if (isStyled()) {
            spans = List.of();
        }
        int needed = count + MARKS.length() + 1;
        if (needed > chars.length) {
            chars = new char[Math.max(needed, 2 * chars.length)];
        }
    }
}

package dev.gesso.text.layout;

import dev.gesso.font.StyledFont;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Consecutive glyphs of a {@link PlacedText} that share a line, font, size and colour. */
public final class GlyphRun {
    private @Nullable StyledFont font;
    private long color = OptionalColor.NONE;
    private float size;
    private float baseline;
    private int start;
    int end;
    boolean level;

    GlyphRun() {}

    /** Returns the font that the glyph ids belong to, with what is to be synthesised. */
    public StyledFont styledFont() {
        return Objects.requireNonNull(font);
    }

    /** Returns the height of an em in UI units, after best fit. */
    public float size() {
        return size;
    }

    /** Returns the y of the line's baseline, which marks are raised or lowered from. */
    public float baseline() {
        return baseline;
    }

    /** Returns whether every glyph is on the baseline, as in most text without marks. */
    public boolean isLevel() {
        return level;
    }

    /** Returns the colour of the run's span, or the one given if the span has none. */
    public int colorOr(int inherited) {
        return OptionalColor.or(color, inherited);
    }

    /** Returns the index of the first glyph. */
    public int start() {
        return start;
    }

    /** Returns the index after the last glyph. */
    public int end() {
        return end;
    }

    @SuppressWarnings("ReferenceEquality") // Storing a reference costs a barrier, and the next label's is the same.
    void begin(StyledFont font, float size, long color, float baseline, int start) {
        if (this.font != font) {
            this.font = font;
        }
        this.color = color;
        this.size = size;
        this.baseline = baseline;
        this.start = start;
        end = start;
        level = true;
    }

    boolean matches(StyledFont font, float size, long color, float baseline) {
        return this.baseline == baseline && this.size == size && this.color == color && font.equals(this.font);
    }
}

package dev.gesso.text.internal.glyph;

import dev.gesso.internal.glyph.GlyphTile;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A picture of a glyph, a bar or a sprite. */
final class Glyph extends GlyphTile {
    /** For a colour glyph that also uses the text's colour, its picture for each such colour. This entry itself is then blank. */
    @Nullable Map<Integer, Glyph> byForeground;

    /** Whether there is nothing to draw, as for a space. */
    boolean blank = true;

    /** Whether it is a picture in colour, which the text's colour must not tint. */
    boolean colored;

    private final Consumer<Glyph> forget;

    /** @param forget takes the glyph out of wherever it is kept */
    Glyph(Consumer<Glyph> forget) {
        this.forget = forget;
    }

    /**
     * Sets where the quad lies, from the picture's top-left corner and size, border included.
     *
     * @param scale above 1 if the picture was drawn smaller than asked, and is to be enlarged by so much
     */
    void setBounds(float pictureLeft, float pictureTop, int width, int height, float scale) {
        left = (pictureLeft + 0.5f) * scale;
        top = (pictureTop - 0.5f) * scale;
        right = left + (width - 1) * scale;
        bottom = top - (height - 1) * scale;
    }

    @Override
    protected void onEvicted() {
        forget.accept(this);
    }
}

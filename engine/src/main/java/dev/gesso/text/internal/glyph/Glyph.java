package dev.gesso.text.internal.glyph;

import dev.gesso.internal.glyph.GlyphTile;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A glyph, a part of a bar or a sprite, and its picture in the atlas if it has one. */
final class Glyph extends GlyphTile {
    enum State {
        /** Its picture has yet to be drawn. */
        MISSING,

        /** Its picture is being drawn in the background. */
        ORDERED,

        /** There is nothing to draw, as for a space. */
        BLANK,

        GREY,

        /** It has colours of its own, which the text's colour must not tint. */
        COLORED
    }

    static final int NOT_PLAIN = -1;

    /** For a colour glyph that also uses the text's colour, the glyph for each such colour. This one then stays missing. */
    @Nullable Map<Integer, Glyph> byForeground;

    /** 1 if it is grey, 0 if it is blank, and otherwise {@link #NOT_PLAIN}. As a number, it spares the mesher a branch at each space. */
    int plainQuads = NOT_PLAIN;

    State state = State.MISSING;

    // What a font's glyph was drawn for, so that it can stand in for another size or phase.
    float em;
    int phase;
    boolean isField;

    private final Consumer<Glyph> forget;

    /** @param forget takes the glyph out of wherever it is kept */
    Glyph(Consumer<Glyph> forget) {
        this.forget = forget;
    }

    void setState(State newState) {
        state = newState;
        plainQuads = state == State.GREY ? 1 : state == State.BLANK ? 0 : NOT_PLAIN;
    }

    boolean isDrawn() {
        return state != State.MISSING && state != State.ORDERED;
    }

    boolean hasInk() {
        return state == State.GREY || state == State.COLORED;
    }

    /** Takes it out of wherever it is kept. */
    void forget() {
        forget.accept(this);
    }

    @Override
    protected void onEvicted() {
        forget();
    }
}

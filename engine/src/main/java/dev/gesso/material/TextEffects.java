package dev.gesso.material;

/**
 * An outline and a shadow for a text, in UI units. The shader draws them under all the glyphs, from the same mesh. Colours
 * are {@code 0xRRGGBBAA}, and their alphas are multiplied by each glyph's.
 *
 * <pre>{@code
 * title.setEffects(TextEffects.NONE.withOutline(2, 0x000000FF).withShadow(0, -3, 6, 0x00000080));
 * }</pre>
 *
 * @param shadowBlur twice the standard deviation, as for a box
 */
public record TextEffects(
        float outlineWidth, int outlineColor, float shadowX, float shadowY, float shadowBlur, int shadowColor) {
    /** Neither an outline nor a shadow. */
    public static final TextEffects NONE = new TextEffects(0, 0, 0, 0, 0, 0);

    /** Refuses a negative width or blur, or a length that is not finite, with an {@link IllegalArgumentException}. */
    public TextEffects {
        if (!(outlineWidth >= 0 && shadowBlur >= 0 && Float.isFinite(outlineWidth + shadowBlur + shadowX + shadowY))) {
            throw new IllegalArgumentException(
                    "An outline's width (%s) and a shadow's blur (%s) must be finite and not negative, and its offset (%s, %s) finite"
                            .formatted(outlineWidth, shadowBlur, shadowX, shadowY));
        }
    }

    /** Returns these effects with an outline that reaches so far outside the glyphs. */
    public TextEffects withOutline(float width, int color) {
        return new TextEffects(width, color, shadowX, shadowY, shadowBlur, shadowColor);
    }

    /** Returns these effects with a shadow of the glyphs and their outline. With no offset, it is a glow. */
    public TextEffects withShadow(float x, float y, float blur, int color) {
        return new TextEffects(outlineWidth, outlineColor, x, y, blur, color);
    }

    /** Returns whether the outline has a width and is not clear. */
    public boolean hasOutline() {
        return outlineWidth > 0 && (outlineColor & 0xFF) != 0;
    }

    /** Returns whether the shadow is not clear. */
    public boolean hasShadow() {
        return (shadowColor & 0xFF) != 0;
    }

    /** Returns how far the effects spread from a glyph's edge, before the shadow is moved. */
    public float spread() {
        return (hasOutline() ? outlineWidth : 0) + (hasShadow() ? shadowBlur : 0);
    }

    /** Returns how far the effects reach from a glyph's edge, along either axis. */
    public float reach() {
        return spread() + (hasShadow() ? Math.max(Math.abs(shadowX), Math.abs(shadowY)) : 0);
    }
}

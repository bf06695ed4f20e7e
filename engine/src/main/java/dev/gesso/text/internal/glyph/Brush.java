package dev.gesso.text.internal.glyph;

import dev.gesso.font.StyledFont;
import dev.gesso.font.internal.Face;
import java.lang.ref.WeakReference;
import org.jspecify.annotations.Nullable;

/** All that is chosen for drawing a font at one size, scale and reach of effects. Most labels repeat one of a few such choices. */
final class Brush {
    final Resolution resolution = new Resolution();
    final Resolution silhouette = new Resolution();

    boolean hasColor;

    @SuppressWarnings("NullAway.Init") // A brush suits nothing until it has been chosen.
    GlyphSet glyphs;

    /** The second pictures, if the first cannot give the shadow and the outline. */
    @Nullable GlyphSet silhouettes;

    private float size = Float.NaN;

    /** Weak, so that a font which no label uses any more is freed. */
    private WeakReference<Face> face = new WeakReference<>(null);

    /** @param text the scale and effects of the text that is being drawn */
    boolean suits(StyledFont font, float fontSize, Resolution text) {
        return size == fontSize
                && face.get() == Face.of(font.font())
                && resolution.beganAs(text)
                && glyphs.spec.bold() == font.syntheticBold()
                && glyphs.spec.italic() == font.syntheticItalic();
    }

    void choose(StyledFont font, float fontSize, Resolution text, GlyphCache cache) {
        Face chosen = Face.of(font.font());
        size = Float.NaN;
        resolution.beginAs(text);
        resolution.chooseForGlyphs(chosen, fontSize);
        glyphs = cache.set(font, resolution);
        silhouettes = null;
        if (resolution.needsSilhouette()) {
            silhouette.chooseForSilhouette(resolution, fontSize);
            silhouettes = cache.set(font, silhouette);
        }
        if (face.get() != chosen) {
            face = cache.reference(font.font());
        }
        hasColor = chosen.hasColor();
        size = fontSize;
    }
}

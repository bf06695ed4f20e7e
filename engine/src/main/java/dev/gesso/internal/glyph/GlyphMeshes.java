package dev.gesso.internal.glyph;

import dev.gesso.internal.geometry.Silhouettes;
import dev.gesso.material.TextEffects;
import dev.gesso.mesh.VertexHelper;

/**
 * What a text needs of the scene to build its mesh. A UI has one as a service from its first text on, so none of this has to be
 * a member that subclasses see. Each {@code graphic} is a {@code GlyphGraphic}, which this package lies below.
 */
public interface GlyphMeshes {
    GlyphAtlas atlas();

    /** Returns the silhouettes of the mesh in hand, which the scene adds to it after its modifiers. */
    Silhouettes silhouettes();

    /**
     * Starts a mesh, and returns the pixels per unit to build it for. That is exact, and positive, if no node scales or turns the
     * mesh, and the shader then snaps the rect's top-left corner to a pixel. Otherwise it is rough, and negated.
     */
    float begin(Object graphic, VertexHelper mesh);

    /** Returns whether the scene is going to multiply a mesh by the graphic's colour. */
    boolean isMultiplied(Object graphic, VertexHelper mesh);

    /**
     * Ends a mesh, and has the shader read its quads as glyphs.
     *
     * @param paintedWithColor whether a new colour needs other pictures, and so a new mesh
     */
    void end(Object graphic, VertexHelper mesh, TextEffects effects, boolean colorGlyphs, boolean paintedWithColor);

    /** Reports a warning, in words that complete a sentence about the graphic. */
    void warn(Object graphic, String what);
}

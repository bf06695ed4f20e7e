/**
 * Draws laid-out text: it makes a picture of each glyph, keeps it in the UI's atlas, and adds a quad that shows it to a mesh.
 *
 * <p>Start at {@link dev.gesso.text.internal.glyph.Typesetter}. {@code TextMesher} makes the quads. It has {@code Resolution} choose
 * between bitmaps and distance fields, keeps each choice as a {@code Brush}, and gets pictures from {@code GlyphCache}. That has
 * {@code Rasterizer} make those that it lacks, at once or through {@code BackgroundGlyphs}. {@code Ink} measures how far glyphs reach, for culling.
 *
 * <p>It may use fonts, {@code text.layout}, meshes and the atlas. It knows a label only as a {@code GlyphGraphic}.
 */
@NullMarked
package dev.gesso.text.internal.glyph;

import org.jspecify.annotations.NullMarked;

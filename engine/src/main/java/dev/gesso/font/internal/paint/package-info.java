/**
 * Paints the glyphs of a COLR table, of either version. FreeType reads the table and rasterises the outlines, and the
 * gradients and blending are done here. {@link dev.gesso.font.internal.paint.ColorGlyph} is the way in. Not API.
 */
@NullMarked
package dev.gesso.font.internal.paint;

import org.jspecify.annotations.NullMarked;

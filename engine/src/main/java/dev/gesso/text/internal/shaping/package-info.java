/**
 * Shaping: turns characters into a font's glyphs and their advances, in font units.
 *
 * <p>Start at {@link dev.gesso.text.internal.shaping.RunShaper}, which puts a text together from letters, kerning pairs and short
 * windows. HarfBuzz shapes each of those once, through a {@code ShapeBuffer}.
 *
 * <p>It uses only fonts and Unicode's properties, and knows nothing of sizes, styles, lines or the scene.
 */
@NullMarked
package dev.gesso.text.internal.shaping;

import org.jspecify.annotations.NullMarked;

/**
 * Shaping: turns characters into a font's glyphs and their advances, in font units.
 *
 * <p>Start at {@link dev.gesso.text.internal.shaping.ShapeCache}, which answers for short Latin lines from what HarfBuzz said before.
 * Other text goes through its {@code ShapeBuffer}, which calls HarfBuzz and reads its results from native memory.
 *
 * <p>It uses only fonts, and knows nothing of sizes, styles, lines or the scene.
 */
@NullMarked
package dev.gesso.text.internal.shaping;

import org.jspecify.annotations.NullMarked;

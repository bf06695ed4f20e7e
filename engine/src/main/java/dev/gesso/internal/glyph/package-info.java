/**
 * The atlas of glyph pictures: where each lies, when it is evicted, and which texels the renderer lacks. Start at
 * {@link dev.gesso.internal.glyph.GlyphAtlas}.
 *
 * <p>It knows nothing of fonts or strings. It keeps colour pictures in {@code image}, and reads stored meshes to learn
 * which glyphs are shown.
 */
@NullMarked
package dev.gesso.internal.glyph;

import org.jspecify.annotations.NullMarked;

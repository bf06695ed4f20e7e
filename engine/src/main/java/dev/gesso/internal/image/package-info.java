/**
 * Which textures the renderer holds, where they lie, and which of their pixels it lacks. Start at
 * {@link dev.gesso.internal.image.TextureCache}. The glyph and mask images use its {@code ShelfPacker} and
 * {@code ImageTable} too.
 *
 * <p>It knows no element and writes no table. Any thread may report a texture's update; all else belongs to the UI's
 * thread.
 */
@NullMarked
package dev.gesso.internal.image;

import org.jspecify.annotations.NullMarked;

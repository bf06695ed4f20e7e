/**
 * What an element's pixels are made of: its sprite, its material, and any box, radial cut or text effects. Start at
 * {@link dev.gesso.internal.paint.Paints}.
 *
 * <p>It writes the region table, an element's blocks of parameters and the words that refer to those. It holds textures
 * through {@code image}, and gives {@code order} each element's pipeline state.
 */
@NullMarked
package dev.gesso.internal.paint;

import org.jspecify.annotations.NullMarked;

/**
 * The clips of spaces: rectangles, and masks, which the renderer draws into tiles of one image. Start at
 * {@link dev.gesso.internal.clip.Clips}.
 *
 * <p>It writes each clip's block of parameters and the word of its space that refers to that. To have a mask drawn it
 * reads {@code paint}, and adds entries after the batches through {@code order} and {@code batch}.
 */
@NullMarked
package dev.gesso.internal.clip;

import org.jspecify.annotations.NullMarked;

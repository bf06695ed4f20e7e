/**
 * Decides which canvas is drawn over which, by sorting order and distance. Start at {@link
 * dev.gesso.scene.internal.sorting.CanvasOrder}.
 *
 * <p>It writes the list of layers, and knows a canvas only as a {@link dev.gesso.scene.internal.sorting.SortedCanvas}.
 */
@NullMarked
package dev.gesso.scene.internal.sorting;

import org.jspecify.annotations.NullMarked;

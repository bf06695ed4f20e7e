/**
 * The draw order: which element is drawn after which, and the entry table that says so to the GPU. Start at
 * {@link dev.gesso.internal.order.DrawOrder}.
 *
 * <p>It knows an element only as a number with a pipeline state and a mesh's shape. It writes the entry table and no
 * other.
 */
@NullMarked
package dev.gesso.internal.order;

import org.jspecify.annotations.NullMarked;

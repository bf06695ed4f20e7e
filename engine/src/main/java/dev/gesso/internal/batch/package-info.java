/**
 * Cuts the draw order into batches, one for each draw call, and reorders elements that do not overlap where that saves
 * draws. Start at {@link dev.gesso.internal.batch.Batcher}.
 *
 * <p>It writes the block table. It reads the order, the paints, and the tables that say where elements are.
 */
@NullMarked
package dev.gesso.internal.batch;

import org.jspecify.annotations.NullMarked;

/**
 * The tables that the GPU draws from, kept off the heap in its own format, and which of their records have changed.
 *
 * <p>Start at {@link dev.gesso.internal.table.RecordTable}, which holds any one table. {@code Elements} (a record for each graphic),
 * {@code Spaces} (one for each transform that a subtree shares) and {@code Parameters} (blocks of any size) allocate records and know
 * their fields, so that the scene needs to know no layout. The package uses {@code frame} for the format, {@code memory} and {@code util}.
 */
@NullMarked
package dev.gesso.internal.table;

import org.jspecify.annotations.NullMarked;

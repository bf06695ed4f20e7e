/** The off-heap tables of the draw buffer, and which of their records have changed. */
@NullMarked
package dev.gesso.internal.table;

import org.jspecify.annotations.NullMarked;

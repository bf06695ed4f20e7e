/** The off-heap stores behind a UI. Not API: anything here may change, and misuse can corrupt memory. */
@NullMarked
package dev.gesso.internal;

import org.jspecify.annotations.NullMarked;

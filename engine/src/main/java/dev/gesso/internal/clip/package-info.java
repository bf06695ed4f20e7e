/** Rectangular clips and masks. */
@NullMarked
package dev.gesso.internal.clip;

import org.jspecify.annotations.NullMarked;

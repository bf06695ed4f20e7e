/** A window of pages that show what Gesso draws. */
@NullMarked
package dev.gesso.examples.gallery;

import org.jspecify.annotations.NullMarked;

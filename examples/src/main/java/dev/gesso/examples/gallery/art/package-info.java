/** The gallery's pictures, painted from distance functions so that they are smooth at any size. */
@NullMarked
package dev.gesso.examples.gallery.art;

import org.jspecify.annotations.NullMarked;

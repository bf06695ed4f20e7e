/** The gallery's pages, one to a file. */
@NullMarked
package dev.gesso.examples.gallery.page;

import org.jspecify.annotations.NullMarked;

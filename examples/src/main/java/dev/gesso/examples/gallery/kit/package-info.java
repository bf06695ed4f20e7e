/** What the gallery's pages and screens are built with. */
@NullMarked
package dev.gesso.examples.gallery.kit;

import org.jspecify.annotations.NullMarked;

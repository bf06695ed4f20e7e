/** Turns text into positioned glyphs, in stages: itemise, shape, break into lines, place. */
@NullMarked
package dev.gesso.text.layout;

import org.jspecify.annotations.NullMarked;

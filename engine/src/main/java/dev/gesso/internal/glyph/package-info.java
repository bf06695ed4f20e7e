/** The atlas of glyph pictures. */
@NullMarked
package dev.gesso.internal.glyph;

import org.jspecify.annotations.NullMarked;

/** The {@link dev.gesso.text.Text} graphic, and how laid-out glyphs become pictures and quads. */
@NullMarked
package dev.gesso.text;

import org.jspecify.annotations.NullMarked;

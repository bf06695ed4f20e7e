/** Fonts, and families of them with styles and fallbacks. */
@NullMarked
package dev.gesso.font;

import org.jspecify.annotations.NullMarked;

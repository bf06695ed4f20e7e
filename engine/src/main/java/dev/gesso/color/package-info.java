/** Colours, as 0xRRGGBBAA integers. */
@NullMarked
package dev.gesso.color;

import org.jspecify.annotations.NullMarked;

/** Ready-made graphics. */
@NullMarked
package dev.gesso.graphic;

import org.jspecify.annotations.NullMarked;

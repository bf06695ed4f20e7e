/** What an element's pixels are made of. */
@NullMarked
package dev.gesso.internal.paint;

import org.jspecify.annotations.NullMarked;

/** Small programs that show Gesso in use. */
@NullMarked
package dev.gesso.examples;

import org.jspecify.annotations.NullMarked;

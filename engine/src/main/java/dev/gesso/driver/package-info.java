/** Plays a UI from a test, with no window and no GPU. */
@NullMarked
package dev.gesso.driver;

import org.jspecify.annotations.NullMarked;

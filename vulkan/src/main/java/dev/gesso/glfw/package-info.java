/** Gives a GLFW window's input to a UI. The renderer does not depend on this package. */
@NullMarked
package dev.gesso.glfw;

import org.jspecify.annotations.NullMarked;

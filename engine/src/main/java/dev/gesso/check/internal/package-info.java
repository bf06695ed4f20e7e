/** Checks of arguments and of LWJGL, which all the other packages share. It is not API. */
@NullMarked
package dev.gesso.check.internal;

import org.jspecify.annotations.NullMarked;

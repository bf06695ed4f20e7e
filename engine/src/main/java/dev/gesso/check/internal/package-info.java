/** Checks of arguments, which all the other packages share. It is not API. */
@NullMarked
package dev.gesso.check.internal;

import org.jspecify.annotations.NullMarked;

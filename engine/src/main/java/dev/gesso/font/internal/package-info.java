/** The native side of a font. Not API: it may change in any release. */
@NullMarked
package dev.gesso.font.internal;

import org.jspecify.annotations.NullMarked;

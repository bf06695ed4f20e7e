/** Small types that the other internal packages share. They depend on nothing else in the engine. */
@NullMarked
package dev.gesso.internal.util;

import org.jspecify.annotations.NullMarked;

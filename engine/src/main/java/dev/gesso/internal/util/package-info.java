/**
 * Small types that the other packages share, such as a box, a list of ints, pairs of ints in a long, a quick sine and cosine, and
 * a call that is not inlined. They use nothing else in the engine.
 */
@NullMarked
package dev.gesso.internal.util;

import org.jspecify.annotations.NullMarked;

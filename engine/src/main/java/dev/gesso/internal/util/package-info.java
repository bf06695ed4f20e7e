/**
 * Small types that the other internal packages share: a box, a list of ints, and pairs of ints in a long. They use nothing else in
 * the engine.
 */
@NullMarked
package dev.gesso.internal.util;

import org.jspecify.annotations.NullMarked;

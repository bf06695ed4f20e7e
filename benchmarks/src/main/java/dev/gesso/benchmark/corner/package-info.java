/** Times what the scenarios leave out, small and large, to show how each cost grows. */
@NullMarked
package dev.gesso.benchmark.corner;

import org.jspecify.annotations.NullMarked;

/** Measures how long the first use of each feature stalls the game's thread. Start at {@link dev.gesso.benchmark.hitch.Hitches}. */
@NullMarked
package dev.gesso.benchmark.hitch;

import org.jspecify.annotations.NullMarked;

/** The scenarios in Gesso, on its public API alone. */
@NullMarked
package dev.gesso.benchmark.gesso;

import org.jspecify.annotations.NullMarked;

/** Runs the benchmark and prints its ratio table. */
@NullMarked
package dev.gesso.benchmark.report;

import org.jspecify.annotations.NullMarked;

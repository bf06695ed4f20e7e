/** What the benchmark's and the demo's command lines share. */
@NullMarked
package dev.gesso.benchmark.cli;

import org.jspecify.annotations.NullMarked;

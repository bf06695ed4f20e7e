/** What is measured, and on which inputs, whatever the library. */
@NullMarked
package dev.gesso.benchmark.scenario;

import org.jspecify.annotations.NullMarked;

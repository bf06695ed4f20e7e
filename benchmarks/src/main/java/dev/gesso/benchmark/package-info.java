/** The JMH benchmark, which times the same frames in Gesso and in libGDX's scene2d. */
@NullMarked
package dev.gesso.benchmark;

import org.jspecify.annotations.NullMarked;

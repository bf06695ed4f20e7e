/** The scenarios in libGDX's scene2d, each written the fastest way that it offers. */
@NullMarked
package dev.gesso.benchmark.scene2d;

import org.jspecify.annotations.NullMarked;

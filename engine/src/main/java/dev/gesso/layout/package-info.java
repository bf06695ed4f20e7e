/** Components that size and place nodes: groups, fitters and the canvas scaler. */
@NullMarked
package dev.gesso.layout;

import org.jspecify.annotations.NullMarked;

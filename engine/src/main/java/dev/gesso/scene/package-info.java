/**
 * The tree of a UI, and the components that make it draw. Start at {@link dev.gesso.scene.Ui}.
 *
 * <p>Throughout, x is right and y is up. Lengths are in UI units, which a root canvas scales to pixels, and world
 * coordinates are pixels from the screen's lower-left corner. Angles are in radians, counter-clockwise. Colours are
 * {@code 0xRRGGBBAA}.
 */
@NullMarked
package dev.gesso.scene;

import org.jspecify.annotations.NullMarked;

/**
 * Turns text into positioned glyphs, in stages: itemise, shape, break into lines, place. Start at {@link
 * dev.gesso.text.layout.TextLayout}. It knows nothing of the scene.
 */
@NullMarked
package dev.gesso.text.layout;

import org.jspecify.annotations.NullMarked;

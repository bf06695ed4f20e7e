/**
 * The areas that a node must stay in, which are an ancestor, a clip or the screen. Start at {@link
 * dev.gesso.control.internal.area.Areas}, which has the geometry. A {@link dev.gesso.control.internal.area.Confinement} moves a window or
 * a dialog back into its area after a resize. It may use the scene, layout and events, but no control.
 */
@NullMarked
package dev.gesso.control.internal.area;

import org.jspecify.annotations.NullMarked;

/**
 * Where a node lies in its ancestors, its clips and the screen. Start at {@link dev.gesso.control.internal.placement.Placement}, which
 * has the geometry. A {@link dev.gesso.control.internal.placement.Confinement} moves a window or a dialog back into its area after a
 * resize. It may use the scene, layout and events, but no control.
 */
@NullMarked
package dev.gesso.control.internal.placement;

import org.jspecify.annotations.NullMarked;

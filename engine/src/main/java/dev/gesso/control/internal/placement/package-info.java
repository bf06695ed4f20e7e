/**
 * Where a node lies in its ancestors, its clips and the screen, and how to move it back into view. Start at {@link
 * dev.gesso.control.internal.placement.Placement}. It may use the scene, layout and events, but no control.
 */
@NullMarked
package dev.gesso.control.internal.placement;

import org.jspecify.annotations.NullMarked;

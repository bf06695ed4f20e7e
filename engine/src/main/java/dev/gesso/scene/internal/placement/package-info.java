/**
 * Gives each graphic its place in its canvas's draw order, which is its place in the tree. Start at {@link
 * dev.gesso.scene.internal.placement.Placement}.
 *
 * <p>It edits the draw order, and sees the tree only through {@link dev.gesso.scene.internal.placement.Placement.Tree}.
 */
@NullMarked
package dev.gesso.scene.internal.placement;

import org.jspecify.annotations.NullMarked;

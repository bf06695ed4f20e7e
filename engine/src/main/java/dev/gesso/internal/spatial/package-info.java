/**
 * Two indexes that find boxes by position. They know items only by number, and nothing of the tree.
 *
 * <p>{@link dev.gesso.internal.spatial.BoundsTree} serves culling: it finds the boxes that a moving window enters or leaves.
 * {@link dev.gesso.internal.spatial.PointIndex} serves raycasts: it finds the {@code HitBoxes} that hold a point. The package reads
 * elements' positions and bases from {@code table}, and writes to no table.
 */
@NullMarked
package dev.gesso.internal.spatial;

import org.jspecify.annotations.NullMarked;

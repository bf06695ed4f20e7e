/**
 * Whether the player can see or get at a node, judged by its clips, the screen's edges and up to nine raycasts. Start at
 * {@link dev.gesso.event.internal.reach.Reach}. It only reads the scene, through its public API, and knows no handler interface.
 */
@NullMarked
package dev.gesso.event.internal.reach;

import org.jspecify.annotations.NullMarked;

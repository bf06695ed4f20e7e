/**
 * The spatial index that lets a raycast test a few graphics instead of all. Start at {@link dev.gesso.scene.internal.raycast.HitIndex}.
 *
 * <p>It knows graphics and nodes only by their element and space numbers. It reads their transforms from the element and space
 * tables, which it never writes, and asks everything else of a {@link dev.gesso.scene.internal.raycast.HitTree}.
 */
@NullMarked
package dev.gesso.scene.internal.raycast;

import org.jspecify.annotations.NullMarked;

/**
 * Finds the graphics that lie wholly outside their clips, which are then neither drawn nor rebuilt. Start at {@link
 * dev.gesso.scene.internal.cull.Culling}.
 *
 * <p>It reads the tables of spaces and clips and writes none. It knows graphics only as elements, through {@link
 * dev.gesso.scene.internal.cull.Culling.Graphics}.
 */
@NullMarked
package dev.gesso.scene.internal.cull;

import org.jspecify.annotations.NullMarked;

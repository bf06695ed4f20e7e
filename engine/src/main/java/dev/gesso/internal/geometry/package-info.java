/**
 * Meshes: how one is built, and the arena in which a UI stores them all.
 *
 * <p>Start at {@link dev.gesso.internal.geometry.GeometryArena}. A {@code MeshBuffer} is a mesh that is being built, {@code GlyphWriter} adds a text's glyphs to it, {@code Copies}
 * keeps the shadows and outlines that the shader draws, and {@code Silhouettes} adds those of colour glyphs. {@code MeshSampler} reads
 * a mesh's alpha at a point. The package writes the
 * tables of geometry and glyphs, and the copies' parameters. It knows graphics only by their elements' numbers, and reports changed meshes to the draw
 * order through a listener.
 */
@NullMarked
package dev.gesso.internal.geometry;

import org.jspecify.annotations.NullMarked;

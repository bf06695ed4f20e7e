/**
 * Meshes: how one is built, and the arena in which a UI stores them all.
 *
 * <p>Start at {@link dev.gesso.internal.geometry.GeometryArena}. A {@code MeshBuffer} is a mesh that is being built, {@code GlyphWriter} adds a text's glyphs to it, {@code StoredEffects}
 * keeps the {@code MeshEffects} that are left to the shader, and {@code Silhouettes} adds those of colour glyphs. {@code RecordExpander} turns compact records into vertices, and {@code MeshSampler} reads
 * a mesh's alpha at a point. The package writes the
 * tables of geometry and glyphs, and those effects' parameters. It knows graphics only by their elements' numbers, and reports changed meshes to the draw
 * order through a listener.
 */
@NullMarked
package dev.gesso.internal.geometry;

import org.jspecify.annotations.NullMarked;

/**
 * Two engines of someone else's making, in plain LWJGL, with Gesso inside them. Start at {@link
 * dev.gesso.examples.embedding.RenderPassEngine} or {@link dev.gesso.examples.embedding.DynamicRenderingEngine}.
 */
@NullMarked
package dev.gesso.examples.embedding;

import org.jspecify.annotations.NullMarked;

/**
 * Thin wrappers of Vulkan's own objects, which the renderer and the hosts share: buffers, images, render passes, layouts and
 * pipeline state. Start at {@link dev.gesso.vulkan.internal.Cleanup}, which destroys them all in reverse order. It may use
 * {@code vulkan.error} and the engine's plain values, and knows no renderer or host.
 */
@NullMarked
package dev.gesso.vulkan.internal;

import org.jspecify.annotations.NullMarked;

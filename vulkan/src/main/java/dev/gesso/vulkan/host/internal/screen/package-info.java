/**
 * What a host draws to: a swapchain or a plain image, the render pass that clears it, and the copy that reads it back. Start at
 * {@link dev.gesso.vulkan.host.internal.screen.Screen}. It may use {@code vulkan.host.internal.device} and what that may, and knows no
 * window library.
 */
@NullMarked
package dev.gesso.vulkan.host.internal.screen;

import org.jspecify.annotations.NullMarked;

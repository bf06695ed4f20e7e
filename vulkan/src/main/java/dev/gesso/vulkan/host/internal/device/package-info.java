/**
 * The Vulkan instance, device and queue that a host owns, and the command buffers that it submits. Start at {@link
 * dev.gesso.vulkan.host.internal.device.Gpu}. It may use the renderer's API and {@code vulkan.internal}, and knows no window. The
 * renderer never uses it, since that borrows its device.
 */
@NullMarked
package dev.gesso.vulkan.host.internal.device;

import org.jspecify.annotations.NullMarked;

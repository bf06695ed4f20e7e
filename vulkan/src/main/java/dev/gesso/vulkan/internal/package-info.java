/** Vulkan plumbing that the renderer and the hosts share. Not public API. */
@NullMarked
package dev.gesso.vulkan.internal;

import org.jspecify.annotations.NullMarked;

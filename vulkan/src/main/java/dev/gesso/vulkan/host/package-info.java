/** Ready-made owners of a Vulkan device, for programs that have no engine: a window, and an offscreen image. */
@NullMarked
package dev.gesso.vulkan.host;

import org.jspecify.annotations.NullMarked;

/** How a failed Vulkan call is reported, by the renderer and the hosts alike. */
@NullMarked
package dev.gesso.vulkan.error;

import org.jspecify.annotations.NullMarked;

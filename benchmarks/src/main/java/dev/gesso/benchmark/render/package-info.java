/** Times frames through a real Vulkan device. */
@NullMarked
package dev.gesso.benchmark.render;

import org.jspecify.annotations.NullMarked;

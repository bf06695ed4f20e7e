/** The renderer that draws a UI inside another engine's Vulkan frame. Start at {@link dev.gesso.vulkan.UiRenderer}. */
@NullMarked
package dev.gesso.vulkan;

import org.jspecify.annotations.NullMarked;

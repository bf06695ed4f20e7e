/** The stress demo: the benchmark's scenarios as a moving picture, drawn through Vulkan. */
@NullMarked
package dev.gesso.demo;

import org.jspecify.annotations.NullMarked;

/** Components that edit the mesh of their node's graphic, or run a shader on its pixels. */
@NullMarked
package dev.gesso.effect;

import org.jspecify.annotations.NullMarked;

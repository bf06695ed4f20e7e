/** Components that edit the mesh of their node's graphic. */
@NullMarked
package dev.gesso.effect;

import org.jspecify.annotations.NullMarked;

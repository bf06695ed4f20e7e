/** Textures, and the sprites cut from them. */
@NullMarked
package dev.gesso.texture;

import org.jspecify.annotations.NullMarked;

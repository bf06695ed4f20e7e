/** Textures, the sprites cut from them, and their loaders. */
@NullMarked
package dev.gesso.texture;

import org.jspecify.annotations.NullMarked;

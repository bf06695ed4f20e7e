/** Which textures the renderer holds, and where. */
@NullMarked
package dev.gesso.internal.image;

import org.jspecify.annotations.NullMarked;

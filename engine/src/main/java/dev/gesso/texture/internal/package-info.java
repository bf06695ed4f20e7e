/** The pixels behind a texture. Not API: it may change in any release. */
@NullMarked
package dev.gesso.texture.internal;

import org.jspecify.annotations.NullMarked;

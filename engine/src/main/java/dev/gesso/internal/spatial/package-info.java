/** Indexes that find boxes by position, for culling and raycasting. */
@NullMarked
package dev.gesso.internal.spatial;

import org.jspecify.annotations.NullMarked;

/** Meshes: how one is built, and the arena in which all are stored. */
@NullMarked
package dev.gesso.internal.geometry;

import org.jspecify.annotations.NullMarked;

/** Loads, ahead of a game's first use, what the engine would otherwise load in a frame. It uses only the public API. */
@NullMarked
package dev.gesso.rehearsal.internal;

import org.jspecify.annotations.NullMarked;

/**
 * Small helpers that several controls and their machinery share, all in {@link dev.gesso.control.internal.part.Parts}. It has no
 * state, and may use the scene, layout and events, but no control.
 */
@NullMarked
package dev.gesso.control.internal.part;

import org.jspecify.annotations.NullMarked;

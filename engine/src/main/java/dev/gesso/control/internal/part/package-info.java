/**
 * Small helpers that several controls and their machinery share: {@link dev.gesso.control.internal.part.Parts}, and the list
 * {@link dev.gesso.control.internal.part.Chain}. It may use the scene, layout and events, but no control.
 */
@NullMarked
package dev.gesso.control.internal.part;

import org.jspecify.annotations.NullMarked;

/**
 * The moving parts of sliders and scrollbars: components that place a fill or a handle along its parent, the <em>track</em>.
 *
 * <p>Start at {@link dev.gesso.control.internal.track.TrackPart}. It edits rects through the scene's public API, and knows no control.
 */
@NullMarked
package dev.gesso.control.internal.track;

import org.jspecify.annotations.NullMarked;

/**
 * The machinery of scroll views: the position with its inertia and bounce, the gestures that move it, and the step after layout
 * that puts the content there and makes room for scrollbars.
 *
 * <p>Start at {@link dev.gesso.control.internal.scroll.Scroller}. It uses the public API of the scene, layout and events, and knows
 * no control: a view is just the component that owns it, and a scrollbar is a {@link dev.gesso.control.internal.scroll.Scroller.Bar}.
 */
@NullMarked
package dev.gesso.control.internal.scroll;

import org.jspecify.annotations.NullMarked;

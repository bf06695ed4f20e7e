/**
 * Fades a disabled control's children, without letting overlapping parts show through each other. All of it is in {@link
 * dev.gesso.control.internal.dimming.Dimming}. It adds components to the control's nodes while it is dimmed, and knows no control.
 */
@NullMarked
package dev.gesso.control.internal.dimming;

import org.jspecify.annotations.NullMarked;

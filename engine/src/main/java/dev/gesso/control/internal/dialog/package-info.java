/**
 * Fits a dialog to the screen, and lets the player scroll one that is still too large. Start at {@link
 * dev.gesso.control.internal.dialog.DialogFit}, whose subclass shows the scrollbars. It may use scrolling and areas, but knows no
 * control.
 */
@NullMarked
package dev.gesso.control.internal.dialog;

import org.jspecify.annotations.NullMarked;

/**
 * What opens by a node and lies over everything else. Start at {@link dev.gesso.control.internal.popup.Popup}, which takes input, as a
 * dropdown's list does; a {@link dev.gesso.control.internal.popup.TooltipCard} takes none. Both only size and place content that the
 * caller builds, so they know no control and no theme.
 */
@NullMarked
package dev.gesso.control.internal.popup;

import org.jspecify.annotations.NullMarked;

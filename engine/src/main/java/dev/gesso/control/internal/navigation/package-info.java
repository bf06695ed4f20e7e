/**
 * What a player who uses keys or a gamepad needs from the controls. Start at {@link
 * dev.gesso.control.internal.navigation.NeighbourSearch}, which finds the control that an arrow leads to. The focus ring is here too,
 * and so is what keeps the selection in view in its scroll views. The selection itself and Tab belong to {@code dev.gesso.event}. It
 * may use scrolling and areas, but knows a control only as a component.
 */
@NullMarked
package dev.gesso.control.internal.navigation;

import org.jspecify.annotations.NullMarked;

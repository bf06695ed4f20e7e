/**
 * Input: the {@link dev.gesso.event.EventSystem} that a host feeds, and the interfaces through which components hear of it.
 *
 * <ul>
 *   <li>A component implements handlers, such as {@link dev.gesso.event.PointerClickHandler} or {@link dev.gesso.event.DragHandler},
 *       and one that the player works is also a {@link dev.gesso.event.Control}. {@link dev.gesso.event.EventTrigger} takes a lambda
 *       instead.
 *   <li>A {@link dev.gesso.event.FocusScope} keeps keys and the gamepad inside a menu or a dialog.
 *   <li>{@link dev.gesso.event.Listeners} holds the listeners to a control's own events.
 * </ul>
 */
// The package-private classes call the handler interfaces, and EventSystem calls them, so in another package they would
// make a cycle.
// An input goes from EventSystem through InputQueue to one of these, which call handlers through a Message:
//
//   Pointers, Pointer   the mouse and fingers: hover, clicks and drags. Ownership decides among several pointers.
//   Keyboard            keys and text. Typing keeps what an input method is composing.
//   Navigator           moves, submit, cancel and Tab, from the gamepad or from keys that nothing else used.
//
// All three work on Selection, the selected node, and on Scopes, the open focus scopes.
@NullMarked
package dev.gesso.event;

import org.jspecify.annotations.NullMarked;

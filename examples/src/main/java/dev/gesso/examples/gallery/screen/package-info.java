/** Four screens of a small role-playing game, to be played by mouse, touch, keyboard or gamepad. */
@NullMarked
package dev.gesso.examples.gallery.screen;

import org.jspecify.annotations.NullMarked;

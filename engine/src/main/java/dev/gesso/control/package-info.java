/**
 * Buttons, toggles, sliders, lists and fields. Each control's {@code create} makes one that is ready to use, in the UI's {@link
 * dev.gesso.control.Theme}; its constructor makes the behaviour alone, for looks of your own.
 */
@NullMarked
package dev.gesso.control;

import org.jspecify.annotations.NullMarked;

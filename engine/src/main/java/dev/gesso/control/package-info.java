/**
 * Buttons, toggles, sliders, lists and fields. Each control's {@code create} makes one that is ready to use, in the UI's {@link
 * dev.gesso.control.Theme}; its constructor makes the behaviour alone, for looks of your own.
 *
 * <p>The machinery behind them lies in the {@code internal} packages below this one, which know no control. The classes whose names
 * start with {@code Themed} build the ready-made controls out of public ones, and so stay here.
 */
@NullMarked
package dev.gesso.control;

import org.jspecify.annotations.NullMarked;

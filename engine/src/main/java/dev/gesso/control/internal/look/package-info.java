/**
 * How a theme reaches nodes. Start at {@link dev.gesso.control.internal.look.Restyler}, which runs a UI's bindings when its theme
 * changes. They write through a {@link dev.gesso.control.internal.look.Look}, which leaves alone what the program has set. The sizes
 * that themed controls ask layout for are here too. It knows no control, and not what a theme holds.
 */
@NullMarked
package dev.gesso.control.internal.look;

import org.jspecify.annotations.NullMarked;

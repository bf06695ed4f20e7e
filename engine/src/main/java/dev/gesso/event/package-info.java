/** Input: the {@link dev.gesso.event.EventSystem} that a host feeds, and the interfaces through which components hear of it. */
@NullMarked
package dev.gesso.event;

import org.jspecify.annotations.NullMarked;

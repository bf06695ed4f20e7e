/**
 * Runs inputs one at a time, so that no handler starts in the middle of another: {@link dev.gesso.event.internal.queue.InputQueue}. It
 * uses the UI's guards, and knows nothing of what an input does.
 */
@NullMarked
package dev.gesso.event.internal.queue;

import org.jspecify.annotations.NullMarked;

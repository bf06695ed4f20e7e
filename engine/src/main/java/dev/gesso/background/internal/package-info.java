/** Work that would stall a frame, done on another thread. The engine and the renderer both use it, and it uses neither. */
@NullMarked
package dev.gesso.background.internal;

import org.jspecify.annotations.NullMarked;

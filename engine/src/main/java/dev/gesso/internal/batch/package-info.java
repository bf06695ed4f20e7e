/** Groups the draw order into draw calls. */
@NullMarked
package dev.gesso.internal.batch;

import org.jspecify.annotations.NullMarked;

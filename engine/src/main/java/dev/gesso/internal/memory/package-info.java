/**
 * Off-heap memory. Every table, mesh and packet is read and written through {@link dev.gesso.internal.memory.Memory}, so start
 * there. This package uses nothing else in the engine.
 */
@NullMarked
package dev.gesso.internal.memory;

import org.jspecify.annotations.NullMarked;

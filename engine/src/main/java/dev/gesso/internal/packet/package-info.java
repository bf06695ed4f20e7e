/** Copies what changed into frame packets. */
@NullMarked
package dev.gesso.internal.packet;

import org.jspecify.annotations.NullMarked;

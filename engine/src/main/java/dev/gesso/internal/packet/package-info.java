/**
 * Frame packets: their reuse, the layout of the draw buffer, and the copying of changed records. Start at
 * {@link dev.gesso.internal.packet.PacketWriter}.
 *
 * <p>It reads every table and clears its dirty bits. A renderer may read and close a packet on another thread.
 */
@NullMarked
package dev.gesso.internal.packet;

import org.jspecify.annotations.NullMarked;

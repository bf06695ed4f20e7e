package dev.gesso.internal;

import java.util.ArrayDeque;

/** Closed packets, waiting for reuse. A render thread may return them while the UI's thread takes them. */
final class PacketPool {
    private final ArrayDeque<Packet> idle = new ArrayDeque<>();

    /** Returns the packet that was used last, whose memory is the most likely to be in the cache. */
    synchronized Packet take() {
        Packet packet = idle.pollLast();
        return packet == null ? new Packet(this) : packet;
    }

    synchronized void give(Packet packet) {
        idle.addLast(packet);
    }
}

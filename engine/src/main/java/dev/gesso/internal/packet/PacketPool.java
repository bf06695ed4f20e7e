package dev.gesso.internal.packet;

import java.util.ArrayDeque;

/** Closed packets, waiting for reuse. A render thread may return them while the UI's thread takes them. */
final class PacketPool {
    /** A packet that stays idle for so many takes is left over from a backlog, and is dropped. */
    private static final int PATIENCE = 300;

    private final ArrayDeque<Packet> idle = new ArrayDeque<>();
    private int takes;
    private int fewestIdle;

    /** Returns the packet that was used last, whose memory is the most likely to be in the cache. */
    synchronized Packet take() {
        Packet packet = idle.pollLast();
        fewestIdle = Math.min(fewestIdle, idle.size());
        if (++takes == PATIENCE) {
            for (; fewestIdle > 0; fewestIdle--) {
                idle.removeFirst();
            }
            fewestIdle = idle.size();
            takes = 0;
        }
        return packet == null ? new Packet(this) : packet;
    }

    synchronized void give(Packet packet) {
        idle.addLast(packet);
    }
}

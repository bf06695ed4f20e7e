package dev.gesso.vulkan;

import dev.gesso.frame.DrawList;
import dev.gesso.frame.FramePacket;
import dev.gesso.scene.Ui;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The packets of one UI that no submitted frame has applied, oldest first, each with the number of its snapshot. The UI's
 * thread adds them and the render thread takes them; neither holds the lock while it copies or records.
 */
final class Backlog {
    /** So many packets may wait whatever their size, since a game thread that runs ahead is no stall. */
    private static final int USUAL_PACKETS = 3;

    /** At this many packets, or beyond this many bytes after the usual ones, one keyframe replaces them all. */
    static final int MAX_PACKETS = 64;

    private static final long MAX_EXTRA_BYTES = 64 << 20;

    /** The number of a packet that is due whichever snapshot is asked for. */
    private static final long OVERDUE = 0;

    private final List<FramePacket> packets = new ArrayList<>();
    private long[] snapshots = new long[4];

    /** The last packet's sequence number, or none if the next must be a keyframe. */
    private long sequence = FramePacket.NONE;

    private boolean keyframeRequested;

    /** Snapshots with lower numbers are exact, or may as well be, since an exact one has followed them. */
    private long firstInexact = Long.MAX_VALUE;

    /** Whether an inexact packet had a mask with shaders, which it may be drawn without. */
    private boolean masksInDoubt;

    void capture(Ui ui, int textureSlots, long snapshot) {
        boolean exact = ui.isExact();
        long base;
        boolean overfull;
        synchronized (this) {
            overfull = isOverfull();
            base = overfull || keyframeRequested || (exact && masksInDoubt) ? FramePacket.NONE : sequence;
        }
        FramePacket packet = ui.capture(base, textureSlots);
        synchronized (this) {
            keyframeRequested &= !packet.isKeyframe();
            firstInexact = exact ? Long.MAX_VALUE : Math.min(firstInexact, snapshot);
            masksInDoubt = !exact && (masksInDoubt || hasShaders(packet.masks()));
            if (sequence == FramePacket.NONE && !packet.isKeyframe()) {
                // The chain broke in the meantime.
                packet.close();
                return;
            }
            long number = snapshot;
            if (overfull && !packets.isEmpty()) {
                number = snapshots[0];
                drop(packets.size());
            }
            insert(packets.size(), packet, number);
            sequence = packet.sequence();
        }
    }

    /** Returns whether a snapshot was taken while the UI was exact. */
    synchronized boolean isExact(long snapshot) {
        return snapshot < firstInexact;
    }

    synchronized void requestKeyframe() {
        keyframeRequested = true;
    }

    /** Hands over the packets that lead to a snapshot. */
    synchronized void take(long snapshot, List<FramePacket> taken) {
        int due = 0;
        int first = 0;
        for (; due < packets.size() && snapshots[due] <= snapshot; due++) {
            first = packets.get(due).isKeyframe() ? due : first;
        }
        drop(first);
        for (int i = first; i < due; i++) {
            taken.add(removeFirst());
        }
    }

    /** Takes back the packets of a frame that will not be submitted. */
    synchronized void putBack(List<FramePacket> taken) {
        for (int i = 0; i < taken.size(); i++) {
            insert(i, taken.get(i), OVERDUE);
        }
        taken.clear();
    }

    /** Forgets all that builds on the device's copy, which has been lost. */
    synchronized void restart() {
        while (!packets.isEmpty() && !packets.get(0).isKeyframe()) {
            drop(1);
        }
        if (packets.isEmpty()) {
            sequence = FramePacket.NONE;
        }
    }

    private static boolean hasShaders(DrawList list) {
        for (int i = 0; i < list.batchCount(); i++) {
            if (!list.shaders(i).isEmpty()) {
                return true;
            }
        }
        return false;
    }

    private boolean isOverfull() {
        long extraBytes = 0;
        for (int i = USUAL_PACKETS; i < packets.size(); i++) {
            extraBytes += packets.get(i).copiedBytes();
        }
        return packets.size() >= MAX_PACKETS || extraBytes > MAX_EXTRA_BYTES;
    }

    private void insert(int index, FramePacket packet, long snapshot) {
        if (packets.size() == snapshots.length) {
            snapshots = Arrays.copyOf(snapshots, 2 * snapshots.length);
        }
        System.arraycopy(snapshots, index, snapshots, index + 1, packets.size() - index);
        snapshots[index] = snapshot;
        packets.add(index, packet);
    }

    private FramePacket removeFirst() {
        System.arraycopy(snapshots, 1, snapshots, 0, packets.size() - 1);
        return packets.remove(0);
    }

    private void drop(int count) {
        for (int i = 0; i < count; i++) {
            removeFirst().close();
        }
    }
}

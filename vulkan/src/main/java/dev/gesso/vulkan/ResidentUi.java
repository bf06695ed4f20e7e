package dev.gesso.vulkan;

import dev.gesso.frame.FramePacket;
import dev.gesso.scene.Ui;
import dev.gesso.vulkan.internal.Allocator;
import dev.gesso.vulkan.internal.Cleanup;
import java.lang.ref.WeakReference;

/** All that the device holds for one UI, and how far it has followed that UI's packets. */
final class ResidentUi implements Cleanup.Resource {
    final DrawBuffer buffer;
    final ImageTable images;
    final Batches batches = new Batches();
    final Batches masks = new Batches();

    private final WeakReference<Ui> owner;
    private long sequence = FramePacket.NONE;
    private boolean prepared;

    ResidentUi(Ui ui, Allocator allocator, Samplers samplers, DeviceLimits limits) {
        owner = new WeakReference<>(ui);
        buffer = new DrawBuffer(allocator);
        images = new ImageTable(allocator, samplers, limits);
    }

    boolean belongsTo(Ui ui) {
        return owner.refersTo(ui);
    }

    boolean isAbandoned() {
        Ui ui = owner.get();
        return ui == null || ui.isClosed();
    }

    /** Returns whether the frame being recorded has brought this up to date. */
    boolean isPrepared() {
        return prepared;
    }

    /** Takes the UI's changes. Until they are applied, the device's copy counts as lost: a failure costs a keyframe. */
    FramePacket capture(Ui ui, int textureSlots) {
        long applied = sequence;
        sequence = FramePacket.NONE;
        prepared = false;
        return ui.capture(applied, textureSlots);
    }

    /** Takes a packet's lists of batches, once its images exist. */
    void takeBatches(FramePacket packet, Programs programs) {
        masks.copyFrom(packet, packet.masks(), programs);
        batches.copyFrom(packet, packet.drawList(), programs);
        images.requireDrawable(masks);
        images.requireDrawable(batches);
    }

    /** Notes that all of a packet has been recorded. */
    void applied(FramePacket packet) {
        sequence = packet.sequence();
        prepared = true;
    }

    void beginFrame() {
        prepared = false;
    }

    /** Asks for a keyframe next, which rewrites the buffer and replaces any image that was left unfilled. */
    void discardFrame() {
        if (prepared) {
            sequence = FramePacket.NONE;
        }
    }

    @Override
    public void close() {
        images.close();
        buffer.close();
    }
}

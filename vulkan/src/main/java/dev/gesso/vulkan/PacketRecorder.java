package dev.gesso.vulkan;

import dev.gesso.background.internal.Worker;
import dev.gesso.frame.FramePacket;
import dev.gesso.vulkan.internal.DebugUtils;
import java.util.List;
import java.util.function.Supplier;
import org.lwjgl.vulkan.VkCommandBuffer;

/** Records what brings the device's copy of a UI up to a snapshot: uploads, and masks. */
record PacketRecorder(
        Supplier<ResidentUi> newResident,
        DeviceLimits limits,
        Programs programs,
        Worker worker,
        ImageUploader uploader,
        MaskPass maskPass,
        Receipts receipts,
        RenderStatistics statistics,
        DebugUtils.Label label) {
    /**
     * If this throws, what it has recorded is valid, but the device's copy is of no further use.
     *
     * @param waits whether to wait for shaders and pipelines
     */
    void record(VkCommandBuffer commands, TrackedUi ui, long snapshot, Frame frame, boolean waits) {
        List<FramePacket> packets = ui.recorded;
        int first = packets.size();
        ui.backlog.take(snapshot, packets);
        if (ui.resident == null && first < packets.size()) {
            ui.resident = newResident.get();
        }
        ResidentUi resident = ui.resident;
        if (resident == null) {
            return;
        }
        label.begin(commands);
        frame.timer.arm(commands);
        frame.timer.mark(commands);
        try {
            for (int i = first; i < packets.size(); i++) {
                apply(commands, packets.get(i), resident, frame, waits);
            }
            resident.batches.resolve(programs, resident.images, waits);
            // The UI draws a mask only when it changes, or in a keyframe.
            if (resident.hasUnfinishedMasks && worker.isIdle()) {
                ui.backlog.requestKeyframe();
            }
        } finally {
            frame.timer.mark(commands);
            label.end(commands);
        }
    }

    private void apply(VkCommandBuffer commands, FramePacket packet, ResidentUi resident, Frame frame, boolean waits) {
        limits.requireBufferFits(packet.bufferSize());
        long uploadedBefore = statistics.uploadedBytes();
        uploader.apply(commands, packet, resident.images, frame, statistics);
        resident.buffer.apply(commands, packet, frame, statistics);
        resident.batches.copyFrom(packet, packet.drawList());
        resident.masks.copyFrom(packet, packet.masks());
        resident.masks.resolve(programs, resident.images, waits);
        int unfinishedBefore = statistics.unfinishedDraws;
        maskPass.record(commands, resident, packet.masks(), frame, waits);
        resident.hasUnfinishedMasks &= !packet.isKeyframe();
        resident.hasUnfinishedMasks |= statistics.unfinishedDraws > unfinishedBefore;
        statistics.maskDraws += resident.masks.count();
        if (packet.isKeyframe() || statistics.uploadedBytes() > uploadedBefore || resident.masks.count() > 0) {
            receipts.record(commands);
        }
    }
}

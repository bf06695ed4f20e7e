package dev.gesso.vulkan;

import dev.gesso.frame.FramePacket;
import dev.gesso.scene.Ui;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Follows one UI's packets from their capture to a submitted frame. Only the backlog is for the UI's own thread. */
final class TrackedUi {
    final Backlog backlog = new Backlog();

    /** The packets that the current frame has applied, kept in case it is discarded. */
    final List<FramePacket> recorded = new ArrayList<>();

    /** The device's copy. There is none until a keyframe has arrived. */
    @Nullable ResidentUi resident;

    /** Whether the frame being recorded may draw it. */
    boolean prepared;

    /** Whether the snapshot that was prepared last is exact. */
    boolean exact;

    private final WeakReference<Ui> owner;

    TrackedUi(Ui ui) {
        owner = new WeakReference<>(ui);
    }

    boolean belongsTo(Ui ui) {
        return owner.refersTo(ui);
    }

    boolean isAbandoned() {
        Ui ui = owner.get();
        return ui == null || ui.isClosed();
    }

    /** Ends a frame that counts as submitted. */
    void commit() {
        for (int i = 0; i < recorded.size(); i++) {
            recorded.get(i).close();
        }
        recorded.clear();
        prepared = false;
    }

    /** Ends a frame that was discarded, and whose changes to the device's copy have been undone. */
    void rollBack() {
        backlog.putBack(recorded);
        prepared = false;
    }

    /** Gives up the device's copy, so that the UI's next capture is a keyframe. */
    void forget(FrameQueue frames) {
        commit();
        backlog.restart();
        if (resident != null) {
            frames.retire(resident);
            resident = null;
        }
    }
}

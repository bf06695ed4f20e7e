package dev.gesso.scene;

import dev.gesso.internal.DrawData;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * What the latest frame cost. This is a live view: {@link Ui#update} starts it afresh, and {@link Ui#capture}, which a
 * renderer calls, fills in the upload and the batches.
 */
@SuppressWarnings("EnumOrdinal") // An EnumMap would box the times.
public final class FrameStatistics {
    /** The figures that time is charged to. */
    enum Timing {
        NONE,
        TWEENS,
        LAYOUT,
        CULLING,
        GRAPHICS,
        ORDER,
        CAPTURE
    }

    int layoutRebuilds;
    int meshRebuilds;
    int materialRebuilds;
    int uploadedBytes;
    int copyRegions;
    int batches;

    private final DrawData drawData;
    private final GraphicRegistry graphics;
    private final long[] nanos = new long[Timing.values().length];
    private Timing charged = Timing.NONE;
    private long chargedSince;

    FrameStatistics(DrawData drawData, GraphicRegistry graphics) {
        this.drawData = drawData;
        this.graphics = graphics;
    }

    /** Returns how many elements and jobs ran in the layout phases. All groups and fitters together count as one. */
    public int layoutRebuilds() {
        return layoutRebuilds;
    }

    /** Returns how many graphics rebuilt their mesh. */
    public int meshRebuilds() {
        return meshRebuilds;
    }

    /** Returns how many graphics updated their material. */
    public int materialRebuilds() {
        return materialRebuilds;
    }

    /** Returns how many bytes of the draw buffer were sent. Textures are counted by the renderer. */
    public int uploadedBytes() {
        return uploadedBytes;
    }

    /** Returns into how many separate copies those bytes fall. */
    public int copyRegions() {
        return copyRegions;
    }

    /** Returns the number of batches, each of which is one draw call. */
    public int batches() {
        return batches;
    }

    /** Returns a new list that says, for each batch, why it could not go on with the one before. Ask right after the frame. */
    public List<BatchInfo> explainBatches() {
        return IntStream.range(0, batches)
                .mapToObj(batch -> new BatchInfo(
                        drawData.batcher.batches.breakReason(batch),
                        graphics.ofElement(drawData.batcher.firstElementOf(batch))))
                .toList();
    }

    /** Returns the time spent in timers, tweens and tickers, with all that they call. */
    public long tweenNanos() {
        return nanos[Timing.TWEENS.ordinal()];
    }

    /** Returns the time spent finding what clips hide. */
    public long cullingNanos() {
        return nanos[Timing.CULLING.ordinal()];
    }

    /** Returns the time spent in the layout phases. */
    public long layoutNanos() {
        return nanos[Timing.LAYOUT.ordinal()];
    }

    /** Returns the time spent in pre-render and late pre-render. */
    public long graphicsNanos() {
        return nanos[Timing.GRAPHICS.ordinal()];
    }

    /** Returns the time spent bringing masks and the draw order up to date. */
    public long orderNanos() {
        return nanos[Timing.ORDER.ordinal()];
    }

    /** Returns the time spent batching and copying changes into the frame packet. */
    public long captureNanos() {
        return nanos[Timing.CAPTURE.ordinal()];
    }

    @Override
    public String toString() {
        return "%d mesh, %d material and %d layout rebuilds; %d bytes in %d copies; %d batches"
                .formatted(meshRebuilds, materialRebuilds, layoutRebuilds, uploadedBytes, copyRegions, batches);
    }

    void reset() {
        layoutRebuilds = 0;
        meshRebuilds = 0;
        materialRebuilds = 0;
        uploadedBytes = 0;
        copyRegions = 0;
        batches = 0;
        Arrays.fill(nanos, 0);
        charged = Timing.NONE;
    }

    /** The time of a capture replaces that of an earlier one, as its counts do. */
    void startCapture() {
        chargeTo(Timing.CAPTURE);
        nanos[Timing.CAPTURE.ordinal()] = 0;
    }

    /** Charges the time from now on to a figure. The clock is read only if that is another figure than before. */
    void chargeTo(Timing timing) {
        if (timing != charged) {
            long now = System.nanoTime();
            nanos[charged.ordinal()] += now - chargedSince;
            charged = timing;
            chargedSince = now;
        }
    }
}

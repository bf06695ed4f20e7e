package dev.gesso.scene;

import dev.gesso.internal.DrawData;
import java.util.List;
import java.util.stream.IntStream;

/**
 * What the latest frame cost. This is a live view: {@link Ui#update} starts it afresh, and {@link Ui#capture}, which a
 * renderer calls, fills in the upload and the batches.
 */
public final class FrameStatistics {
    int layoutRebuilds;
    int meshRebuilds;
    int materialRebuilds;
    int uploadedBytes;
    int copyRegions;
    int batches;
    long tweenNanos;
    long layoutNanos;
    long cullingNanos;
    long graphicsNanos;
    long orderNanos;
    long captureNanos;

    private final DrawData drawData;
    private final GraphicRegistry graphics;
    private long lapStart;

    FrameStatistics(DrawData drawData, GraphicRegistry graphics) {
        this.drawData = drawData;
        this.graphics = graphics;
    }

    /** Returns how many elements were queued for the layout phases. */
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
                        drawData.batches().breakReason(batch), graphics.ofElement(drawData.firstElementOf(batch))))
                .toList();
    }

    /** Returns the time spent in tweens, with their setters. */
    public long tweenNanos() {
        return tweenNanos;
    }

    /** Returns the time spent finding what clips hide. */
    public long cullingNanos() {
        return cullingNanos;
    }

    /** Returns the time spent in the layout phases. */
    public long layoutNanos() {
        return layoutNanos;
    }

    /** Returns the time spent in pre-render and late pre-render. */
    public long graphicsNanos() {
        return graphicsNanos;
    }

    /** Returns the time spent bringing masks and the draw order up to date. */
    public long orderNanos() {
        return orderNanos;
    }

    /** Returns the time spent batching and copying changes into the frame packet. */
    public long captureNanos() {
        return captureNanos;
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
        tweenNanos = 0;
        layoutNanos = 0;
        cullingNanos = 0;
        graphicsNanos = 0;
        orderNanos = 0;
        captureNanos = 0;
    }

    void startClock() {
        lapStart = System.nanoTime();
    }

    /** Returns the time since the clock was started or last asked. */
    long lap() {
        long start = lapStart;
        startClock();
        return lapStart - start;
    }
}

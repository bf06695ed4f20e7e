package dev.gesso.vulkan;

/** What the renderer has done since its frame began, over all UIs. A live view: the next frame resets it. */
public final class RenderStatistics {
    /** The GPU time of a frame that has none. */
    public static final long NOT_MEASURED = -1;

    int draws;
    int maskDraws;
    int unfinishedDraws;
    int copyRegions;
    int dispatches;
    long bufferBytes;
    long textureBytes;
    long prepareNanos;
    long drawNanos;
    long gpuNanos = NOT_MEASURED;

    RenderStatistics() {}

    /** Returns the number of draw calls in the host's passes. */
    public int draws() {
        return draws;
    }

    /** Returns the number of masks that were drawn afresh, with a draw call each. */
    public int maskDraws() {
        return maskDraws;
    }

    /**
     * Returns the number of draws, those of masks included, that went without some of their material's shaders because those were
     * not ready. An {@linkplain dev.gesso.scene.Ui#setExact exact} UI has none.
     */
    public int unfinishedDraws() {
        return unfinishedDraws;
    }

    /** Returns the number of separate ranges of draw buffers that were patched. */
    public int copyRegions() {
        return copyRegions;
    }

    /** Returns the number of compute dispatches, each of which patched many ranges in place of a copy command. */
    public int dispatches() {
        return dispatches;
    }

    /** Returns the bytes uploaded to draw buffers. */
    public long bufferBytes() {
        return bufferBytes;
    }

    /** Returns the bytes uploaded to textures. */
    public long textureBytes() {
        return textureBytes;
    }

    /** Returns the bytes uploaded in all. */
    public long uploadedBytes() {
        return bufferBytes + textureBytes;
    }

    /** Returns the CPU time spent in {@link UiRenderer#prepare}, which includes capturing the UI's changes. */
    public long prepareNanos() {
        return prepareNanos;
    }

    /** Returns the CPU time spent in {@link UiRenderer#draw}. */
    public long drawNanos() {
        return drawNanos;
    }

    /**
     * Returns the GPU time of the uploads and draws of the latest <em>completed</em> frame. It is
     * {@link #NOT_MEASURED} until one completes, and always if the queue family has no timestamps.
     */
    public long gpuNanos() {
        return gpuNanos;
    }

    @Override
    public String toString() {
        return "RenderStatistics[draws=%d, maskDraws=%d, unfinishedDraws=%d, copyRegions=%d, dispatches=%d, bufferBytes=%d, textureBytes=%d, prepareNanos=%d, drawNanos=%d, gpuNanos=%d]"
                .formatted(
                        draws,
                        maskDraws,
                        unfinishedDraws,
                        copyRegions,
                        dispatches,
                        bufferBytes,
                        textureBytes,
                        prepareNanos,
                        drawNanos,
                        gpuNanos);
    }

    void beginFrame() {
        draws = 0;
        maskDraws = 0;
        unfinishedDraws = 0;
        copyRegions = 0;
        dispatches = 0;
        bufferBytes = 0;
        textureBytes = 0;
        prepareNanos = 0;
        drawNanos = 0;
    }
}

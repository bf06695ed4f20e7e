package dev.gesso.vulkan;

import dev.gesso.vulkan.internal.Cleanup;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Supplier;

/** Follows the host's frames from recording to completion, however many are in flight. */
final class FrameQueue implements Cleanup.Resource {
    /** Enough for a host whose frames complete in bursts, without keeping all that a long stall piled up. */
    private static final int MAX_SPARE = 3;

    private final Supplier<Frame> factory;
    private final RenderStatistics statistics;
    private final Deque<Frame> inFlight = new ArrayDeque<>();
    private final Deque<Frame> spare = new ArrayDeque<>();

    /** The latest frame that was begun and not discarded, and the one before it. */
    private long latest = Long.MIN_VALUE;

    private long previous = Long.MIN_VALUE;
    private boolean recording;

    FrameQueue(Supplier<Frame> factory, RenderStatistics statistics) {
        this.factory = factory;
        this.statistics = statistics;
    }

    void requireOrder(long number, long completed) {
        if (number <= latest) {
            throw new IllegalArgumentException("Frame numbers must rise, but " + number + " follows " + latest
                    + (number == latest ? ". If that frame was not submitted, call discardFrame() first" : ""));
        }
        if (completed >= number) {
            throw new IllegalArgumentException(
                    "Frame " + completed + " cannot have completed when frame " + number + " begins");
        }
    }

    void begin(long number, long completed) {
        recording = false;
        while (!inFlight.isEmpty() && inFlight.getFirst().awaits <= completed) {
            Frame done = inFlight.getFirst();
            if (!done.discarded) {
                statistics.gpuNanos = done.timer.elapsedNanos();
            }
            done.recycle();
            spare.addLast(inFlight.removeFirst());
        }
        Frame frame = spare.isEmpty() ? factory.get() : spare.removeFirst();
        while (spare.size() > MAX_SPARE) {
            spare.removeFirst().close();
        }
        frame.awaits = number;
        inFlight.addLast(frame);
        previous = latest;
        latest = number;
        recording = true;
    }

    /** Returns the frame being recorded, for the named operation. */
    Frame recording(String operation) {
        if (!recording) {
            throw new IllegalStateException("Call beginFrame before " + operation);
        }
        return inFlight.getLast();
    }

    void discard() {
        Frame frame = recording("discardFrame");
        // It will never run, but the frames before it may still use what it retired.
        frame.awaits = previous;
        frame.discard();
        latest = previous;
        recording = false;
    }

    /** Reads no time from the frames in flight, since one of them never ran. */
    void dropTimes() {
        inFlight.forEach(frame -> frame.timer.recycle());
    }

    /** Destroys an object once every frame so far has completed. */
    void retire(Cleanup.Resource resource) {
        if (inFlight.isEmpty()) {
            resource.close();
        } else {
            inFlight.getLast().retired.defer(resource);
        }
    }

    @Override
    public void close() {
        inFlight.forEach(Frame::close);
        spare.forEach(Frame::close);
        inFlight.clear();
        spare.clear();
    }
}

package dev.gesso.vulkan.host;

/** Measures a window's time steps, and paces its frames where the display does not. */
final class FrameClock {
    /** A poll that takes longer is held up, as by a press on the title bar, and the game should not leap after it. */
    private static final long LONGEST_POLL_NANOS = 100_000_000;

    private final WindowSystem system;
    private long lastStep;
    private long pollStart;
    private long lastPaced;

    FrameClock(WindowSystem system) {
        this.system = system;
        lastStep = system.nanoTime();
        lastPaced = lastStep;
    }

    /** Returns the seconds since the last step, less those for which polls were held up. */
    float step() {
        long now = system.nanoTime();
        float seconds = (now - lastStep) * 1e-9f;
        lastStep = now;
        return seconds;
    }

    void beginPoll() {
        pollStart = system.nanoTime();
    }

    void endPoll() {
        lastStep += Math.max(0, system.nanoTime() - pollStart - LONGEST_POLL_NANOS);
    }

    /** Sleeps until an interval after the last call was due to return. A late frame is not made up for. */
    void pace(long intervalNanos) {
        long now = system.nanoTime();
        long early = lastPaced + intervalNanos - now;
        lastPaced = now + Math.max(early, 0);
        if (early > 0) {
            system.sleep(early);
        }
    }
}

package dev.gesso.demo;

import dev.gesso.benchmark.scenario.Scenario;
import dev.gesso.scene.Ui;
import dev.gesso.vulkan.host.Host;
import dev.gesso.vulkan.host.Pixels;
import dev.gesso.vulkan.host.WindowHost;
import java.io.PrintWriter;
import java.time.Duration;
import java.util.Locale;

/** Plays a {@link Bloom} on a host, and times each part of each frame. */
final class Show implements AutoCloseable {
    /** Offscreen, time goes by frames, so that a number of frames always gives the same picture. */
    private static final float OFFSCREEN_STEP_SECONDS = 1f / 60;

    private final Ui ui = new Ui();
    private final FrameLog log = new FrameLog();
    private final Host host;
    private final Bloom bloom;
    private final String title;

    Show(Host host, Scenario scenario, int graphics) {
        this.host = host;
        bloom = new Bloom(ui.createCanvas().node(), scenario, graphics);
        title = String.format(Locale.ROOT, "%s, %,d graphics", scenario, graphics);
    }

    /** Plays until either limit is reached, or the window is closed. */
    void play(int maxFrames, Duration maxTime) {
        long start = System.nanoTime();
        long last = start;
        while (log.frames() < maxFrames && last - start < maxTime.toNanos()) {
            long now = System.nanoTime();
            if (!(host instanceof WindowHost window)) {
                frame(OFFSCREEN_STEP_SECONDS);
            } else if (window.pollEvents()) {
                frame((now - last) * 1e-9f);
            } else {
                return;
            }
            last = now;
        }
    }

    Pixels screenshot() {
        return host.screenshot(ui);
    }

    void printSummary(PrintWriter out) {
        FrameLog.line(out, "Device", host.deviceName());
        FrameLog.line(out, "Scenario", "%s, %dx%d".formatted(title, ui.screenWidth(), ui.screenHeight()));
        FrameLog.line(out, "Frames", Integer.toString(log.frames()));
        log.print(out);
    }

    @Override
    public void close() {
        ui.close();
    }

    private void frame(float deltaSeconds) {
        if (host.width() == 0 || host.height() == 0) {
            return;
        }
        host.fit(ui);
        long start = System.nanoTime();
        bloom.plan(ui.time() + deltaSeconds);
        long planned = System.nanoTime();
        bloom.apply();
        ui.update(deltaSeconds);
        long updated = System.nanoTime();
        if (host.draw(ui)) {
            log.add(planned - start, updated - planned, ui.statistics(), host.statistics());
        }
    }
}

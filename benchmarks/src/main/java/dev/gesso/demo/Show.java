package dev.gesso.demo;

import dev.gesso.benchmark.Scenario;
import dev.gesso.scene.Node;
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

    /** A frame that refreshes the readout does more than the scenario's work, so it is left out of the figures. Offscreen, only the screenshot has a readout. */
    private static final int FRAMES_PER_REFRESH = 30;

    private final Ui ui = new Ui();
    private final FrameLog log = new FrameLog();
    private final Host host;
    private final Bloom bloom;
    private final String title;
    private final Readout readout;
    private int frames;

    Show(Host host, Scenario scenario, int graphics) {
        this.host = host;
        Node screen = ui.createCanvas().node();
        bloom = new Bloom(screen, scenario, graphics);
        title = String.format(Locale.ROOT, "%s, %,d graphics", scenario, bloom.size());
        readout = new Readout(screen, title);
    }

    /** Plays until either limit is reached, or the window is closed. */
    void play(int maxFrames, Duration maxTime) {
        long start = System.nanoTime();
        long last = start;
        while (frames < maxFrames && last - start < maxTime.toNanos()) {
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
        readout.show(log.recent());
        return host.screenshot(ui);
    }

    void printSummary(PrintWriter out) {
        FrameLog.line(out, "Device", host.deviceName());
        FrameLog.line(out, "Scenario", "%s, %dx%d".formatted(title, ui.screenWidth(), ui.screenHeight()));
        FrameLog.line(out, "Frames", Integer.toString(frames));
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
        boolean refreshes = host instanceof WindowHost && frames % FRAMES_PER_REFRESH == 0;
        if (refreshes) {
            readout.show(log.recent());
        }
        long start = System.nanoTime();
        bloom.plan(ui.time() + deltaSeconds);
        long planned = System.nanoTime();
        bloom.apply();
        ui.update(deltaSeconds);
        long updated = System.nanoTime();
        if (host.draw(ui)) {
            frames++;
            if (!refreshes) {
                long drawn = System.nanoTime();
                log.add(drawn - start, planned - start, updated - planned, ui.statistics(), host.statistics());
            }
        }
    }
}

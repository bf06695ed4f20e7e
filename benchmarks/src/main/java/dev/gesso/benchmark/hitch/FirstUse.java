package dev.gesso.benchmark.hitch;

import dev.gesso.benchmark.render.BareHost;
import dev.gesso.control.Button;
import dev.gesso.control.Widgets;
import dev.gesso.driver.UiDriver;
import dev.gesso.font.FontFamily;
import dev.gesso.scene.Node;
import dev.gesso.scene.Ui;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.concurrent.locks.LockSupport;

/** A game that shows a menu for two seconds, uses one feature, and prints that feature's row of the table. */
final class FirstUse {
    static final String HEADER = """
            | first use of | longest frame | its CPU time | longest wait for the device | time without a shader |
            |---|--:|--:|--:|--:|""";

    private static final int WIDTH = 480;
    private static final int HEIGHT = 360;
    private static final long SECOND = 1_000_000_000;
    private static final long FRAME = SECOND / 60;

    private final ThreadMXBean threads = ManagementFactory.getThreadMXBean();
    private final BareHost host;
    private final Ui ui;
    private long longestFrame;
    private long itsCpuTime;
    private long longestWait;
    private long unfinishedTime;

    private FirstUse(BareHost host, Ui ui) {
        this.host = host;
        this.ui = ui;
    }

    public static void main(String[] arguments) {
        Feature feature = Feature.valueOf(arguments[0]);
        try (BareHost host = new BareHost(WIDTH, HEIGHT, null);
                Ui ui = new Ui()) {
            System.out.println(new FirstUse(host, ui).measure(feature, feature.loadFonts()));
        } catch (IOException noFont) {
            System.out.println("| " + feature + " | cannot read " + noFont.getMessage() + " | | | |");
        }
    }

    private String measure(Feature feature, FontFamily fonts) {
        ui.setScreenSize(WIDTH, HEIGHT);
        Node menu = Widgets.dialog(ui.createCanvas().node(), "Menu");
        Widgets.heading(menu, "The last lighthouse");
        Button play = Button.createPrimary(menu, "Play");
        Button.create(menu, "Options");
        UiDriver player = new UiDriver(ui);
        frame(() -> {});
        frame(() -> player.click(play.node()));
        runFor(2 * SECOND);

        // The program's own first call of this is no part of any feature.
        Feature.NOTHING.addTo(menu, fonts);
        longestFrame = 0;
        longestWait = 0;
        frame(() -> feature.addTo(menu, fonts));
        frame(() -> feature.operate(menu.child(menu.childCount() - 1), player));
        do {
            runFor(SECOND);
        } while (host.renderer.statistics().unfinishedDraws() > 0);
        return "| %s | %.1f | %.1f | %.0f | %.0f |"
                .formatted(feature, longestFrame / 1e6, itsCpuTime / 1e6, longestWait / 1e6, unfinishedTime / 1e6);
    }

    private void runFor(long nanos) {
        for (long end = System.nanoTime() + nanos; System.nanoTime() < end; ) {
            frame(() -> {});
        }
    }

    private void frame(Runnable game) {
        long cpuAtStart = threads.getCurrentThreadCpuTime();
        long start = System.nanoTime();
        game.run();
        ui.update((float) FRAME / SECOND);
        host.beginFrame();
        host.renderer.prepare(host.commands, ui);
        host.beginPass();
        host.renderer.draw(host.commands, ui, host.target, WIDTH, HEIGHT);
        long recorded = System.nanoTime();
        if (recorded - start > longestFrame) {
            longestFrame = recorded - start;
            itsCpuTime = threads.getCurrentThreadCpuTime() - cpuAtStart;
        }
        host.finishFrame();
        longestWait = Math.max(longestWait, System.nanoTime() - recorded);
        LockSupport.parkNanos(start + FRAME - System.nanoTime());
        if (host.renderer.statistics().unfinishedDraws() > 0) {
            unfinishedTime += System.nanoTime() - start;
        }
    }
}

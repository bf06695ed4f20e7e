package dev.gesso.vulkan;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gesso.graphic.RawImage;
import dev.gesso.scene.Ui;
import dev.gesso.testing.RandomScene;
import dev.gesso.texture.Texture;
import dev.gesso.vulkan.host.TestEngine;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.management.BufferPoolMXBean;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.SplittableRandom;
import java.util.function.LongSupplier;
import org.junit.jupiter.api.Test;
import org.lwjgl.vulkan.VkCommandBuffer;

/**
 * Shows that memory stays flat through a long run of random edits. {@code scripts/soak} runs it, and its name keeps it out of the
 * test suite. There is no validation, since that layer's own memory would be counted.
 */
class Soak {
    private static final int FRAMES = Integer.getInteger("gesso.frames", 100_000);
    private static final long SEED = Long.getLong("gesso.seed", 1);
    private static final int SIZE = 8;
    private static final int SAMPLES = 100;
    private static final int ROWS = 10;

    private record Gauge(String name, LongSupplier kibibytes, List<Long> samples) {
        Gauge(String name, LongSupplier kibibytes) {
            this(name, kibibytes, new ArrayList<>());
        }

        LongSummaryStatistics between(int from, int to) {
            return samples.subList(from, to).stream().mapToLong(Long::longValue).summaryStatistics();
        }
    }

    private final SplittableRandom random = new SplittableRandom(SEED);
    private final RandomScene scene = new RandomScene(SEED).withCameras().withMaxNodes(60);
    private Easel passing = new Easel();
    private RawImage slides = passing.picture(0, 0, 8, 8, Texture.WHITE);
    private long draws;

    @Test
    void memoryStaysFlat() {
        assertThat(FRAMES).as("gesso.frames").isGreaterThanOrEqualTo(SAMPLES);
        try (TestEngine engine = new TestEngine(null, options -> {
            options.size = SIZE;
            options.framesInFlight = 3;
        })) {
            List<Gauge> gauges = List.of(
                    new Gauge("heap", Soak::heap),
                    new Gauge("direct", Soak::directBuffers),
                    new Gauge("process", Soak::outsideTheHeap),
                    new Gauge("VMA", () -> engine.allocatedBytes() >> 10));
            System.out.println("The most KiB in use, up to each frame from the one above:");
            System.out.printf("%10s", "frame");
            gauges.forEach(gauge -> System.out.printf("%10s", gauge.name()));
            System.out.println();
            for (int sample = 1; sample <= SAMPLES; sample++) {
                for (int frame = 0; frame < FRAMES / SAMPLES; frame++) {
                    playFrame(engine);
                }
                System.gc();
                gauges.forEach(gauge -> gauge.samples().add(gauge.kibibytes().getAsLong()));
                if (sample % (SAMPLES / ROWS) == 0) {
                    printRow(gauges, sample);
                }
            }

            assertThat(draws).as("draws").isGreaterThan(FRAMES);
            // The scene's size wanders, so a leak is when the late lows lie above the early highs.
            assertThat(gauges)
                    .allSatisfy(gauge -> assertThat(gauge.between(75, 100).getMin())
                            .as("the least KiB of %s in the last quarter, against the most in the second", gauge.name())
                            .isLessThanOrEqualTo(gauge.between(25, 50).getMax() * 21 / 20));
        }
    }

    /** Besides the edits, textures and whole UIs come and go, frames are discarded, and the number in flight changes. */
    private void playFrame(TestEngine engine) {
        scene.edit(random.nextInt(1, 8));
        if (random.nextInt(500) == 0) {
            passing.ui.close();
            passing = new Easel();
            passing.oneOfEverything();
            slides = passing.picture(0, 0, 8, 8, Texture.WHITE);
            engine.setFramesInFlight(random.nextInt(1, 4));
        }
        Texture slide = Easel.solid(random.nextInt());
        slides.setTexture(random.nextBoolean() ? slide : Easel.unpacked(slide));
        passing.ui.setScreenSize(64, 64);

        UiRenderer renderer = engine.renderer();
        List<Ui> uis = List.of(scene.ui(), passing.ui);
        VkCommandBuffer commands = engine.begin();
        for (Ui ui : uis) {
            ui.update(1 / 60f);
            renderer.prepare(commands, ui);
        }
        engine.pass(commands, () -> uis.forEach(ui -> renderer.draw(commands, ui, engine.target(), SIZE, SIZE)));
        draws += renderer.statistics().draws();
        if (random.nextInt(50) == 0) {
            renderer.discardFrame();
        } else {
            engine.end(shot -> {});
        }
    }

    private static void printRow(List<Gauge> gauges, int sample) {
        System.out.printf("%10d", FRAMES / SAMPLES * sample);
        gauges.forEach(gauge -> System.out.printf(
                "%10d", gauge.between(sample - SAMPLES / ROWS, sample).getMax()));
        System.out.println();
    }

    private static long heap() {
        return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed() >> 10;
    }

    private static long directBuffers() {
        return ManagementFactory.getPlatformMXBeans(BufferPoolMXBean.class).stream()
                        .mapToLong(BufferPoolMXBean::getMemoryUsed)
                        .sum()
                >> 10;
    }

    /** All else that the process holds, FreeType's and the driver's included. Only Linux tells, and elsewhere it is 0. */
    private static long outsideTheHeap() {
        Path status = Path.of("/proc/self/status");
        if (!Files.exists(status)) {
            return 0;
        }
        try {
            long resident = Files.readAllLines(status).stream()
                    .filter(line -> line.startsWith("RssAnon:"))
                    .mapToLong(line -> Long.parseLong(line.replaceAll("\\D", "")))
                    .sum();
            return resident
                    - (ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getCommitted() >> 10);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}

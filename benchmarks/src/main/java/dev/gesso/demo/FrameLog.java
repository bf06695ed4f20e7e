package dev.gesso.demo;

import dev.gesso.scene.FrameStatistics;
import dev.gesso.vulkan.RenderStatistics;
import java.io.PrintWriter;
import java.util.List;
import java.util.Locale;
import org.apache.commons.math3.stat.StatUtils;
import org.apache.commons.math3.stat.descriptive.DescriptiveStatistics;

/** What the frames cost, and the summary that the demo ends with. */
final class FrameLog {
    /** One line of the screen's readout. */
    record Figure(String name, String value) {}

    private static final int KEPT_FRAMES = 10_000;
    private static final int RECENT_FRAMES = 60;

    /** The first frames build the scene and run before the JIT has compiled anything. */
    private static final int MAX_WARM_UP_FRAMES = 120;

    private static final double NANOS_PER_MILLI = 1e6;

    private final DescriptiveStatistics whole = series();
    private final DescriptiveStatistics animation = series();
    private final DescriptiveStatistics update = series();
    private final DescriptiveStatistics recording = series();
    private final DescriptiveStatistics gpu = series();
    private final DescriptiveStatistics rebuilds = series();
    private final DescriptiveStatistics uploadBytes = series();
    private final DescriptiveStatistics copyRegions = series();
    private final DescriptiveStatistics draws = series();

    /** @param updateNanos the time in Gesso's setters and in its update */
    void add(long wholeNanos, long animationNanos, long updateNanos, FrameStatistics ui, RenderStatistics renderer) {
        whole.addValue(wholeNanos / NANOS_PER_MILLI);
        animation.addValue(animationNanos / NANOS_PER_MILLI);
        update.addValue((updateNanos + ui.captureNanos()) / NANOS_PER_MILLI);
        recording.addValue((renderer.prepareNanos() - ui.captureNanos() + renderer.drawNanos()) / NANOS_PER_MILLI);
        if (renderer.gpuNanos() != RenderStatistics.NOT_MEASURED) {
            gpu.addValue(renderer.gpuNanos() / NANOS_PER_MILLI);
        }
        rebuilds.addValue(ui.meshRebuilds());
        uploadBytes.addValue((double) renderer.uploadedBytes());
        copyRegions.addValue(renderer.copyRegions());
        draws.addValue(renderer.draws());
    }

    void print(PrintWriter out) {
        if (update.getN() == 0) {
            return;
        }
        line(out, "CPU frame", times(update) + "  (Gesso: setters, update and upload copy)");
        line(out, "CPU Vulkan", times(recording) + "  (staging and recording, without waits)");
        line(out, "CPU animation", times(animation) + "  (the demo's own maths)");
        line(out, "GPU frame", gpu.getN() == 0 ? "not measured" : times(gpu));
        line(out, "Whole frame", times(whole) + "  (by the clock, with submitting and waiting)");
        line(out, "Rebuilds", median(rebuilds) + " a frame");
        line(out, "Upload", median(uploadBytes) + " bytes a frame");
        line(out, "Copy regions", median(copyRegions) + " a frame");
        line(out, "Draws", median(draws) + " a frame");
    }

    /** Returns the medians of the latest frames. */
    List<Figure> recent() {
        return List.of(
                recent("CPU frame", update, "%.3f ms"),
                recent("CPU Vulkan", recording, "%.3f ms"),
                recent("GPU frame", gpu, "%.3f ms"),
                recent("Rebuilds", rebuilds, "%,.0f"),
                recent("Upload", uploadBytes, "%,.0f bytes"),
                recent("Draws", draws, "%,.0f"));
    }

    private static Figure recent(String name, DescriptiveStatistics series, String format) {
        double[] values = series.getValues();
        int count = Math.min(RECENT_FRAMES, values.length);
        double median = StatUtils.percentile(values, values.length - count, count, 50);
        return new Figure(name, count == 0 ? "–" : String.format(Locale.ROOT, format, median));
    }

    static void line(PrintWriter out, String label, String value) {
        out.printf("%-14s %s%n", label, value);
    }

    private static String times(DescriptiveStatistics millis) {
        return String.format(
                Locale.ROOT, "median %7.3f ms, p99 %7.3f ms", percentile(millis, 50), percentile(millis, 99));
    }

    private static String median(DescriptiveStatistics counts) {
        return String.format(Locale.ROOT, "%,.0f", percentile(counts, 50));
    }

    private static double percentile(DescriptiveStatistics series, double percent) {
        double[] values = series.getValues();
        int warmUp = Math.min(MAX_WARM_UP_FRAMES, values.length / 2);
        return StatUtils.percentile(values, warmUp, values.length - warmUp, percent);
    }

    private static DescriptiveStatistics series() {
        return new DescriptiveStatistics(KEPT_FRAMES);
    }
}

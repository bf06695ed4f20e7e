package dev.gesso.demo;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gesso.benchmark.Scenario;
import dev.gesso.scene.Ui;
import dev.gesso.testing.FrameDecoder;
import dev.gesso.testing.Triangle;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class BloomTest {
    private static final int COUNT = 1000;

    private final Ui ui = new Ui();
    private final FrameDecoder gpu = new FrameDecoder();

    @AfterEach
    void close() {
        ui.close();
    }

    @ParameterizedTest
    @MethodSource("dev.gesso.demo.Bloom#scenarios")
    void animatesByTheScenariosOwnMeans(Scenario scenario) {
        int rebuilds = switch (scenario) {
            case IDLE, MOVE, FADE, GROUP -> 0;
            case SPARSE, CHURN -> COUNT / 100;
            case TEXT -> COUNT / 5;
            default -> COUNT;
        };
        Bloom bloom = new Bloom(ui.createCanvas().node(), scenario, COUNT);
        List<Triangle> first = frame(bloom, 640, 360);

        List<Triangle> second = frame(bloom, 640, 360);

        assertThat(second.equals(first)).isEqualTo(scenario == Scenario.IDLE);
        assertThat(ui.statistics().meshRebuilds()).isEqualTo(rebuilds);
        assertThat(ui.statistics().batches()).isOne();
    }

    @ParameterizedTest
    @CsvSource({"1920, 1080", "400, 900", "1200, 300"})
    void fillsAResizedScreen(int width, int height) {
        Bloom bloom = new Bloom(ui.createCanvas().node(), Scenario.IDLE, COUNT);
        frame(bloom, 640, 360);

        List<Triangle> triangles = frame(bloom, width, height);

        assertThat(triangles).hasSize(2 * COUNT);
        assertSpans(triangles, Triangle.Corner::x, width);
        assertSpans(triangles, Triangle.Corner::y, height);
    }

    @ParameterizedTest
    @CsvSource({"1, 1280, 720", "2, 0, 0", "7, 5000, 1"})
    void drawsEveryGraphicAtOddSizes(int count, int width, int height) {
        Bloom bloom = new Bloom(ui.createCanvas().node(), Scenario.REBUILD, count);

        assertThat(frame(bloom, width, height)).hasSize(2 * count);
    }

    private List<Triangle> frame(Bloom bloom, int width, int height) {
        ui.setScreenSize(width, height);
        bloom.plan(ui.time() + 0.1f);
        bloom.apply();
        ui.update(0.1f);
        return gpu.capture(ui).triangles();
    }

    private static void assertSpans(List<Triangle> triangles, ToDoubleFunction<Triangle.Corner> axis, int size) {
        DoubleSummaryStatistics extent = triangles.stream()
                .flatMap(triangle -> triangle.corners().stream())
                .mapToDouble(axis)
                .summaryStatistics();
        assertThat(extent.getMin() / size).isBetween(-0.2, 0.0);
        assertThat(extent.getMax() / size).isBetween(1.0, 1.2);
    }
}

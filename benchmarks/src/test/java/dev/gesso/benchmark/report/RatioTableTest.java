package dev.gesso.benchmark.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gesso.benchmark.Scenario;
import dev.gesso.benchmark.scenario.Inputs;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class RatioTableTest {
    @Test
    void aNarrowMissIsShownAsMissed() {
        assertThat(cells(Scenario.TARGET_SIZE, 150.1))
                .containsExactly(
                        "rebuild",
                        "300.0 +/- 4.0",
                        "150.1 +/- 2.0",
                        "1.99",
                        "2",
                        "**missed**",
                        "0",
                        "400,000",
                        "3",
                        "1");
    }

    @Test
    void reachingTheTargetMeetsIt() {
        assertThat(cells(Scenario.TARGET_SIZE, 150)).containsSequence("2.00", "2", "met");
    }

    @Test
    void otherSizesAreNotJudged() {
        assertThat(cells(500, 100)).containsSequence("3.00", "-", "-");
    }

    @Test
    void theChartNamesAMissAndScalesByDecades() {
        String svg = RatioChart.svg(Map.of(Scenario.CHURN, 4.999, Scenario.HIT, 100.0), Scenario.TARGET_SIZE);
        assertThat(svg).contains(">4.99, missed<", ">100<", "width='340.0'").containsOnlyOnce("missed");
    }

    @Test
    void theHeaderIsMarkdown() {
        assertThat(RatioTable.header().lines()).last().asString().matches("\\|(-+:?\\|){10}");
    }

    @Test
    void costsLeaveOutTheFirstUploadAndSeeGarbage() {
        Inputs inputs = new Inputs(200, 11);

        assertThat(FrameCosts.of(Scenario.IDLE, inputs))
                .extracting(FrameCosts::uploadBytes, FrameCosts::copyRegions, FrameCosts::batches)
                .containsExactly(0.0, 0.0, 1.0);
        assertThat(FrameCosts.of(Scenario.CHURN, inputs).garbageBytes()).isPositive();
    }

    private static List<String> cells(int size, double gessoMicros) {
        String row = RatioTable.row(
                Scenario.REBUILD,
                size,
                new RatioTable.Time(300, 4),
                new RatioTable.Time(gessoMicros, 2),
                new FrameCosts(0, 400_000, 3, 1));
        return Arrays.stream(row.split("\\|")).skip(1).map(String::strip).toList();
    }
}

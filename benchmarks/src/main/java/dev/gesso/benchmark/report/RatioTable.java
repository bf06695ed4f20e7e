package dev.gesso.benchmark.report;

import dev.gesso.benchmark.Scenario;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Locale;

/** The lines of a Markdown table that also lines up in a terminal. They are ASCII, which every terminal shows. */
final class RatioTable {
    private static final String LINE = "| %-16s | %18s | %18s | %7s | %6s | %-10s | %9s | %10s | %6s | %7s |";

    /** A mean frame time, and half the width of its confidence interval, in microseconds. */
    record Time(double mean, double error) {
        @Override
        public String toString() {
            int decimals = mean < 1 ? 3 : mean < 10 ? 2 : 1;
            String number = "%,." + decimals + "f";
            return String.format(Locale.ROOT, number + " +/- " + number, mean, error);
        }
    }

    private RatioTable() {}

    static String header() {
        String titles = LINE.formatted(
                "scenario",
                "scene2d us",
                "Gesso us",
                "ratio",
                "target",
                "result",
                "garbage B",
                "upload B",
                "copies",
                "batches");
        String rule = LINE.formatted("", ":", ":", ":", ":", "", ":", ":", ":", ":")
                .replace(": ", " :")
                .replace(' ', '-');
        return titles + System.lineSeparator() + rule;
    }

    static String row(Scenario scenario, int size, Time scene2d, Time gesso, FrameCosts costs) {
        double ratio = scene2d.mean / gesso.mean;
        boolean hasTarget = size == Scenario.TARGET_SIZE;
        String target =
                BigDecimal.valueOf(scenario.target()).stripTrailingZeros().toPlainString();
        String result = ratio >= scenario.target() ? "met" : "**missed**";
        return LINE.formatted(
                scenario,
                scene2d,
                gesso,
                ratio(ratio),
                hasTarget ? target : "-",
                hasTarget ? result : "-",
                whole(costs.garbageBytes()),
                whole(costs.uploadBytes()),
                whole(costs.copyRegions()),
                whole(costs.batches()));
    }

    /** Rounds down, so that a miss never reads as the target itself. */
    static String ratio(double ratio) {
        return BigDecimal.valueOf(ratio)
                .setScale(ratio < 100 ? 2 : 0, RoundingMode.DOWN)
                .toPlainString();
    }

    static String whole(double value) {
        return String.format(Locale.ROOT, "%,.0f", value);
    }
}

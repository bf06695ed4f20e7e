package dev.gesso.benchmark.report;

import dev.gesso.benchmark.Scenario;
import java.util.Locale;
import java.util.Map;

/** The ratios as bars on a logarithmic axis, each with a tick at its target. */
final class RatioChart {
    private static final int WIDTH = 760;
    private static final int LEFT = 130;
    private static final int TOP = 64;
    private static final int ROW = 24;
    private static final int DECADE = 170;
    private static final int DECADES = 3;

    private final StringBuilder svg = new StringBuilder();

    private RatioChart() {}

    static String svg(Map<Scenario, Double> ratios, int size) {
        RatioChart chart = new RatioChart();
        boolean judged = size == Scenario.TARGET_SIZE;
        int bottom = TOP + ROW * ratios.size();
        chart.add(
                "<svg xmlns='http://www.w3.org/2000/svg' width='%d' height='%d' font-family='sans-serif' font-size='13' fill='#ECEEF6'>",
                WIDTH, bottom + 36);
        chart.add("<rect width='100%%' height='100%%' rx='10' fill='#1A1D29'/>");
        chart.add(
                "<text x='20' y='30' font-size='16' font-weight='bold'>Times as fast as libGDX scene2d, n = %,d</text>",
                size);
        chart.add(
                "<text x='20' y='49' fill='#9C9FA8'>Logarithmic scale.%s</text>",
                judged ? " A tick marks each target." : "");
        for (int decade = 0; decade <= DECADES; decade++) {
            int x = LEFT + decade * DECADE;
            chart.add("<path d='M%d %dV%d' stroke='#424550'/>", x, TOP, bottom);
            chart.add(
                    "<text x='%d' y='%d' text-anchor='middle' fill='#9C9FA8'>%,.0fx</text>",
                    x, bottom + 19, Math.pow(10, decade));
        }
        int y = TOP;
        for (Map.Entry<Scenario, Double> entry : ratios.entrySet()) {
            chart.addBar(y, entry.getKey(), entry.getValue(), judged);
            y += ROW;
        }
        chart.add("</svg>");
        return chart.svg.toString();
    }

    private void addBar(int y, Scenario scenario, double ratio, boolean judged) {
        boolean missed = judged && ratio < scenario.target();
        double end = xOf(ratio);
        double target = judged ? xOf(scenario.target()) : end;
        add("<text x='%d' y='%d' text-anchor='end'>%s</text>", LEFT - 10, y + 16, scenario);
        add(
                "<rect x='%d' y='%d' width='%.1f' height='14' rx='2' fill='%s'/>",
                LEFT, y + 5, end - LEFT, missed ? "#FF8E4D" : "#5B6CFF");
        if (judged) {
            add("<path d='M%.1f %dv20' stroke='#ECEEF6' stroke-width='2'/>", target, y + 2);
        }
        add(
                "<text x='%.1f' y='%d'>%s%s</text>",
                Math.max(end, target) + 8, y + 16, RatioTable.ratio(ratio), missed ? ", missed" : "");
    }

    private static double xOf(double ratio) {
        return LEFT + DECADE * Math.max(0, Math.log10(ratio));
    }

    @SuppressWarnings("AnnotateFormatMethod")
    private void add(String element, Object... values) {
        svg.append(String.format(Locale.ROOT, element, values)).append('\n');
    }
}

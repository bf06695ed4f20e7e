package dev.gesso.inspector;

import dev.gesso.material.BoxStyle;
import dev.gesso.material.TextEffects;
import dev.gesso.scene.Node;
import dev.gesso.text.Text;
import java.util.ArrayList;
import java.util.List;

/** The graphs of the frame's time and the update's, over a table of means and peaks. */
final class FrameView {
    static final float HEIGHT = 348;

    private static final float ROW_HEIGHT = 18;
    private static final float GRAPH_HEIGHT = 44;
    private static final float COLUMN_WIDTH = 60;
    private static final float MEAN_LEFT = Looks.WIDTH - Looks.MARGIN - 2 * COLUMN_WIDTH;

    private final Node area;

    /** What redraws each line and each graph. */
    private final List<Runnable> refreshers = new ArrayList<>();

    private float top = 6;

    FrameView(Node area, FrameHistory history) {
        this.area = area;
        column("Column", 0, Looks.FAINT).setText("mean");
        column("Column", 1, Looks.FAINT).setText("peak");
        top += ROW_HEIGHT - 2;
        chart("Frame, ms", history.frame, 1, List.of(new Graph.Band(history.frame, 0x56627DFF)), 10);

        List<Graph.Band> phases = List.of(
                new Graph.Band(history.tweens, Looks.GREEN),
                new Graph.Band(history.layout, Looks.VIOLET),
                new Graph.Band(history.culling, Looks.PINK),
                new Graph.Band(history.rebuild, Looks.AMBER),
                new Graph.Band(history.order, Looks.ACCENT));
        chart("Update, ms", history.update, 3, phases, 0.05f);
        List<String> names = List.of("Tweens and tickers", "Layout", "Culling", "Rebuild", "Order and masks");
        for (int i = 0; i < phases.size(); i++) {
            Node swatch = Looks.at(area, "Swatch", Looks.MARGIN, top + 5, 8, 8);
            Looks.box(swatch, BoxStyle.PLAIN.withCornerRadius(2), phases.get(i).color());
            row(names.get(i), 14, phases.get(i).series(), 3, 3);
        }
        top += 8;
        row("Meshes rebuilt", 0, history.meshes, 1, 0);
        row("Materials updated", 0, history.materials, 1, 0);
        row("Upload, KiB", 0, history.uploadedKibibytes, 2, 2);
        row("Capture, ms", 0, history.capture, 3, 3);
    }

    /** Shows a figure, or a dash for none. */
    static void show(Text text, float figure, int decimals) {
        if (Float.isFinite(figure)) {
            text.setNumber(figure, decimals);
        } else {
            text.setText("–");
        }
    }

    void refresh() {
        refreshers.forEach(Runnable::run);
    }

    /** Adds a graph under a bold line for its total. */
    private void chart(
            String name, FrameHistory.Series total, int decimals, List<Graph.Band> bands, float leastCeiling) {
        Text caption = row(name, 0, total, decimals, decimals);
        caption.setFormat(Looks.BOLD);
        caption.setColor(Looks.TEXT);
        Node plot = Looks.at(area, "Graph", Looks.MARGIN, top + 3, Looks.INNER_WIDTH, GRAPH_HEIGHT);
        Looks.box(plot, BoxStyle.PLAIN, Looks.WELL);
        Graph graph = Looks.fill(plot, "Bars", 0, 0).add(new Graph(total, bands, leastCeiling));
        Text ceiling = Looks.text(Looks.at(plot, "Ceiling", 4, 1, 60, 14), "", Looks.FONT.withSize(10), Looks.MUTED);
        ceiling.setEffects(TextEffects.NONE.withOutline(1.5f, Looks.WELL));
        refreshers.add(() -> {
            float figure = graph.refresh();
            show(ceiling, figure, figure < 1 ? 2 : figure < 10 ? 1 : 0);
        });
        top += GRAPH_HEIGHT + 11;
    }

    /** Adds a line of the table, and returns its caption. */
    private Text row(String name, float indent, FrameHistory.Series series, int meanDecimals, int peakDecimals) {
        float left = Looks.MARGIN + indent;
        Node caption = Looks.at(area, "Caption", left, top, MEAN_LEFT - left, ROW_HEIGHT);
        Text mean = column(name + " mean", 0, Looks.TEXT);
        Text peak = column(name + " peak", 1, Looks.MUTED);
        refreshers.add(() -> show(mean, series.mean(), meanDecimals));
        refreshers.add(() -> show(peak, series.peak(), peakDecimals));
        top += ROW_HEIGHT;
        return Looks.text(caption, name, Looks.SMALL, Looks.MUTED);
    }

    private Text column(String name, int index, int color) {
        Node cell = Looks.at(area, name, MEAN_LEFT + index * COLUMN_WIDTH, top, COLUMN_WIDTH, ROW_HEIGHT);
        return Looks.text(cell, "", Looks.SMALL_RIGHT, color);
    }
}

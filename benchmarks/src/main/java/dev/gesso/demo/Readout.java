package dev.gesso.demo;

import dev.gesso.graphic.Image;
import dev.gesso.scene.AnchorPreset;
import dev.gesso.scene.Node;
import dev.gesso.text.Text;
import dev.gesso.text.layout.TextAnchor;
import dev.gesso.text.layout.TextFormat;
import java.util.List;

/** A panel of figures in a corner of the screen. It is hidden until it is first shown, and then joins the picture's batch. */
final class Readout {
    private static final float WIDTH = 290;
    private static final float MARGIN = 16;
    private static final float TITLE_HEIGHT = 30;
    private static final int PANEL_COLOR = 0x0B0E22EB;
    private static final int NAME_COLOR = 0xA9B6D9FF;
    private static final TextFormat ROWS = TextFormat.DEFAULT.withWrap(false).withLineSpacing(1.25f);

    private final Node panel;
    private final Text names;
    private final Text values;

    Readout(Node screen, String title) {
        panel = screen.createChild("readout").snapTo(AnchorPreset.TOP_LEFT).setAnchoredPosition(MARGIN, -MARGIN);
        panel.add(new Image()).setColor(PANEL_COLOR);
        panel.setActive(false);
        column(ROWS.withBold(true).withSize(16), 0).setText(title);
        names = column(ROWS, TITLE_HEIGHT);
        names.setColor(NAME_COLOR);
        values = column(ROWS.withAlignment(TextAnchor.UPPER_RIGHT), TITLE_HEIGHT);
    }

    void show(List<FrameLog.Figure> figures) {
        names.setText(
                String.join("\n", figures.stream().map(FrameLog.Figure::name).toList()));
        values.setText(
                String.join("\n", figures.stream().map(FrameLog.Figure::value).toList()));
        panel.setActive(true).setSize(WIDTH, TITLE_HEIGHT + names.preferredHeight() + 2 * MARGIN);
    }

    private Text column(TextFormat format, float down) {
        return panel.createChild("column")
                .setAnchors(0, 0, 1, 1)
                .setOffsets(MARGIN, MARGIN, -MARGIN, -MARGIN - down)
                .add(new Text("", format));
    }
}

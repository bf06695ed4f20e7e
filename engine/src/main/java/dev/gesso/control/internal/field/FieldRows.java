package dev.gesso.control.internal.field;

import dev.gesso.control.internal.field.FieldLines.Line;
import dev.gesso.scene.AnchorPreset;
import dev.gesso.scene.Node;
import dev.gesso.text.Text;
import dev.gesso.text.layout.Carets;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The labels that draw the lines in view, one each. A line keeps its label while it scrolls, and rebuilds only if it changes. */
final class FieldRows {
    private final Node parent;
    private final FieldLines lines;
    private final List<Row> rows = new ArrayList<>(1);

    FieldRows(Node area, FieldLines lines) {
        parent = area.createChild("Lines").snapTo(AnchorPreset.STRETCH).setOffsets(0, 0, 0, 0);
        this.lines = lines;
    }

    /** Activates a label for each line in a range, and hides the others. Line n has label n modulo the number of labels. */
    void reserve(int first, int count) {
        while (rows.size() < count) {
            rows.add(parent.createChild("Line").snapTo(AnchorPreset.TOP_LEFT).add(new Row()));
        }
        for (int i = 0; i < rows.size(); i++) {
            rows.get((first + i) % rows.size()).node().setActive(i < count);
        }
    }

    /** Shows a line with its top at a height, and returns its width. */
    float show(int index, Line line, Appearance style, float shift, float top, float pixelsPerUnit) {
        Row row = rows.get(index % rows.size());
        Line old = row.line;
        if (old == null || !old.text().equals(line.text()) || !old.format().equals(line.format())) {
            Carets carets = lines.measure(line);
            row.line = line;
            row.ascent = -carets.baseline(0);
            row.node().setSize(carets.lineWidth(0), carets.caret(0).height());
            row.setText(line.text());
            row.setFormat(line.format());
        }
        row.setColor(style.text());
        row.setEffects(style.effects());
        float width = row.node().width();
        row.node()
                .setAnchoredPosition(lines.left(line, width) + shift, top + lines.labelTop(row.ascent, pixelsPerUnit));
        return width;
    }

    private static final class Row extends Text {
        @Nullable Line line;

        float ascent;

        Row() {
            setRaycastTarget(false);
        }
    }
}

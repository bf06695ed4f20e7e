package dev.gesso.benchmark.gesso;

import dev.gesso.benchmark.scenario.Cells;
import dev.gesso.benchmark.scenario.ImageKind;
import dev.gesso.benchmark.scenario.Inputs;
import dev.gesso.layout.Axis;
import dev.gesso.layout.HorizontalLayoutGroup;
import dev.gesso.layout.LayoutElement;
import dev.gesso.layout.VerticalLayoutGroup;
import dev.gesso.scene.AnchorPreset;
import dev.gesso.scene.Node;
import java.util.function.IntConsumer;

/** The {@link Cells}, in horizontal groups inside a vertical one. */
public final class CellField implements IntConsumer {
    private final Cells cells;
    private final LayoutElement[] elements;

    public CellField(Node screen, Inputs inputs) {
        Sprites sprites = new Sprites();
        cells = new Cells(inputs);
        elements = new LayoutElement[cells.count()];
        Node column = screen.createChild("column").snapTo(AnchorPreset.STRETCH);
        column.add(new VerticalLayoutGroup()).setChildForceExpand(true, false);
        Node row = column;
        for (int i = 0; i < elements.length; i++) {
            if (i % Cells.PER_ROW == 0) {
                row = column.createChild("row");
                row.add(new HorizontalLayoutGroup()).setChildForceExpand(false, false);
            }
            Node cell = row.createChild("cell");
            sprites.addGraphic(cell, ImageKind.SIMPLE, i);
            elements[i] = cell.add(new LayoutElement().setPreferredSize(cells.firstWidth(i), Cells.HEIGHT));
        }
    }

    @Override
    public void accept(int frame) {
        elements[cells.changed(frame)].setPreferredSize(Axis.HORIZONTAL, cells.newWidth(frame));
    }
}

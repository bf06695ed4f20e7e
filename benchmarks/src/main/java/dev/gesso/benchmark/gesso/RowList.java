package dev.gesso.benchmark.gesso;

import static dev.gesso.benchmark.scenario.BaseScene.IMAGE_SIZE;
import static dev.gesso.benchmark.scenario.BaseScene.LABEL_HEIGHT;
import static dev.gesso.benchmark.scenario.BaseScene.LABEL_WIDTH;

import dev.gesso.benchmark.scenario.Inputs;
import dev.gesso.benchmark.scenario.Rows;
import dev.gesso.control.ScrollRect;
import dev.gesso.control.ScrollView;
import dev.gesso.control.VirtualList;
import dev.gesso.graphic.Image;
import dev.gesso.scene.AnchorPreset;
import dev.gesso.scene.Node;
import dev.gesso.scene.RectMask2D;
import dev.gesso.text.Text;
import java.util.function.IntConsumer;

/** The {@link Rows}, in a {@link ScrollRect} or a {@link VirtualList}. */
public final class RowList {
    private final Rows rows;
    private final Sprites sprites = new Sprites();
    private final Node content;

    public RowList(Node screen, Inputs inputs) {
        rows = new Rows(inputs);
        Node viewport = GraphicField.createChild(screen, "list").setSizeDelta(Rows.VIEW_WIDTH, Rows.VIEW_HEIGHT);
        viewport.add(new RectMask2D());
        content = viewport.createChild("content").snapTo(AnchorPreset.TOP_LEFT);
    }

    /** Gives each item a row of its own. */
    public IntConsumer scrollReal() {
        content.setSizeDelta(Rows.VIEW_WIDTH, rows.height());
        for (int i = 0; i < rows.count(); i++) {
            createRow(content).accept(i);
            content.child(i).setAnchoredPosition(0, -i * Rows.HEIGHT);
        }
        ScrollRect view = new ScrollRect(content);
        view.setAxes(false, true);
        return scroller(view);
    }

    public IntConsumer scrollVirtual() {
        VirtualList view = new VirtualList(content, this::createRow);
        view.setRowHeight(Rows.HEIGHT);
        view.setItemCount(rows.count());
        return scroller(view);
    }

    private IntConsumer scroller(ScrollView view) {
        view.viewport().add(view);
        rows.scrollThrough(position -> {
            view.setPosition(position);
            view.ui().update(0);
        });
        return frame -> view.setPosition(rows.position(frame));
    }

    /** Adds a row, and returns what makes it show an item. */
    private IntConsumer createRow(Node parent) {
        Node row = parent.createChild("row").snapTo(AnchorPreset.TOP_LEFT).setSizeDelta(Rows.VIEW_WIDTH, Rows.HEIGHT);
        row.add(new Image(sprites.plain(0)));
        Image icon = GraphicField.createChild(row, "icon")
                .setSizeDelta(IMAGE_SIZE, IMAGE_SIZE)
                .setAnchoredPosition(Rows.ICON_X, Rows.ICON_Y)
                .add(new Image());
        Text label = GraphicField.createChild(row, "label")
                .setSizeDelta(LABEL_WIDTH, LABEL_HEIGHT)
                .setAnchoredPosition(Rows.LABEL_X, Rows.LABEL_Y)
                .add(new Text());
        return item -> {
            icon.setSprite(sprites.plain(item));
            label.setText(rows.name(item));
        };
    }
}

package dev.gesso.benchmark.gesso;

import static dev.gesso.benchmark.scenario.BaseScene.IMAGE_SIZE;
import static dev.gesso.benchmark.scenario.BaseScene.LABEL_HEIGHT;

import dev.gesso.benchmark.scenario.Inputs;
import dev.gesso.benchmark.scenario.Inventory;
import dev.gesso.graphic.Image;
import dev.gesso.layout.GridLayoutGroup;
import dev.gesso.scene.AnchorPreset;
import dev.gesso.scene.Node;
import dev.gesso.text.Text;
import java.util.function.IntConsumer;

/** The {@link Inventory}, in a {@link GridLayoutGroup}. */
public final class InventoryGrid implements IntConsumer {
    private final Sprites sprites = new Sprites();
    private final Inventory inventory;
    private final Node grid;

    public InventoryGrid(Node screen, Inputs inputs) {
        inventory = new Inventory(inputs);
        grid = screen.createChild("grid").snapTo(AnchorPreset.STRETCH);
        grid.add(new GridLayoutGroup()).setCellSize(Inventory.CELL, Inventory.CELL);
        for (int item = 0; item < inventory.items(); item++) {
            add(item);
        }
    }

    @Override
    public void accept(int frame) {
        grid.child(inventory.lost(frame)).destroy();
        add(inventory.items() + frame);
    }

    private void add(int item) {
        Node cell = grid.createChild("item");
        cell.add(new Image(sprites.plain(0)));
        GraphicField.createChild(cell, "icon")
                .setSizeDelta(IMAGE_SIZE, IMAGE_SIZE)
                .setAnchoredPosition(Inventory.ICON_OFFSET, Inventory.ICON_OFFSET)
                .add(new Image(sprites.plain(item)));
        GraphicField.createChild(cell, "count")
                .setSizeDelta(Inventory.CELL, LABEL_HEIGHT)
                .add(new Text())
                .setNumber(inventory.stack(item));
    }
}

package dev.gesso.benchmark.scene2d;

import static dev.gesso.benchmark.scenario.BaseScene.IMAGE_SIZE;
import static dev.gesso.benchmark.scenario.BaseScene.LABEL_HEIGHT;

import com.badlogic.gdx.scenes.scene2d.Group;
import com.badlogic.gdx.scenes.scene2d.ui.HorizontalGroup;
import com.badlogic.gdx.scenes.scene2d.ui.Image;
import com.badlogic.gdx.scenes.scene2d.ui.Label;
import com.badlogic.gdx.utils.Align;
import dev.gesso.benchmark.scenario.BaseScene;
import dev.gesso.benchmark.scenario.Inputs;
import dev.gesso.benchmark.scenario.Inventory;
import java.util.function.IntConsumer;

/** The {@link Inventory}, in a group that wraps. A table would have to be filled again to close a gap. */
public final class InventoryActors implements IntConsumer {
    private final Drawables drawables = new Drawables();
    private final Inventory inventory;
    private final HorizontalGroup grid;

    public InventoryActors(Group screen, Inputs inputs) {
        inventory = new Inventory(inputs);
        grid = ImageActors.addGroup(
                screen, new HorizontalGroup().wrap().align(Align.topLeft).rowLeft());
        grid.setSize(BaseScene.SCREEN_WIDTH, BaseScene.SCREEN_HEIGHT);
        grid.setRound(false);
        for (int item = 0; item < inventory.items(); item++) {
            add(item);
        }
    }

    @Override
    public void accept(int frame) {
        grid.removeActorAt(inventory.lost(frame), false);
        add(inventory.items() + frame);
    }

    private void add(int item) {
        Group cell = ImageActors.createGroup(grid);
        cell.setSize(Inventory.CELL, Inventory.CELL);
        Image frame = new Image(drawables.plain(0));
        frame.setSize(Inventory.CELL, Inventory.CELL);
        Image icon = new Image(drawables.plain(item));
        icon.setBounds(Inventory.ICON_OFFSET, Inventory.ICON_OFFSET, IMAGE_SIZE, IMAGE_SIZE);
        Label count = drawables.label();
        count.setSize(Inventory.CELL, LABEL_HEIGHT);
        count.setText(inventory.stack(item));
        cell.addActor(frame);
        cell.addActor(icon);
        cell.addActor(count);
    }
}

package dev.gesso.benchmark.scene2d;

import com.badlogic.gdx.scenes.scene2d.Group;
import com.badlogic.gdx.scenes.scene2d.ui.HorizontalGroup;
import com.badlogic.gdx.scenes.scene2d.ui.Image;
import com.badlogic.gdx.scenes.scene2d.ui.VerticalGroup;
import com.badlogic.gdx.scenes.scene2d.utils.Drawable;
import dev.gesso.benchmark.scenario.BaseScene;
import dev.gesso.benchmark.scenario.Cells;
import dev.gesso.benchmark.scenario.Inputs;
import java.util.function.IntConsumer;

/** The {@link Cells}, in horizontal groups inside a vertical one. Those lay out faster than tables do. */
public final class CellActors implements IntConsumer {
    /** An image with a preferred size of its own, which saves a container around each. */
    private static final class Cell extends Image {
        private float preferredWidth;

        Cell(Drawable drawable, float preferredWidth) {
            super(drawable);
            this.preferredWidth = preferredWidth;
        }

        @Override
        public float getPrefWidth() {
            return preferredWidth;
        }

        @Override
        public float getPrefHeight() {
            return Cells.HEIGHT;
        }
    }

    private final Cells cells;
    private final Cell[] images;

    public CellActors(Group screen, Inputs inputs) {
        Drawables drawables = new Drawables();
        cells = new Cells(inputs);
        images = new Cell[cells.count()];
        VerticalGroup column = ImageActors.addGroup(screen, new VerticalGroup().grow());
        column.setSize(BaseScene.SCREEN_WIDTH, BaseScene.SCREEN_HEIGHT);
        column.setRound(false);
        for (int first = 0; first < images.length; first += Cells.PER_ROW) {
            HorizontalGroup row = ImageActors.addGroup(column, new HorizontalGroup());
            row.setRound(false);
            for (int i = first; i < first + Cells.PER_ROW; i++) {
                images[i] = new Cell(drawables.plain(i), cells.firstWidth(i));
                row.addActor(images[i]);
            }
        }
    }

    @Override
    public void accept(int frame) {
        Cell cell = images[cells.changed(frame)];
        cell.preferredWidth = cells.newWidth(frame);
        cell.invalidateHierarchy();
    }
}

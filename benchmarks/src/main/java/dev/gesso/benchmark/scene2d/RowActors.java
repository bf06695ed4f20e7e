package dev.gesso.benchmark.scene2d;

import static dev.gesso.benchmark.scenario.BaseScene.IMAGE_SIZE;
import static dev.gesso.benchmark.scenario.BaseScene.LABEL_HEIGHT;
import static dev.gesso.benchmark.scenario.BaseScene.LABEL_WIDTH;

import com.badlogic.gdx.scenes.scene2d.Group;
import com.badlogic.gdx.scenes.scene2d.ui.Image;
import com.badlogic.gdx.scenes.scene2d.ui.Label;
import com.badlogic.gdx.scenes.scene2d.ui.ScrollPane;
import dev.gesso.benchmark.scenario.Inputs;
import dev.gesso.benchmark.scenario.Rows;
import java.util.Arrays;
import java.util.function.IntConsumer;

/** The {@link Rows}, in a {@link ScrollPane} that culls them, or recycled by hand, since scene2d has no virtual list. */
public final class RowActors {
    private final class Row extends Group {
        private final Image icon = new Image();
        private final Label label = drawables.label();
        private int item = -1;

        Row() {
            setSize(Rows.VIEW_WIDTH, Rows.HEIGHT);
            Image background = new Image(drawables.plain(0));
            background.setSize(Rows.VIEW_WIDTH, Rows.HEIGHT);
            icon.setBounds(Rows.ICON_X, Rows.ICON_Y, IMAGE_SIZE, IMAGE_SIZE);
            label.setBounds(Rows.LABEL_X, Rows.LABEL_Y, LABEL_WIDTH, LABEL_HEIGHT);
            addActor(background);
            addActor(icon);
            addActor(label);
        }

        void show(int newItem) {
            if (newItem != item) {
                item = newItem;
                setY((float) (rows.height() - (item + 1) * Rows.HEIGHT));
                icon.setDrawable(drawables.plain(item));
                label.setText(rows.name(item));
            }
        }
    }

    private final Group screen;
    private final Rows rows;
    private final Drawables drawables = new Drawables();

    public RowActors(Group screen, Inputs inputs) {
        this.screen = screen;
        rows = new Rows(inputs);
    }

    /** Gives each item a row of its own. */
    public IntConsumer scrollReal() {
        Group content = ImageActors.createGroup(screen);
        content.setSize(Rows.VIEW_WIDTH, (float) rows.height());
        for (int i = 0; i < rows.count(); i++) {
            ImageActors.addGroup(content, new Row()).show(i);
        }
        ScrollPane pane = new ScrollPane(content);
        pane.setScrollingDisabled(true, false);
        pane.setSize(Rows.VIEW_WIDTH, Rows.VIEW_HEIGHT);
        screen.addActor(pane);
        pane.validate();
        return scroller(position -> {
            pane.setScrollY((float) position);
            pane.updateVisualScroll();
        });
    }

    /** Item {@code i} always takes the same row, so only one that comes into view is set. */
    public IntConsumer scrollVirtual() {
        Group viewport = ImageActors.addGroup(screen, new ClippedGroup());
        viewport.setSize(Rows.VIEW_WIDTH, Rows.VIEW_HEIGHT);
        Group content = ImageActors.createGroup(viewport);
        Row[] pool = new Row[Rows.MAX_VISIBLE];
        Arrays.setAll(pool, i -> ImageActors.addGroup(content, new Row()));
        return scroller(position -> {
            content.setY((float) (position + Rows.VIEW_HEIGHT - rows.height()));
            int first = Math.min(position / Rows.HEIGHT, rows.count() - pool.length);
            for (int item = first; item < first + pool.length; item++) {
                pool[item % pool.length].show(item);
            }
        });
    }

    private IntConsumer scroller(IntConsumer setPosition) {
        rows.scrollThrough(position -> {
            setPosition.accept(position);
            screen.getStage().draw();
        });
        return frame -> setPosition.accept(rows.position(frame));
    }
}

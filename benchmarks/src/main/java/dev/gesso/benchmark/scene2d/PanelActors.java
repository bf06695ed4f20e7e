package dev.gesso.benchmark.scene2d;

import static dev.gesso.benchmark.scenario.BaseScene.GROUP_SIZE;
import static dev.gesso.benchmark.scenario.BaseScene.IMAGE_SIZE;
import static dev.gesso.benchmark.scenario.BaseScene.LABEL_HEIGHT;
import static dev.gesso.benchmark.scenario.BaseScene.LABEL_WIDTH;

import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.Group;
import com.badlogic.gdx.scenes.scene2d.Touchable;
import com.badlogic.gdx.scenes.scene2d.ui.Label;
import dev.gesso.benchmark.scenario.Inputs;
import dev.gesso.benchmark.scenario.Panels;
import java.util.function.IntConsumer;

/** The {@link Panels}. */
public final class PanelActors implements IntConsumer, Panels.Editor {
    private final Inputs inputs;
    private final Panels panels;
    private final Typist typist;
    private final Actor[] actors;

    public PanelActors(Group screen, Inputs inputs) {
        Drawables drawables = new Drawables();
        this.inputs = inputs;
        panels = new Panels(inputs);
        typist = new Typist(inputs.words());
        actors = new Actor[inputs.size()];
        Group panel = screen;
        for (int i = 0; i < actors.length; i++) {
            if (i % GROUP_SIZE == 0) {
                panel = ImageActors.addGroup(screen, new ClippedGroup());
                panel.setBounds(panels.panelX(i), panels.panelY(i), Panels.WIDTH, Panels.HEIGHT);
                panel.setTouchable(Touchable.childrenOnly);
            }
            if (Panels.isLabel(i)) {
                actors[i] = drawables.label();
                actors[i].setSize(LABEL_WIDTH, LABEL_HEIGHT);
                retype(i);
            } else {
                actors[i] = drawables.actor(Panels.imageKind(i), i);
                actors[i].setSize(IMAGE_SIZE, IMAGE_SIZE);
            }
            move(i, i);
            panel.addActor(actors[i]);
        }
    }

    @Override
    public void accept(int frame) {
        panels.change(frame, this);
    }

    @Override
    public void move(int index, int key) {
        actors[index].setPosition(panels.x(key), panels.y(key));
    }

    @Override
    public void fade(int index, int key) {
        actors[index].getColor().a = inputs.alpha(key);
    }

    @Override
    public void resize(int index, int key) {
        actors[index].setSize(inputs.width(key), inputs.height(key));
    }

    @Override
    public void retype(int index) {
        typist.retype((Label) actors[index]);
    }
}

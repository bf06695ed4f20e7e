package dev.gesso.benchmark.scene2d;

import static dev.gesso.benchmark.scenario.BaseScene.GROUP_SIZE;
import static dev.gesso.benchmark.scenario.BaseScene.IMAGE_SIZE;

import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.Group;
import dev.gesso.benchmark.scenario.Inputs;
import java.util.Arrays;
import java.util.function.IntFunction;

/** The base scene, and the ways in which it changes from one numbered frame to the next. */
final class ActorField {
    private final Inputs inputs;
    private final IntFunction<Actor> newActor;
    private final Group parent;
    private final Group[] groups;
    private final Actor[] actors;
    private final Palette palette;

    ActorField(Group screen, Inputs inputs, IntFunction<Actor> newActor) {
        this.inputs = inputs;
        this.newActor = newActor;
        parent = createGroup(screen);
        groups = new Group[(inputs.size() + GROUP_SIZE - 1) / GROUP_SIZE];
        actors = new Actor[inputs.size()];
        palette = new Palette(inputs);
        Arrays.setAll(groups, group -> createGroup(parent));
        for (int i = 0; i < actors.length; i++) {
            create(i, 0);
        }
    }

    void idle(int frame) {}

    void sparse(int frame) {
        for (int i : inputs.onePercent(frame)) {
            actors[i].setSize(inputs.width(i + frame), inputs.height(i + frame));
            actors[i].setColor(palette.color(i + frame));
        }
    }

    void rebuild(int frame) {
        for (int i = 0; i < actors.length; i++) {
            actors[i].setSize(inputs.width(i + frame), inputs.height(i + frame));
            actors[i].setColor(palette.color(i + frame));
        }
    }

    void move(int frame) {
        for (int i = 0; i < actors.length; i++) {
            actors[i].setPosition(inputs.x(i + frame), inputs.y(i + frame));
        }
    }

    void fade(int frame) {
        for (int i = 0; i < actors.length; i++) {
            actors[i].getColor().a = inputs.alpha(i + frame);
        }
    }

    void moveParent(int frame) {
        parent.setPosition(inputs.driftX(frame), inputs.driftY(frame));
        parent.getColor().a = inputs.alpha(frame);
    }

    void churn(int frame) {
        for (int i : inputs.onePercent(frame)) {
            actors[i].remove();
            create(i, frame);
        }
    }

    /** Every change at once. The loop is its own, so that warming up leaves the timed loops' profiles empty. */
    void medley(int frame) {
        for (int i = 0; i < actors.length; i++) {
            int key = i + frame;
            if (key % GROUP_SIZE == 0) {
                actors[i].remove();
                create(i, frame);
            }
            actors[i].setSize(inputs.width(key), inputs.height(key));
            actors[i].setPosition(inputs.x(key), inputs.y(key));
            actors[i].setColor(palette.color(key));
            actors[i].getColor().a = inputs.alpha(key);
        }
    }

    private void create(int i, int frame) {
        actors[i] = newActor.apply(i);
        actors[i].setBounds(inputs.x(i + frame), inputs.y(i + frame), IMAGE_SIZE, IMAGE_SIZE);
        groups[i / GROUP_SIZE].addActor(actors[i]);
    }

    static Group createGroup(Group parent) {
        return addGroup(parent, new Group());
    }

    /** A group that transforms would flush the batch. */
    static <T extends Group> T addGroup(Group parent, T group) {
        group.setTransform(false);
        parent.addActor(group);
        return group;
    }
}

package dev.gesso.benchmark.scene2d;

import static dev.gesso.benchmark.scenario.BaseScene.FRAME_SECONDS;
import static dev.gesso.benchmark.scenario.BaseScene.GROUP_SIZE;
import static dev.gesso.benchmark.scenario.BaseScene.IMAGE_SIZE;
import static dev.gesso.benchmark.scenario.BaseScene.TWEEN_SECONDS;

import com.badlogic.gdx.math.Interpolation;
import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.Group;
import com.badlogic.gdx.scenes.scene2d.actions.Actions;
import com.badlogic.gdx.scenes.scene2d.ui.Image;
import com.badlogic.gdx.utils.Align;
import dev.gesso.benchmark.scenario.ImageKind;
import dev.gesso.benchmark.scenario.Inputs;
import java.util.Arrays;
import java.util.function.IntConsumer;

/** The base scene. Each public method returns a way in which it changes from one numbered frame to the next. */
public final class ImageActors {
    private final Drawables drawables = new Drawables();
    private final Inputs inputs;
    private final Palette palette;
    private final ImageKind kind;
    private final Group parent;
    private final Group[] groups;
    private final Actor[] actors;

    public ImageActors(Group screen, Inputs inputs, ImageKind kind) {
        this.inputs = inputs;
        this.kind = kind;
        palette = new Palette(inputs);
        parent = createGroup(screen);
        groups = new Group[(inputs.size() + GROUP_SIZE - 1) / GROUP_SIZE];
        actors = new Actor[inputs.size()];
        Arrays.setAll(groups, group -> createGroup(parent));
        for (int i = 0; i < actors.length; i++) {
            create(i, 0);
        }
    }

    public IntConsumer idle() {
        return frame -> {};
    }

    public IntConsumer sparse() {
        return frame -> {
            for (int i : inputs.onePercent(frame)) {
                actors[i].setSize(inputs.width(i + frame), inputs.height(i + frame));
                actors[i].setColor(palette.color(i + frame));
            }
        };
    }

    public IntConsumer rebuild() {
        return frame -> {
            for (int i = 0; i < actors.length; i++) {
                actors[i].setSize(inputs.width(i + frame), inputs.height(i + frame));
                actors[i].setColor(palette.color(i + frame));
            }
        };
    }

    public IntConsumer move() {
        return frame -> {
            for (int i = 0; i < actors.length; i++) {
                actors[i].setPosition(inputs.x(i + frame), inputs.y(i + frame));
            }
        };
    }

    public IntConsumer fade() {
        return frame -> {
            for (int i = 0; i < actors.length; i++) {
                actors[i].getColor().a = inputs.alpha(i + frame);
            }
        };
    }

    public IntConsumer moveParent() {
        return frame -> {
            parent.setPosition(inputs.driftX(frame), inputs.driftY(frame));
            parent.getColor().a = inputs.alpha(frame);
        };
    }

    public IntConsumer blinkParent() {
        return frame -> parent.setVisible(frame % 2 != 0);
    }

    public IntConsumer churn() {
        return frame -> {
            for (int i : inputs.onePercent(frame)) {
                actors[i].remove();
                create(i, frame);
            }
        };
    }

    public IntConsumer reorder() {
        return frame -> {
            for (int i : inputs.onePercent(frame)) {
                actors[i].setZIndex(inputs.place(i + frame, groups[i / GROUP_SIZE].getChildren().size));
            }
        };
    }

    public IntConsumer spin() {
        centreOrigins();
        return frame -> {
            for (int i = 0; i < actors.length; i++) {
                actors[i].setRotation(inputs.radians(i + frame) * MathUtils.radiansToDegrees);
            }
        };
    }

    public IntConsumer scale() {
        centreOrigins();
        return frame -> {
            for (int i = 0; i < actors.length; i++) {
                actors[i].setScale(inputs.scale(i + frame));
            }
        };
    }

    public IntConsumer particles() {
        return frame -> {
            for (int i = 0; i < actors.length; i++) {
                int key = i + frame;
                float width = inputs.width(key);
                float height = inputs.height(key);
                actors[i].setBounds(inputs.x(key) - width / 2, inputs.y(key) - height / 2, width, height);
                actors[i].setOrigin(width / 2, height / 2);
                actors[i].setRotation(inputs.radians(key) * MathUtils.radiansToDegrees);
                actors[i].setColor(palette.color(key));
            }
        };
    }

    public IntConsumer retile() {
        return frame -> {
            for (int i = 0; i < actors.length; i++) {
                actors[i].setSize(inputs.tiledSide(i + frame), inputs.tiledSide(i + frame + 1));
            }
        };
    }

    public IntConsumer fill() {
        FilledActor[] filled = Arrays.copyOf(actors, actors.length, FilledActor[].class);
        return frame -> {
            for (int i = 0; i < filled.length; i++) {
                filled[i].amount = inputs.amount(i + frame);
            }
        };
    }

    public IntConsumer swapSprites() {
        Image[] images = Arrays.copyOf(actors, actors.length, Image[].class);
        return frame -> {
            for (int i = 0; i < images.length; i++) {
                images[i].setDrawable(drawables.plain(i + frame));
            }
        };
    }

    /** Actions need {@code act}, which no other scenario calls. */
    public IntConsumer tween() {
        for (int i = 0; i < actors.length; i++) {
            actors[i].addAction(Actions.forever(Actions.sequence(
                    Actions.moveTo(inputs.x(i + 1), inputs.y(i + 1), TWEEN_SECONDS, Interpolation.pow3Out),
                    Actions.moveTo(inputs.x(i), inputs.y(i), TWEEN_SECONDS, Interpolation.pow3In))));
        }
        return frame -> parent.act(FRAME_SECONDS);
    }

    private void centreOrigins() {
        for (Actor actor : actors) {
            actor.setOrigin(Align.center);
        }
    }

    private void create(int i, int frame) {
        actors[i] = drawables.actor(kind, i);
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

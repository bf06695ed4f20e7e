package dev.gesso.benchmark.scene2d;

import static dev.gesso.benchmark.scenario.BaseScene.GROUP_SIZE;
import static dev.gesso.benchmark.scenario.BaseScene.POPUP_FRAMES;

import com.badlogic.gdx.scenes.scene2d.Group;
import com.badlogic.gdx.scenes.scene2d.ui.Label;
import com.badlogic.gdx.utils.Align;
import com.badlogic.gdx.utils.CharArray;
import dev.gesso.benchmark.scenario.Inputs;
import dev.gesso.benchmark.scenario.Labels;
import java.util.Arrays;
import java.util.function.IntConsumer;

/** The {@link Labels}. Each public method returns a way in which they change from one numbered frame to the next. */
public final class LabelActors {
    private final Inputs inputs;
    private final Labels kind;
    private final Label[] labels;
    private final Typist typist;

    public LabelActors(Group screen, Inputs inputs, Labels kind) {
        this.inputs = inputs;
        this.kind = kind;
        labels = new Label[kind.count(inputs)];
        typist = new Typist(kind.strings(inputs, "[#FFD040]%s[]"));
        Drawables drawables = new Drawables();
        drawables.font().getData().markupEnabled = kind == Labels.STYLED;
        Group group = screen;
        for (int i = 0; i < labels.length; i++) {
            group = i % GROUP_SIZE == 0 ? ImageActors.createGroup(screen) : group;
            labels[i] = drawables.label();
            labels[i].setBounds(inputs.x(i), inputs.y(i), kind.width(), kind.height());
            labels[i].setWrap(kind.isParagraph());
            labels[i].setEllipsis(kind == Labels.ELLIPSIS);
            labels[i].setAlignment(kind == Labels.DAMAGE ? Align.center : Align.left);
            typist.retype(labels[i]);
            group.addActor(labels[i]);
        }
    }

    public IntConsumer retype() {
        return frame -> {
            for (Label label : labels) {
                typist.retype(label);
            }
        };
    }

    public IntConsumer count() {
        return frame -> {
            for (int i = 0; i < labels.length; i++) {
                labels[i].setText(inputs.score(i, frame));
            }
        };
    }

    public IntConsumer reveal() {
        char[][] lines = Arrays.stream(labels)
                .map(label -> label.getText().toString().toCharArray())
                .toArray(char[][]::new);
        CharArray shown = new CharArray();
        return frame -> {
            for (int i = 0; i < labels.length; i++) {
                shown.clear();
                labels[i].setText(shown.append(lines[i], 0, inputs.revealed(i, frame, lines[i].length)));
            }
        };
    }

    public IntConsumer recolor() {
        Palette palette = new Palette(inputs);
        return frame -> {
            for (int i = 0; i < labels.length; i++) {
                labels[i].setColor(palette.color(i + frame));
            }
        };
    }

    public IntConsumer rewrap() {
        return frame -> {
            for (int i = 0; i < labels.length; i++) {
                labels[i].setWidth(kind.width() * inputs.scale(i + frame));
            }
        };
    }

    public IntConsumer move() {
        return frame -> {
            for (int i = 0; i < labels.length; i++) {
                labels[i].setPosition(inputs.x(i + frame), inputs.y(i + frame));
            }
        };
    }

    public IntConsumer fade() {
        return frame -> {
            for (int i = 0; i < labels.length; i++) {
                labels[i].getColor().a = inputs.alpha(i + frame);
            }
        };
    }

    /** A label ignores its own scale, and a group that scaled it would flush the batch. */
    public IntConsumer scale() {
        return frame -> {
            for (int i = 0; i < labels.length; i++) {
                labels[i].setFontScale(inputs.scale(i + frame));
            }
        };
    }

    public IntConsumer popUp() {
        return move().andThen(fade()).andThen(frame -> {
            for (int i = frame % POPUP_FRAMES; i < labels.length; i += POPUP_FRAMES) {
                typist.retype(labels[i]);
            }
        });
    }
}

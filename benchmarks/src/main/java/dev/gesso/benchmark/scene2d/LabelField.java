package dev.gesso.benchmark.scene2d;

import static dev.gesso.benchmark.scenario.BaseScene.GROUP_SIZE;

import com.badlogic.gdx.scenes.scene2d.Group;
import com.badlogic.gdx.scenes.scene2d.ui.Label;
import dev.gesso.benchmark.scenario.Inputs;
import dev.gesso.benchmark.scenario.Labels;

/** Labels in the default font, placed as the base scene's images are. */
final class LabelField {
    private final Label[] labels;
    private final Palette palette;
    private final Typist typist;

    LabelField(Group screen, Inputs inputs, Labels spec, Drawables drawables) {
        labels = new Label[spec.count()];
        typist = new Typist(spec.strings());
        palette = new Palette(inputs);
        Group group = screen;
        for (int i = 0; i < labels.length; i++) {
            group = i % GROUP_SIZE == 0 ? ActorField.createGroup(screen) : group;
            labels[i] = drawables.label();
            labels[i].setBounds(inputs.x(i), inputs.y(i), spec.width(), spec.height());
            labels[i].setWrap(spec.wrapped());
            typist.retype(labels[i]);
            group.addActor(labels[i]);
        }
    }

    void recolor(int frame) {
        for (int i = 0; i < labels.length; i++) {
            labels[i].setColor(palette.color(i + frame));
        }
    }

    void retype(int frame) {
        for (Label label : labels) {
            typist.retype(label);
        }
    }
}

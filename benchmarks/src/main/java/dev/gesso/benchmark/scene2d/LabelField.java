package dev.gesso.benchmark.scene2d;

import static dev.gesso.benchmark.scenario.BaseScene.GROUP_SIZE;
import static dev.gesso.benchmark.scenario.BaseScene.LABEL_HEIGHT;
import static dev.gesso.benchmark.scenario.BaseScene.LABEL_WIDTH;

import com.badlogic.gdx.scenes.scene2d.Group;
import com.badlogic.gdx.scenes.scene2d.ui.Label;
import dev.gesso.benchmark.scenario.BaseScene;
import dev.gesso.benchmark.scenario.Inputs;

/** Labels in the default font, placed as the base scene's images are. */
final class LabelField {
    private final Label[] labels;
    private final Typist typist;

    LabelField(Group screen, Inputs inputs, Drawables drawables) {
        labels = new Label[BaseScene.labels(inputs.size())];
        typist = new Typist(inputs);
        Group group = screen;
        for (int i = 0; i < labels.length; i++) {
            group = i % GROUP_SIZE == 0 ? ActorField.createGroup(screen) : group;
            labels[i] = drawables.label();
            labels[i].setBounds(inputs.x(i), inputs.y(i), LABEL_WIDTH, LABEL_HEIGHT);
            group.addActor(labels[i]);
        }
    }

    void retype(int frame) {
        for (Label label : labels) {
            typist.retype(label);
        }
    }
}

package dev.gesso.benchmark.gesso;

import static dev.gesso.benchmark.scenario.BaseScene.GROUP_SIZE;

import dev.gesso.benchmark.scenario.Inputs;
import dev.gesso.benchmark.scenario.Labels;
import dev.gesso.scene.Node;
import dev.gesso.text.Text;

/** Labels in the default font and format, placed as the base scene's images are. */
final class LabelField {
    private final Text[] labels;
    private final Inputs inputs;
    private final Typist typist;

    LabelField(Node screen, Inputs inputs, Labels spec) {
        labels = new Text[spec.count()];
        typist = new Typist(spec.strings());
        this.inputs = inputs;
        Node group = screen;
        for (int i = 0; i < labels.length; i++) {
            group = i % GROUP_SIZE == 0 ? GraphicField.createChild(screen, "group") : group;
            labels[i] = GraphicField.createChild(group, "label")
                    .setSizeDelta(spec.width(), spec.height())
                    .setAnchoredPosition(inputs.x(i), inputs.y(i))
                    .add(new Text());
            typist.retype(labels[i]);
        }
    }

    void recolor(int frame) {
        for (int i = 0; i < labels.length; i++) {
            labels[i].setColor(inputs.color(i + frame));
        }
    }

    void retype(int frame) {
        for (Text label : labels) {
            typist.retype(label);
        }
    }
}

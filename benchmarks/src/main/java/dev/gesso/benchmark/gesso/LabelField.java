package dev.gesso.benchmark.gesso;

import static dev.gesso.benchmark.scenario.BaseScene.GROUP_SIZE;
import static dev.gesso.benchmark.scenario.BaseScene.LABEL_HEIGHT;
import static dev.gesso.benchmark.scenario.BaseScene.LABEL_WIDTH;

import dev.gesso.benchmark.scenario.BaseScene;
import dev.gesso.benchmark.scenario.Inputs;
import dev.gesso.scene.Node;
import dev.gesso.text.Text;

/** Labels in the default font and format, placed as the base scene's images are. */
final class LabelField {
    private final Text[] labels;
    private final Typist typist;

    LabelField(Node screen, Inputs inputs) {
        labels = new Text[BaseScene.labels(inputs.size())];
        typist = new Typist(inputs);
        Node group = screen;
        for (int i = 0; i < labels.length; i++) {
            group = i % GROUP_SIZE == 0 ? GraphicField.createChild(screen, "group") : group;
            labels[i] = GraphicField.createChild(group, "label")
                    .setSizeDelta(LABEL_WIDTH, LABEL_HEIGHT)
                    .setAnchoredPosition(inputs.x(i), inputs.y(i))
                    .add(new Text());
        }
    }

    void retype(int frame) {
        for (Text label : labels) {
            typist.retype(label);
        }
    }
}

package dev.gesso.benchmark.gesso;

import static dev.gesso.benchmark.scenario.BaseScene.GROUP_SIZE;
import static dev.gesso.benchmark.scenario.BaseScene.LABEL_HEIGHT;
import static dev.gesso.benchmark.scenario.BaseScene.LABEL_WIDTH;

import dev.gesso.benchmark.scenario.Inputs;
import dev.gesso.benchmark.scenario.Scenario;
import dev.gesso.benchmark.scenario.Words;
import dev.gesso.scene.Node;
import dev.gesso.text.Text;
import java.nio.CharBuffer;

/** Labels in the default font and format, placed as the base scene's images are. */
final class LabelField {
    private final Text[] labels;
    private final Words words;
    private final CharBuffer word;

    LabelField(Node screen, Inputs inputs) {
        labels = new Text[Scenario.TEXT.graphics(inputs.size())];
        words = inputs.words();
        word = CharBuffer.wrap(words.chars());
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
            label.setText(word.limit(words.next()));
        }
    }
}

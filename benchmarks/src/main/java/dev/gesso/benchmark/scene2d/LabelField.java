package dev.gesso.benchmark.scene2d;

import static dev.gesso.benchmark.scenario.BaseScene.GROUP_SIZE;
import static dev.gesso.benchmark.scenario.BaseScene.LABEL_HEIGHT;
import static dev.gesso.benchmark.scenario.BaseScene.LABEL_WIDTH;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.g2d.BitmapFont;
import com.badlogic.gdx.scenes.scene2d.Group;
import com.badlogic.gdx.scenes.scene2d.ui.Label;
import com.badlogic.gdx.utils.CharArray;
import dev.gesso.benchmark.scenario.Inputs;
import dev.gesso.benchmark.scenario.Scenario;
import dev.gesso.benchmark.scenario.Words;

/** Labels in the default font, which is one texture and has kerning pairs, placed as the base scene's images are. */
final class LabelField {
    private final Label[] labels;
    private final Words words;

    /** The kind of text that a label copies fastest. */
    private final CharArray word = new CharArray();

    LabelField(Group screen, Inputs inputs) {
        labels = new Label[Scenario.TEXT.graphics(inputs.size())];
        words = inputs.words();
        Label.LabelStyle style = new Label.LabelStyle(new BitmapFont(), Color.WHITE);
        Group group = screen;
        for (int i = 0; i < labels.length; i++) {
            group = i % GROUP_SIZE == 0 ? ActorField.createGroup(screen) : group;
            labels[i] = new Label("", style);
            labels[i].setBounds(inputs.x(i), inputs.y(i), LABEL_WIDTH, LABEL_HEIGHT);
            group.addActor(labels[i]);
        }
    }

    void retype(int frame) {
        for (Label label : labels) {
            word.clear();
            label.setText(word.append(words.chars(), 0, words.next()));
        }
    }
}

package dev.gesso.benchmark.scene2d;

import com.badlogic.gdx.scenes.scene2d.ui.Label;
import com.badlogic.gdx.utils.CharArray;
import dev.gesso.benchmark.scenario.Inputs;
import dev.gesso.benchmark.scenario.Words;

/** Gives labels the next of the {@link Words}, without making a string. */
final class Typist {
    private final Words words;

    /** The kind of text that a label copies fastest. */
    private final CharArray word = new CharArray();

    Typist(Inputs inputs) {
        words = inputs.words();
    }

    void retype(Label label) {
        word.clear();
        label.setText(word.append(words.chars(), 0, words.next()));
    }
}

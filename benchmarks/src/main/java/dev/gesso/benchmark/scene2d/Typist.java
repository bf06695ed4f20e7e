package dev.gesso.benchmark.scene2d;

import com.badlogic.gdx.scenes.scene2d.ui.Label;
import com.badlogic.gdx.utils.CharArray;
import dev.gesso.benchmark.scenario.Strings;

/** Gives labels the next of some {@link Strings}, without making a string. */
final class Typist {
    private final Strings strings;

    /** The kind of text that a label copies fastest. */
    private final CharArray text = new CharArray();

    Typist(Strings strings) {
        this.strings = strings;
    }

    void retype(Label label) {
        text.clear();
        label.setText(text.append(strings.chars(), 0, strings.next()));
    }
}

package dev.gesso.benchmark.gesso;

import dev.gesso.benchmark.scenario.Inputs;
import dev.gesso.benchmark.scenario.Words;
import dev.gesso.text.Text;
import java.nio.CharBuffer;

/** Gives labels the next of the {@link Words}, without making a string. */
final class Typist {
    private final Words words;
    private final CharBuffer word;

    Typist(Inputs inputs) {
        words = inputs.words();
        word = CharBuffer.wrap(words.chars());
    }

    void retype(Text label) {
        label.setText(word.limit(words.next()));
    }
}

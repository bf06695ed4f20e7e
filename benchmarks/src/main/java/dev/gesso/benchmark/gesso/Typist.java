package dev.gesso.benchmark.gesso;

import dev.gesso.benchmark.scenario.Strings;
import dev.gesso.text.Text;
import java.nio.CharBuffer;

/** Gives labels the next of some {@link Strings}, without making a string. */
final class Typist {
    private final Strings strings;
    private final CharBuffer text;

    Typist(Strings strings) {
        this.strings = strings;
        text = CharBuffer.wrap(strings.chars());
    }

    void retype(Text label) {
        label.setText(text.limit(strings.next()));
    }
}

package dev.gesso.benchmark.gesso;

import dev.gesso.benchmark.scenario.Strings;
import dev.gesso.text.Text;
import java.nio.CharBuffer;

/** Gives labels the next of some {@link Strings}, without making a string. */
final class Typist {
    private final Strings strings;
    private final CharBuffer text;
    private final boolean markup;

    Typist(Strings strings, boolean markup) {
        this.markup = markup;
        this.strings = strings;
        text = CharBuffer.wrap(strings.chars());
    }

    void retype(Text label) {
        text.limit(strings.next());
        if (markup) {
            label.setMarkup(text);
        } else {
            label.setText(text);
        }
    }
}

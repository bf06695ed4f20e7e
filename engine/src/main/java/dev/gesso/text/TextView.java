package dev.gesso.text;

import dev.gesso.text.layout.ShapedText;

/** A label's characters, for reading only. It follows their changes. */
final class TextView implements CharSequence {
    private final ShapedText text;

    TextView(ShapedText text) {
        this.text = text;
    }

    @Override
    public int length() {
        return text.length();
    }

    @Override
    public char charAt(int index) {
        return text.charAt(index);
    }

    @Override
    public CharSequence subSequence(int start, int end) {
        return toString().substring(start, end);
    }

    @Override
    public String toString() {
        return text.toString();
    }
}

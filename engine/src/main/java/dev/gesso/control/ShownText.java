package dev.gesso.control;

/**
 * A field's text as the player sees it: masked if it is secret, and with any composition in place of the selection.
 *
 * @param start where the selection, or else the composition, starts
 * @param composing whether the range is a composition
 */
record ShownText(String text, int start, int end, int caret, boolean composing) {
    static final ShownText EMPTY = new ShownText("", 0, 0, 0, false);

    static ShownText of(TextEditor editor, String composition, int compositionCaret, char mask) {
        ShownText plain = new ShownText(editor.text(), editor.start(), editor.end(), editor.caret(), false);
        if (!composition.isEmpty()) {
            int start = editor.start();
            String text = plain.text.substring(0, start) + composition + plain.text.substring(editor.end());
            plain = new ShownText(text, start, start + composition.length(), start + compositionCaret, true);
        }
        if (!editor.isSecret()) {
            return plain;
        }
        return new ShownText(
                String.valueOf(mask).repeat(editor.boundaries.count(plain.text, plain.text.length())),
                editor.boundaries.count(plain.text, plain.start),
                editor.boundaries.count(plain.text, plain.end),
                editor.boundaries.count(plain.text, plain.caret),
                plain.composing);
    }

    /** Takes an index of the shown text to the editor's, while nothing is being composed. */
    static int toEditor(TextEditor editor, int index) {
        return editor.isSecret() ? editor.boundaries.skip(editor.text(), index) : index;
    }
}

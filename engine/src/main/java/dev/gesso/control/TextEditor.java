package dev.gesso.control;

import dev.gesso.control.EditHistory.Edit;
import dev.gesso.control.InputRules.Verdict;
import dev.gesso.text.layout.Boundaries;
import org.jspecify.annotations.Nullable;

/**
 * The model of a field: a text, a selection and their history. It knows nothing of the scene. The selection runs from the anchor
 * to the caret, which are UTF-16 indices and always lie between graphemes.
 */
final class TextEditor {
    /** Edits of one kind in a row are undone together, except for {@link #OTHER}. */
    private enum Kind {
        TYPING,
        ERASING_BACK,
        ERASING_AHEAD,
        OTHER
    }

    /** How many characters before the caret decide whether typing starts a word. */
    private static final int WORD_CONTEXT = 64;

    final Boundaries boundaries = new Boundaries();

    private final EditHistory history = new EditHistory();
    private InputRules rules = InputRules.DEFAULT;
    private String text = "";
    private int anchor;
    private int caret;
    private Kind lastKind = Kind.OTHER;

    String text() {
        return text;
    }

    InputRules rules() {
        return rules;
    }

    boolean isSecret() {
        return rules.contentType().isSecret();
    }

    int anchor() {
        return anchor;
    }

    int caret() {
        return caret;
    }

    int start() {
        return Math.min(anchor, caret);
    }

    int end() {
        return Math.max(anchor, caret);
    }

    boolean hasSelection() {
        return anchor != caret;
    }

    /** Returns what a copy takes, which of a secret is nothing. */
    String copy() {
        return isSecret() ? "" : text.substring(start(), end());
    }

    /**
     * Starts afresh with as much of a text as some rules allow. A new text puts the caret at its end.
     *
     * @return false, with nothing changed, if the text is too long for them
     */
    boolean reset(String newText, InputRules newRules) {
        Verdict verdict = newRules.judge("", newText, "", boundaries);
        if (verdict.refusal() == Refusal.TOO_LONG) {
            return false;
        }
        boolean differs = !verdict.accepted().equals(text);
        // Undo must not bring back what the rules now forbid, nor an earlier password into the open.
        if (differs || !newRules.equals(rules)) {
            history.clear();
        }
        rules = newRules;
        if (differs) {
            text = verdict.accepted();
            select(text.length(), text.length());
        }
        return true;
    }

    void select(int newAnchor, int newCaret) {
        anchor = boundaries.floor(text, newAnchor);
        caret = boundaries.floor(text, newCaret);
        lastKind = Kind.OTHER;
    }

    void selectAll() {
        select(0, text.length());
    }

    /** Returns where a step from the caret leads. A secret is one word. */
    int step(boolean forwards, boolean byWord) {
        if (!byWord) {
            return forwards ? boundaries.next(text, caret) : boundaries.previous(text, caret);
        }
        if (isSecret()) {
            return forwards ? text.length() : 0;
        }
        return forwards ? boundaries.nextWord(text, caret) : boundaries.previousWord(text, caret);
    }

    /** Selects the words that two characters are in, and all between. A secret is one word. */
    void selectWords(int from, int to) {
        if (isSecret() || text.isEmpty()) {
            selectAll();
            return;
        }
        int last = text.length() - 1;
        int start = boundaries.wordStart(text, Math.min(Math.min(from, to), last));
        int end = boundaries.wordEnd(text, Math.min(Math.max(from, to), last));
        selectTowards(start, boundaries.ceiling(text, end), to >= from);
    }

    /** Selects from the line break before two indices to the one after them. */
    void selectLines(int from, int to) {
        int end = text.indexOf('\n', Math.max(from, to));
        selectTowards(text.lastIndexOf('\n', Math.min(from, to) - 1) + 1, end < 0 ? text.length() : end, to >= from);
    }

    @Nullable
    Refusal type(String input) {
        return insert(input, Kind.TYPING);
    }

    @Nullable
    Refusal paste(String input) {
        return insert(input, Kind.OTHER);
    }

    /** Goes back to an earlier text that met the same rules, as a step that can be undone. */
    void revertTo(String earlier) {
        if (!earlier.equals(text)) {
            replace(0, text.length(), earlier, Kind.OTHER);
        }
    }

    /** Erases the selection, or without one the text from the caret to an index. */
    void eraseTo(int index) {
        if (hasSelection()) {
            replace(start(), end(), "", Kind.OTHER);
        } else {
            int other = boundaries.floor(text, index);
            Kind kind = other < caret ? Kind.ERASING_BACK : Kind.ERASING_AHEAD;
            replace(Math.min(caret, other), Math.max(caret, other), "", kind);
        }
    }

    void undo() {
        history.undo(edit -> {
            splice(edit.start(), edit.inserted().length(), edit.removed());
            select(edit.anchor(), edit.caret());
        });
    }

    void redo() {
        history.redo(edit -> {
            apply(edit);
            lastKind = Kind.OTHER;
        });
    }

    /** Input that is refused whole leaves the selected text where it is. */
    private @Nullable Refusal insert(String input, Kind kind) {
        Verdict verdict = rules.judge(text.substring(0, start()), input, text.substring(end()), boundaries);
        if (!verdict.accepted().isEmpty()) {
            replace(start(), end(), verdict.accepted(), kind);
        }
        return verdict.refusal();
    }

    private void replace(int start, int end, String inserted, Kind kind) {
        if (start == end && inserted.isEmpty()) {
            return;
        }
        boolean continues =
                kind == lastKind && kind != Kind.OTHER && !(kind == Kind.TYPING && startsWord(start, inserted));
        Edit edit = new Edit(start, text.substring(start, end), inserted, anchor, caret, continues);
        history.add(edit);
        apply(edit);
        lastKind = kind;
    }

    /** What follows the caret was not typed in this run, and has no say. */
    private boolean startsWord(int index, String typed) {
        String before = text.substring(Math.max(0, index - WORD_CONTEXT), index);
        return !isSecret() && boundaries.startsWord(before + typed, before.length());
    }

    /** An edit can join the graphemes on either side of the caret, which then leaves the joined one in the way it was going. */
    private void apply(Edit edit) {
        splice(edit.start(), edit.removed().length(), edit.inserted());
        int end = edit.start() + edit.inserted().length();
        caret = edit.inserted().isEmpty() ? boundaries.floor(text, end) : boundaries.ceiling(text, end);
        anchor = caret;
    }

    private void splice(int start, int length, String inserted) {
        text = text.substring(0, start) + inserted + text.substring(start + length);
    }

    private void selectTowards(int start, int end, boolean forwards) {
        select(forwards ? start : end, forwards ? end : start);
    }
}

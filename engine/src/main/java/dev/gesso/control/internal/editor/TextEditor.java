package dev.gesso.control.internal.editor;

import dev.gesso.control.internal.editor.EditHistory.Edit;
import dev.gesso.control.internal.editor.InputRules.Verdict;
import dev.gesso.control.internal.editor.InputRules.Violation;
import dev.gesso.text.layout.Boundaries;
import org.jspecify.annotations.Nullable;

/**
 * The model of a field: a text, a selection, their history, and what an input method is composing. The selection runs from the
 * anchor to the caret, which are UTF-16 indices and always lie between graphemes.
 */
public final class TextEditor {
    /** Edits of one kind in a row are undone together, except for {@link #OTHER}. */
    private enum Kind {
        TYPING,
        ERASING_BACK,
        ERASING_AHEAD,
        OTHER
    }

    /** How many characters before the caret decide whether typing starts a word. */
    private static final int WORD_CONTEXT = 64;

    private static final int MAX_COMPOSITION = 1024;

    /** What shows for each grapheme of a secret. */
    public char mask = '*';

    private final Boundaries boundaries = new Boundaries();
    private final EditHistory history = new EditHistory();
    private InputRules rules = new InputRules(false, false, false, null, 0);
    private String text = "";
    private int anchor;
    private int caret;

    // Kept so that a redraw with no edit makes no garbage.
    private ShownText lastShown = ShownText.EMPTY;
    private String lastMasks = "";

    private Kind lastKind = Kind.OTHER;
    private String composition = "";
    private int compositionCaret;

    public String text() {
        return text;
    }

    public InputRules rules() {
        return rules;
    }

    public int anchor() {
        return anchor;
    }

    public int caret() {
        return caret;
    }

    public int start() {
        return Math.min(anchor, caret);
    }

    public int end() {
        return Math.max(anchor, caret);
    }

    public boolean hasSelection() {
        return anchor != caret;
    }

    public boolean isComposing() {
        return !composition.isEmpty();
    }

    /** Sets what an input method is composing, with the caret's index in it. An empty string ends the composition. */
    public void compose(String unfinished, int caretInIt) {
        composition = rules.clean(unfinished.substring(0, Math.min(unfinished.length(), MAX_COMPOSITION)));
        compositionCaret = Math.min(caretInIt, composition.length());
    }

    public ShownText shown() {
        boolean composing = isComposing();
        String shown = composing ? text.substring(0, start()) + composition + text.substring(end()) : text;
        String visible = rules.secret() ? masks(shownIndex(shown, shown.length())) : shown;
        int start = shownIndex(shown, start());
        int end = shownIndex(shown, composing ? start() + composition.length() : end());
        int shownCaret = shownIndex(shown, composing ? start() + compositionCaret : caret);
        if (!lastShown.is(visible, start, end, shownCaret, composing)) {
            lastShown = new ShownText(visible, start, end, shownCaret, composing);
        }
        return lastShown;
    }

    private String masks(int count) {
        if (lastMasks.length() != count || (count > 0 && lastMasks.charAt(0) != mask)) {
            lastMasks = String.valueOf(mask).repeat(count);
        }
        return lastMasks;
    }

    /** Converts an index in the {@link #shown} text to one in the real text, while nothing is being composed. */
    public int textIndex(int shownIndex) {
        assert !isComposing() : "The shown text holds a composition, which the real one lacks";
        return rules.secret() ? boundaries.skip(text, shownIndex) : shownIndex;
    }

    /** Returns the selected text for the clipboard, which is empty for a secret. */
    public String copy() {
        return rules.secret() ? "" : text.substring(start(), end());
    }

    /**
     * Sets the rules, and as much of a text as they allow. If that changes the text, the caret goes to its end.
     *
     * @return false, with nothing changed, if the text is too long for the rules
     */
    public boolean reset(String newText, InputRules newRules) {
        Verdict verdict = newRules.judge("", newText, "", boundaries);
        if (verdict.violation() == Violation.MAX_LENGTH) {
            return false;
        }
        boolean differs = !verdict.accepted().equals(text);
        // Undo must not bring back what the rules now forbid, nor reveal an earlier password.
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

    public void select(int newAnchor, int newCaret) {
        anchor = boundaries.floor(text, newAnchor);
        caret = boundaries.floor(text, newCaret);
        lastKind = Kind.OTHER;
    }

    public void selectAll() {
        select(0, text.length());
    }

    /** Returns the index that is one grapheme or word away from the caret. A secret is one word. */
    public int step(boolean forwards, boolean byWord) {
        if (!byWord) {
            return forwards ? boundaries.next(text, caret) : boundaries.previous(text, caret);
        }
        if (rules.secret()) {
            return forwards ? text.length() : 0;
        }
        return forwards ? boundaries.nextWord(text, caret) : boundaries.previousWord(text, caret);
    }

    /** Selects the words that two characters are in, and all between. A secret is one word. */
    public void selectWords(int from, int to) {
        if (rules.secret() || text.isEmpty()) {
            selectAll();
            return;
        }
        int last = text.length() - 1;
        int start = boundaries.wordStart(text, Math.min(Math.min(from, to), last));
        int end = boundaries.wordEnd(text, Math.min(Math.max(from, to), last));
        selectTowards(start, boundaries.ceiling(text, end), to >= from);
    }

    /** Selects from the line break before two indices to the one after them. */
    public void selectLines(int from, int to) {
        int end = text.indexOf('\n', Math.max(from, to));
        selectTowards(text.lastIndexOf('\n', Math.min(from, to) - 1) + 1, end < 0 ? text.length() : end, to >= from);
    }

    /** Replaces the selection, and returns the rule that kept any input out. Typing is undone a word at a time. */
    public @Nullable Violation type(String input) {
        return insert(input, Kind.TYPING);
    }

    /** Does as {@link #type}, in one step of the undo history. */
    public @Nullable Violation paste(String input) {
        return insert(input, Kind.OTHER);
    }

    /** Goes back to an earlier text that met the same rules, as a step that can be undone. */
    public void revertTo(String earlier) {
        if (!earlier.equals(text)) {
            replace(0, text.length(), earlier, Kind.OTHER);
        }
    }

    /** Erases the selection, or without one the text from the caret to an index. */
    public void eraseTo(int index) {
        if (hasSelection()) {
            replace(start(), end(), "", Kind.OTHER);
        } else {
            int other = boundaries.floor(text, index);
            Kind kind = other < caret ? Kind.ERASING_BACK : Kind.ERASING_AHEAD;
            replace(Math.min(caret, other), Math.max(caret, other), "", kind);
        }
    }

    public void undo() {
        history.undo(edit -> {
            splice(edit.start(), edit.inserted().length(), edit.removed());
            select(edit.anchor(), edit.caret());
        });
    }

    public void redo() {
        history.redo(edit -> {
            apply(edit);
            lastKind = Kind.OTHER;
        });
    }

    /** Input that is refused whole leaves the selected text where it is. */
    private @Nullable Violation insert(String input, Kind kind) {
        Verdict verdict = rules.judge(text.substring(0, start()), input, text.substring(end()), boundaries);
        if (!verdict.accepted().isEmpty()) {
            replace(start(), end(), verdict.accepted(), kind);
        }
        return verdict.violation();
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

    /** Returns whether typed text starts a word, and so a new undo step. The text after the caret is ignored. */
    private boolean startsWord(int index, String typed) {
        String before = text.substring(Math.max(0, index - WORD_CONTEXT), index);
        return !rules.secret() && boundaries.startsWord(before + typed, before.length());
    }

    /** A caret that is left inside a grapheme goes to its end after an insertion, and to its start after an erasure. */
    private void apply(Edit edit) {
        splice(edit.start(), edit.removed().length(), edit.inserted());
        int end = edit.start() + edit.inserted().length();
        caret = edit.inserted().isEmpty() ? boundaries.floor(text, end) : boundaries.ceiling(text, end);
        anchor = caret;
    }

    private void splice(int start, int length, String inserted) {
        text = text.substring(0, start) + inserted + text.substring(start + length);
    }

    /** A mask has one character for each grapheme. */
    private int shownIndex(String unmasked, int index) {
        return rules.secret() ? boundaries.count(unmasked, index) : index;
    }

    private void selectTowards(int start, int end, boolean forwards) {
        select(forwards ? start : end, forwards ? end : start);
    }
}

package dev.gesso.control.internal.editor;

import java.util.ArrayDeque;
import java.util.function.Consumer;

/** The edits of a text that can be undone and redone. It keeps what changed, not copies of the text, and forgets the oldest. */
final class EditHistory {
    static final int MAX_EDITS = 10_000;
    static final int MAX_CHARACTERS = 4 * InputRules.MAX_LENGTH;

    /**
     * One replacement, with the selection before it.
     *
     * @param continues whether it is undone together with the one before, as the letters of a word are
     */
    record Edit(int start, String removed, String inserted, int anchor, int caret, boolean continues) {
        int size() {
            return removed.length() + inserted.length();
        }
    }

    private final ArrayDeque<Edit> done = new ArrayDeque<>(0);
    private final ArrayDeque<Edit> undone = new ArrayDeque<>(0);
    private int characters;

    void add(Edit edit) {
        while (!undone.isEmpty()) {
            characters -= undone.pop().size();
        }
        done.push(edit);
        characters += edit.size();
        while (done.size() > MAX_EDITS || characters > MAX_CHARACTERS) {
            characters -= done.removeLast().size();
        }
    }

    /** Undoes the latest step, by passing each of its edits to a callback, newest first. */
    void undo(Consumer<Edit> revert) {
        for (boolean more = true; more && !done.isEmpty(); ) {
            Edit edit = done.pop();
            undone.push(edit);
            revert.accept(edit);
            more = edit.continues;
        }
    }

    /** Redoes the step that was last undone, by passing each of its edits to a callback, oldest first. */
    void redo(Consumer<Edit> apply) {
        for (boolean first = true; !undone.isEmpty() && (first || undone.element().continues); first = false) {
            Edit edit = undone.pop();
            done.push(edit);
            apply.accept(edit);
        }
    }

    void clear() {
        done.clear();
        undone.clear();
        characters = 0;
    }
}

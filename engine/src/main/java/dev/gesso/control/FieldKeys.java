package dev.gesso.control;

import dev.gesso.event.Clipboard;
import dev.gesso.event.EventSystem;
import dev.gesso.event.Key;
import dev.gesso.event.KeyEvent;

/** What the keys do in a field that is being edited. The bindings of Windows, Linux and macOS all work everywhere. */
final class FieldKeys {
    private final InputField field;
    private final TextEditor editor;

    // A run of moves up and down aims for the x where it began, for as long as the caret is where the last one left it.
    private float goalX;
    private int goalCaret = -1;

    FieldKeys(InputField field) {
        this.field = field;
        editor = field.editor;
    }

    void forgetColumn() {
        goalCaret = -1;
    }

    /** Returns whether the key is the field's. */
    boolean press(KeyEvent event) {
        Key key = event.key();
        boolean shift = event.has(KeyEvent.SHIFT);
        if (key.typesText()) {
            return !event.isShortcut() || shortcut(key, shift);
        }
        switch (key) {
            case LEFT, RIGHT -> sideways(event);
            case UP, DOWN, PAGE_UP, PAGE_DOWN -> {
                return vertically(event);
            }
            case HOME, END -> moveTo(end(key == Key.END, event.has(KeyEvent.CONTROL | KeyEvent.SUPER)), event);
            case BACKSPACE -> erase(false, event);
            case DELETE -> {
                if (event.modifiers() == KeyEvent.SHIFT && editor.hasSelection()) {
                    cut();
                } else {
                    erase(true, event);
                }
            }
            case INSERT -> {
                if (shift) {
                    paste();
                } else if (event.isShortcut()) {
                    copy();
                }
            }
            case ENTER -> {
                return enter(event);
            }
            case ESCAPE -> field.cancelEditing();
            default -> {
                // Shift and dead keys are part of typing. Tab and the function keys are not.
                return key == Key.OTHER;
            }
        }
        return true;
    }

    private boolean shortcut(Key key, boolean shift) {
        switch (key) {
            case A -> field.selectAll();
            case C -> copy();
            case X -> cut();
            case V -> paste();
            case Z -> field.edit(shift ? editor::redo : editor::undo);
            case Y -> field.edit(editor::redo);
            default -> {
                return false;
            }
        }
        return true;
    }

    /** Alt+Enter is the game's, which often goes full screen by it. A held Enter submits once. */
    private boolean enter(KeyEvent event) {
        if (event.has(KeyEvent.ALT)) {
            return false;
        }
        boolean breaksLine =
                field.lineType() == LineType.MULTI_LINE_NEWLINE ? !event.isShortcut() : event.has(KeyEvent.SHIFT);
        if (breaksLine && editor.rules().isMultiLine()) {
            field.onText("\n");
        } else if (!event.repeat()) {
            field.submit();
        }
        return true;
    }

    /** The arrows step through the text in its own order, and the paragraph's direction says which of them goes forwards. */
    private void sideways(KeyEvent event) {
        boolean forwards = (event.key() == Key.RIGHT) != field.view().viewport().isCaretRightToLeft();
        if (editor.hasSelection() && event.modifiers() == 0) {
            moveTo(forwards ? editor.end() : editor.start(), event);
        } else {
            moveTo(reach(forwards, event), event);
        }
    }

    /** In a single line these keys are left to a chat's history, or to navigation. */
    private boolean vertically(KeyEvent event) {
        if (!editor.rules().isMultiLine()) {
            return false;
        }
        FieldViewport viewport = field.view().viewport();
        boolean pages = event.key() == Key.PAGE_UP || event.key() == Key.PAGE_DOWN;
        int sign = event.key() == Key.UP || event.key() == Key.PAGE_UP ? -1 : 1;
        int step = sign * (pages ? viewport.linesPerPage() : 1);
        int line = viewport.caretLine() + step;
        float x = editor.caret() == goalCaret ? goalX : viewport.caretX();
        if (pages) {
            field.view().slide(0, (double) step * viewport.lines.pitch());
        }
        if (event.has(KeyEvent.SUPER) || line < 0 || line >= viewport.lines.wrapped.count()) {
            moveTo(sign < 0 ? 0 : editor.text().length(), event);
        } else {
            moveTo(field.view().viewport().aimAt(line, x), event);
        }
        goalX = x;
        goalCaret = editor.caret();
        return true;
    }

    private void erase(boolean forwards, KeyEvent event) {
        field.edit(() -> editor.eraseTo(reach(forwards, event)));
    }

    /** Command reaches the end of the line, and Control or Option a word. */
    private int reach(boolean forwards, KeyEvent event) {
        return event.has(KeyEvent.SUPER)
                ? end(forwards, false)
                : editor.step(forwards, event.has(KeyEvent.CONTROL | KeyEvent.ALT));
    }

    /** Returns an end of the whole text, or else of the caret's line as it is wrapped. */
    private int end(boolean forwards, boolean ofText) {
        if (ofText || !editor.rules().isMultiLine()) {
            return forwards ? editor.text().length() : 0;
        }
        return field.view().viewport().aimAtLineEnd(forwards);
    }

    private void moveTo(int index, KeyEvent event) {
        field.setSelection(event.has(KeyEvent.SHIFT) ? editor.anchor() : index, index);
    }

    private void copy() {
        if (editor.hasSelection()) {
            clipboard().setText(editor.copy());
        }
    }

    private void cut() {
        copy();
        field.edit(() -> editor.eraseTo(editor.caret()));
    }

    private void paste() {
        field.insert(clipboard().text());
    }

    private Clipboard clipboard() {
        return EventSystem.of(field.ui()).clipboard();
    }
}

package dev.gesso.control.internal.field;

import dev.gesso.control.internal.editor.TextEditor;
import dev.gesso.event.Key;
import dev.gesso.event.KeyEvent;

/** What the keys do in a field that is being edited. The bindings of Windows, Linux and macOS all work everywhere. */
final class FieldKeys {
    private final EditSession session;
    private final TextEditor editor;

    /** The x that repeated moves up and down keep to, or NaN after any other change. */
    private float goalX = Float.NaN;

    FieldKeys(EditSession session) {
        this.session = session;
        editor = session.editor;
    }

    void forgetColumn() {
        goalX = Float.NaN;
    }

    /** Returns whether the field used the key. */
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
            case ESCAPE -> session.cancel();
            default -> {
                // Shift and dead keys are part of typing. Tab and the function keys are not.
                return key == Key.OTHER;
            }
        }
        return true;
    }

    private boolean shortcut(Key key, boolean shift) {
        switch (key) {
            case A -> session.selectAll();
            case C -> copy();
            case X -> cut();
            case V -> paste();
            case Z -> session.edit(shift ? editor::redo : editor::undo);
            case Y -> session.edit(editor::redo);
            default -> {
                return false;
            }
        }
        return true;
    }

    /** Alt+Enter is left to the game, where it often toggles full screen. A held Enter submits once. */
    private boolean enter(KeyEvent event) {
        if (event.has(KeyEvent.ALT)) {
            return false;
        }
        boolean breaksLine = editor.rules().enterStartsLine() ? !event.isShortcut() : event.has(KeyEvent.SHIFT);
        if (breaksLine && editor.rules().multiLine()) {
            session.host.typeLineBreak();
        } else if (!event.repeat()) {
            session.submit();
        }
        return true;
    }

    /** The arrows step through the text in reading order. In a right-to-left paragraph, Left goes forwards. */
    private void sideways(KeyEvent event) {
        boolean forwards = (event.key() == Key.RIGHT) != session.view().layOut().isCaretRightToLeft();
        if (editor.hasSelection() && event.modifiers() == 0) {
            moveTo(forwards ? editor.end() : editor.start(), event);
        } else {
            moveTo(target(forwards, event), event);
        }
    }

    /** In a single line these keys are left to a chat's history, or to navigation. */
    private boolean vertically(KeyEvent event) {
        if (!editor.rules().multiLine()) {
            return false;
        }
        FieldViewport viewport = session.view().layOut();
        boolean pages = event.key() == Key.PAGE_UP || event.key() == Key.PAGE_DOWN;
        int sign = event.key() == Key.UP || event.key() == Key.PAGE_UP ? -1 : 1;
        int step = sign * (pages ? viewport.linesPerPage() : 1);
        int line = viewport.caretLine() + step;
        float x = Float.isNaN(goalX) ? viewport.caretX() : goalX;
        if (pages) {
            session.view().scroll(0, (double) step * viewport.lines.lineHeight);
        }
        if (event.has(KeyEvent.SUPER) || line < 0 || line >= viewport.lines.wrapped.count()) {
            moveTo(sign < 0 ? 0 : editor.text().length(), event);
        } else {
            moveTo(session.view().layOut().aimAt(line, x), event);
        }
        goalX = x;
        return true;
    }

    private void erase(boolean forwards, KeyEvent event) {
        session.edit(() -> editor.eraseTo(target(forwards, event)));
    }

    /** Returns where a move or an erasure ends. Command goes to the line's end, and Control or Option a word. */
    private int target(boolean forwards, KeyEvent event) {
        return event.has(KeyEvent.SUPER)
                ? end(forwards, false)
                : editor.step(forwards, event.has(KeyEvent.CONTROL | KeyEvent.ALT));
    }

    /** Returns an end of the whole text, or else of the caret's line as it is wrapped. */
    private int end(boolean forwards, boolean ofText) {
        if (ofText || !editor.rules().multiLine()) {
            return forwards ? editor.text().length() : 0;
        }
        return session.view().layOut().aimAtLineEnd(forwards);
    }

    private void moveTo(int index, KeyEvent event) {
        session.select(event.has(KeyEvent.SHIFT) ? editor.anchor() : index, index);
    }

    private void copy() {
        if (editor.hasSelection()) {
            session.events().clipboard().setText(editor.copy());
        }
    }

    private void cut() {
        copy();
        session.edit(() -> editor.eraseTo(editor.caret()));
    }

    private void paste() {
        session.paste(session.events().clipboard().text());
    }
}

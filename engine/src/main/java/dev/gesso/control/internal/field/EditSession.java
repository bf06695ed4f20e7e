package dev.gesso.control.internal.field;

import dev.gesso.control.internal.editor.InputRules;
import dev.gesso.control.internal.editor.InputRules.Violation;
import dev.gesso.control.internal.editor.TextEditor;
import dev.gesso.control.internal.part.Parts;
import dev.gesso.event.CancelHandler;
import dev.gesso.event.EventSystem;
import dev.gesso.event.KeyEvent;
import dev.gesso.event.Listeners;
import dev.gesso.event.PointerEvent;
import dev.gesso.scene.UIBehaviour;
import java.util.Objects;
import java.util.function.Consumer;
import org.joml.Vector4f;
import org.jspecify.annotations.Nullable;

/**
 * Runs a field. It begins editing, ends it by a submit or a cancel, and after each change of the editor has the view redrawn and
 * tells the listeners. A listener may change or destroy the field, so state is read again after each is called.
 */
public final class EditSession {
    /** What a session needs of the control that it serves. */
    public interface Host {
        /** Returns whether the control is enabled and interactable. */
        boolean isUsable();

        /** Handles Enter as typed text, so that a subclass of the control sees it as such. */
        void typeLineBreak();

        /** Editing has begun or ended, which an enabled control may show. */
        void editingChanged();

        /** Some of what the player typed or pasted was not taken. */
        void refused(Violation violation);
    }

    public final TextEditor editor = new TextEditor();
    public final Listeners<Consumer<String>> valueChanged = new Listeners<>();
    public final Listeners<Consumer<String>> submitted = new Listeners<>();
    public final Listeners<Consumer<String>> ended = new Listeners<>();

    // Settings. Call changed() after setting one that shows.
    public CharSequence placeholder = "";
    public boolean readOnly;
    public boolean selectsAllOnFocus = true;
    public boolean keepsEditingOnSubmit;

    final Host host;
    Appearance appearance;

    private final UIBehaviour control;
    private final FieldKeys keys = new FieldKeys(this);
    private final FieldPointer pointer = new FieldPointer(this);
    private final Canceller canceller = new Canceller();
    private @Nullable FieldView view;

    private boolean editing;
    private boolean endsAfterSubmit;
    private boolean cancelled;

    /** The text that a cancel brings back. */
    private String startingText = "";

    /** The text that the listeners know of. */
    private String announcedText = "";

    public EditSession(UIBehaviour control, Host host, Appearance appearance) {
        this.control = control;
        this.host = host;
        this.appearance = appearance;
    }

    /** The first call adds the view and the input components to the control's node. */
    public void enable() {
        if (view == null) {
            view = FieldView.create(this, control.node());
            canceller.setEnabled(false);
            control.node().add(canceller);
            control.node().add(pointer);
        }
        pointer.setEnabled(true);
    }

    public void disable() {
        pointer.setEnabled(false);
        end();
    }

    public void destroy() {
        if (view != null) {
            canceller.destroy();
            pointer.destroy();
            view.node().destroy();
        }
    }

    public void setAppearance(Appearance newAppearance) {
        appearance = newAppearance;
        if (view != null && !view.isDestroyed()) {
            view.restyle();
        }
    }

    public void setText(String text, boolean notify) {
        try (var held = Parts.holdUi(control)) {
            reset(text, editor.rules());
            announcedText = notify ? announcedText : editor.text();
            changed();
        }
    }

    /** Applies new rules to the text, or throws if it is too long for them. {@link #changed} must follow. */
    public void setRules(InputRules rules) {
        commitComposition();
        reset(editor.text(), rules);
        startingText = editor.text();
    }

    public void select(int anchor, int caret) {
        try (var held = Parts.holdUi(control)) {
            Objects.checkIndex(anchor, editor.text().length() + 1);
            Objects.checkIndex(caret, editor.text().length() + 1);
            if (anchor != editor.anchor() || caret != editor.caret()) {
                commitComposition();
            }
            // The commit may have replaced a selection with something shorter.
            int length = editor.text().length();
            editor.select(Math.min(anchor, length), Math.min(caret, length));
            changed();
        }
    }

    public void selectAll() {
        commitComposition();
        select(0, editor.text().length());
    }

    /** Takes finished text from the keyboard or an input method, in place of any composition. */
    public void type(String text) {
        editor.compose("", 0);
        if (!readOnly) {
            inserted(editor.type(text));
        }
    }

    public void paste(String text) {
        try (var held = Parts.holdUi(control)) {
            commitComposition();
            if (!readOnly) {
                inserted(editor.paste(text));
            }
        }
    }

    /** Returns whether the field used the key. */
    public boolean press(KeyEvent event) {
        return editing && keys.press(event);
    }

    public void press(PointerEvent event) {
        pointer.press(event);
    }

    public Vector4f caretRect(Vector4f dest) {
        return view().caretRect(dest);
    }

    public boolean isEditing() {
        return editing;
    }

    public boolean wasCancelled() {
        return cancelled;
    }

    /** Selects the control and begins editing, and returns whether that worked. From a submit listener it keeps editing going. */
    public boolean selectAndBegin() {
        endsAfterSubmit = false;
        if (host.isUsable() && events().select(control.node())) {
            begin();
        }
        return editing;
    }

    /** Begins editing a control that is selected, unless it has begun. */
    public void begin() {
        if (!editing) {
            cancelled = false;
            startingText = editor.text();
            if (selectsAllOnFocus) {
                editor.selectAll();
            }
            setEditing(true);
        }
    }

    public void submit() {
        endsAfterSubmit = !keepsEditingOnSubmit;
        announce(submitted);
        startingText = editor.text();
        if (endsAfterSubmit) {
            end();
        }
    }

    public void end() {
        commitComposition();
        if (editing) {
            setEditing(false);
            announce(ended);
        }
    }

    public void commitComposition() {
        if (editing) {
            events().commitComposition();
        }
    }

    /** Has the view show the editor's state, and tells the listeners if the text is new to them. */
    public void changed() {
        try (var held = Parts.holdUi(control)) {
            keys.forgetColumn();
            if (view != null) {
                view.followCaret();
            }
            if (!editor.text().equals(announcedText)) {
                announcedText = editor.text();
                valueChanged.emit(control, (listener, source) -> listener.accept(editor.text()));
            }
        }
    }

    /** Gives the text as it is now to each listener, even if an earlier one changes it. */
    public void announce(Listeners<Consumer<String>> listeners) {
        String text = editor.text();
        listeners.emit(control, (listener, source) -> listener.accept(text));
    }

    void cancel() {
        commitComposition();
        edit(() -> editor.revertTo(startingText));
        cancelled = true;
        end();
    }

    /** Makes a change for the player, unless the field is read-only. */
    void edit(Runnable change) {
        if (!readOnly) {
            change.run();
            changed();
        }
    }

    FieldView view() {
        return Objects.requireNonNull(view, "The field has never been enabled");
    }

    EventSystem events() {
        return EventSystem.of(control.ui());
    }

    private void setEditing(boolean edits) {
        editing = edits;
        editor.compose("", 0);
        canceller.setEnabled(edits);
        changed();
        if (control.isActiveAndEnabled()) {
            host.editingChanged();
        }
    }

    private void inserted(@Nullable Violation violation) {
        changed();
        if (violation != null && !control.isDestroyed()) {
            host.refused(violation);
        }
    }

    private void reset(String text, InputRules rules) {
        if (!editor.reset(text, rules)) {
            throw new IllegalArgumentException("%s holds at most %d characters%s, and cannot take %d"
                    .formatted(
                            control, rules.maxLength(), rules.multiLine() ? "" : " in a single line", text.length()));
        }
    }

    /** Enabled only during editing, so that the next Escape or back button reaches the menu or the game. */
    private final class Canceller extends UIBehaviour implements CancelHandler {
        @Override
        public void onCancel() {
            cancel();
        }
    }
}

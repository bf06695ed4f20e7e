package dev.gesso.control;

import static dev.gesso.check.internal.Checks.requireTextLength;

import dev.gesso.event.CancelHandler;
import dev.gesso.event.CursorProvider;
import dev.gesso.event.CursorShape;
import dev.gesso.event.KeyEvent;
import dev.gesso.event.KeyHandler;
import dev.gesso.event.Listeners;
import dev.gesso.event.PointerClickHandler;
import dev.gesso.event.PointerEvent;
import dev.gesso.event.SubmitHandler;
import dev.gesso.event.Subscription;
import dev.gesso.event.TextInputHandler;
import dev.gesso.scene.Node;
import dev.gesso.scene.UIBehaviour;
import dev.gesso.text.layout.StyledText;
import java.util.Objects;
import java.util.function.Consumer;
import org.joml.Vector4f;
import org.jspecify.annotations.Nullable;

/**
 * A control in which the player edits plain text.
 *
 * <pre>{@code
 * InputField name = InputField.create(form, "Your name");
 * name.setCharacterLimit(20);
 * name.onSubmit(player::rename);
 * }</pre>
 *
 * <p>Editing begins when the field is selected or clicked, and ends on a submit, a cancel or the loss of the selection. Indices
 * count UTF-16 characters, and one inside a grapheme stands for that grapheme's start.
 */
@SuppressWarnings("this-escape") // Its parts read only the editor, which is made before them.
public class InputField extends Selectable
        implements PointerClickHandler, SubmitHandler, KeyHandler, TextInputHandler, CursorProvider {
    private static final int MAX_COMPOSITION = 1024;

    final TextEditor editor = new TextEditor();

    private final FieldKeys keys = new FieldKeys(this);
    private final FieldPointer pointer = new FieldPointer(this);
    private final Canceller canceller = new Canceller();
    private final Listeners<Consumer<String>> valueChanged = new Listeners<>();
    private final Listeners<Consumer<String>> submitted = new Listeners<>();
    private final Listeners<Consumer<String>> ended = new Listeners<>();
    private final Listeners<Consumer<Refusal>> refused = new Listeners<>();
    private @Nullable FieldView view;

    private FieldStyle style = FieldStyle.DEFAULT;
    private CharSequence placeholder = "";
    private char maskCharacter = '*';
    private boolean readOnly;
    private boolean selectsAllOnFocus = true;
    private boolean keepsEditingOnSubmit;

    private boolean editing;
    private boolean endsAfterSubmit;
    private boolean cancelled;
    private String startingText = "";
    private String announcedText = "";
    private String composition = "";
    private int compositionCaret;

    /** Makes a field that draws its text, caret and selection on the node. Give the node a graphic, to take the clicks. */
    public InputField() {}

    /** Adds a themed field of one line, named for its placeholder. */
    public static InputField create(Node parent, CharSequence placeholder) {
        requireTextLength(placeholder.length());
        return FieldTheme.create(parent, placeholder, 1);
    }

    /** Adds a themed field that shows so many lines. Enter starts a line in it, and a click does not select all. */
    public static InputField createMultiLine(Node parent, CharSequence placeholder, int lines) {
        requireTextLength(placeholder.length());
        InputField field = FieldTheme.create(parent, placeholder, lines);
        field.setLineType(LineType.MULTI_LINE_NEWLINE);
        field.setSelectsAllOnFocus(false);
        return field;
    }

    // The text

    /** Returns the text, without anything that is still being composed. */
    public final String text() {
        return editor.text();
    }

    /**
     * Sets as much of a text as the content type, the validator and the character limit allow. If that is a change, the caret goes
     * to the end and the undo history is dropped. A composition goes on at the caret.
     *
     * @throws IllegalArgumentException if it is longer than {@link #maxLength()}
     */
    public final void setText(CharSequence text) {
        try (var held = Guarded.hold(this)) {
            reset(text.toString(), editor.rules());
            changed();
        }
    }

    /** Does as {@link #setText}, but tells no listener. */
    public final void setTextWithoutNotify(CharSequence text) {
        try (var held = Guarded.hold(this)) {
            reset(text.toString(), editor.rules());
            announcedText = text();
            changed();
        }
    }

    /** Replaces the selection as a paste does, in one step that can be undone. */
    public final void insert(CharSequence text) {
        try (var held = Guarded.hold(this)) {
            commitComposition();
            if (!readOnly) {
                took(editor.paste(text.toString()));
            }
        }
    }

    /** Returns the most UTF-16 characters that the field holds: 16,384 in a single line, and otherwise 1,000,000. */
    public final int maxLength() {
        return editor.rules().maxLength();
    }

    /** Returns the caret's index, from 0 to the text's length. */
    public final int caretPosition() {
        return editor.caret();
    }

    /** Returns the end of the selection that the caret is not at. */
    public final int anchorPosition() {
        return editor.anchor();
    }

    /** Selects a range, or with two equal indices places the caret. Do so after {@link #beginEditing}, which may select all. */
    public final void setSelection(int anchor, int caret) {
        try (var held = Guarded.hold(this)) {
            Objects.checkIndex(anchor, text().length() + 1);
            Objects.checkIndex(caret, text().length() + 1);
            if (anchor != editor.anchor() || caret != editor.caret()) {
                commitComposition();
            }
            // The commit may have replaced a selection with something shorter.
            editor.select(Math.min(anchor, text().length()), Math.min(caret, text().length()));
            changed();
        }
    }

    /** Selects the whole text, and leaves the caret at its end. */
    public final void selectAll() {
        commitComposition();
        setSelection(0, text().length());
    }

    // Settings. Those that restrict the text apply to what is there too, and throw if it is then too long.

    /** See {@link #setLineType}. */
    public final LineType lineType() {
        return editor.rules().lineType();
    }

    /** Sets whether the text wraps, and what Enter does. A password is a single line whatever this says. */
    public final void setLineType(LineType type) {
        restrict(new InputRules(type, contentType(), editor.rules().validator(), characterLimit()));
    }

    /** See {@link #setContentType}. */
    public final ContentType contentType() {
        return editor.rules().contentType();
    }

    /** Sets which characters the field takes, at first all, and drops the others from its text. */
    public final void setContentType(ContentType type) {
        restrict(new InputRules(lineType(), type, editor.rules().validator(), characterLimit()));
    }

    /** Sets a check of your own, which gets each character that the content type has let through. */
    public final void setValidator(CharacterValidator validator) {
        restrict(new InputRules(lineType(), contentType(), validator, characterLimit()));
    }

    /** See {@link #setCharacterLimit}. */
    public final int characterLimit() {
        return editor.rules().characterLimit();
    }

    /** Sets the most graphemes that the text may have, or with 0 no limit. */
    public final void setCharacterLimit(int limit) {
        restrict(new InputRules(lineType(), contentType(), editor.rules().validator(), limit));
    }

    /** See {@link #setReadOnly}. */
    public final boolean isReadOnly() {
        return readOnly;
    }

    /** Sets whether the player can only select and copy. */
    public final void setReadOnly(boolean onlyRead) {
        if (onlyRead) {
            commitComposition();
        }
        readOnly = onlyRead;
        changed();
    }

    /** Returns the characters of the hint that shows while the field is empty. */
    public final String placeholder() {
        return placeholder.toString();
    }

    /** Sets the hint that shows while the field is empty. A {@link StyledText} keeps its styles and sprites. */
    public final void setPlaceholder(CharSequence hint) {
        requireTextLength(hint.length());
        placeholder = hint instanceof StyledText ? hint : hint.toString();
        changed();
    }

    /** See {@link #setStyle}. */
    public final FieldStyle style() {
        return style;
    }

    /** Sets how the text, caret and selection look. In a themed field a new theme replaces the font, padding and colours. */
    public final void setStyle(FieldStyle newStyle) {
        style = Objects.requireNonNull(newStyle, "style");
        if (view != null && !view.isDestroyed()) {
            view.restyle();
        }
    }

    /** Sets what shows for each character of a password, at first {@code *}. */
    public final void setMaskCharacter(char mask) {
        if (Character.isSurrogate(mask) || Character.isISOControl(mask) || Character.isWhitespace(mask)) {
            throw new IllegalArgumentException("U+%04X cannot mask the text of %s".formatted((int) mask, this));
        }
        maskCharacter = mask;
        changed();
    }

    /** See {@link #setSelectsAllOnFocus}. */
    public final boolean selectsAllOnFocus() {
        return selectsAllOnFocus;
    }

    /** Sets whether all the text is selected when editing begins, as it is at first. */
    public final void setSelectsAllOnFocus(boolean selectsAll) {
        selectsAllOnFocus = selectsAll;
    }

    /** Sets whether editing goes on after a submit, as in a chat. At first it ends. */
    public final void setKeepsEditingOnSubmit(boolean keeps) {
        keepsEditingOnSubmit = keeps;
    }

    // Listeners

    /** Listens for each change of the text, by the player or by a setter. */
    public final Subscription onValueChanged(Consumer<String> listener) {
        return valueChanged.add(listener);
    }

    /** Listens for Enter and the gamepad's confirm button. A listener that calls {@link #beginEditing} keeps the field open. */
    public final Subscription onSubmit(Consumer<String> listener) {
        return submitted.add(listener);
    }

    /** Listens for the end of editing, for whatever reason; see {@link #wasCancelled}. */
    public final Subscription onEndEdit(Consumer<String> listener) {
        return ended.add(listener);
    }

    /** Listens for typed or pasted text that was not all taken. */
    public final Subscription onRefused(Consumer<Refusal> listener) {
        return refused.add(listener);
    }

    // Editing

    /** Returns whether the field has the keyboard. It can be selected without that. */
    public final boolean isEditing() {
        return editing;
    }

    /** Returns whether the last editing ended by Escape or the gamepad's back button. */
    public final boolean wasCancelled() {
        return cancelled;
    }

    /** Selects the field and gives it the keyboard, if it is enabled and interactable, and returns whether it has that now. */
    public final boolean beginEditing() {
        endsAfterSubmit = false;
        if (select() && !editing) {
            open();
        }
        return editing;
    }

    /** Keeps the text and gives up the keyboard. The field stays selected. */
    public final void endEditing() {
        commitComposition();
        if (editing) {
            setEditing(false);
            announce(ended, text());
        }
    }

    @Override
    public boolean wantsText() {
        return editing && !readOnly;
    }

    @Override
    public void onText(String text) {
        composition = "";
        if (!readOnly) {
            took(editor.type(text));
        }
    }

    /** Types it, and tells the {@link #onEndEdit} listeners again, since they heard of a text without it. */
    @Override
    public boolean onLateText(String text) {
        if (readOnly) {
            return false;
        }
        String before = text();
        onText(text);
        if (!editing && !isDestroyed() && !text().equals(before)) {
            announce(ended, text());
        }
        return true;
    }

    @Override
    public void onComposition(String text, int caret) {
        composition = editor.rules().clean(text.substring(0, Math.min(text.length(), MAX_COMPOSITION)));
        compositionCaret = Math.min(caret, composition.length());
        changed();
    }

    @Override
    public Vector4f caretRect(Vector4f dest) {
        return view().caretRect(dest);
    }

    @Override
    public boolean onKey(KeyEvent event) {
        return editing && keys.press(event);
    }

    @Override
    public void onSubmit() {
        if (!editing) {
            beginEditing();
        } else if (!isComposing()) {
            submit();
        }
    }

    @Override
    public void onSelect() {
        super.onSelect();
        if (isUsable() && !editing) {
            open();
        }
    }

    @Override
    public void onDeselect() {
        endEditing();
        super.onDeselect();
    }

    /** A finger waits for its click, since it may be about to scroll a list. */
    @Override
    public void onPointerDown(PointerEvent event) {
        if (!event.isTouch()) {
            if (takes(event)) {
                pointer.press(event);
            }
            super.onPointerDown(event);
        }
    }

    @Override
    public void onPointerClick(PointerEvent event) {
        if (event.isTouch() && takes(event) && !event.isDragging()) {
            pointer.press(event);
        }
    }

    @Override
    public CursorShape cursorShape() {
        return isInteractable() ? CursorShape.TEXT : CursorShape.ARROW;
    }

    @Override
    protected void onEnable() {
        if (view == null) {
            view = FieldView.create(this);
            canceller.setEnabled(false);
            node().add(canceller);
            node().add(pointer);
        }
        pointer.setEnabled(true);
        super.onEnable();
    }

    @Override
    protected void onDisable() {
        pointer.setEnabled(false);
        endEditing();
        super.onDisable();
    }

    @Override
    protected void onDestroy() {
        if (view != null) {
            canceller.destroy();
            pointer.destroy();
            view.node().destroy();
        }
    }

    final FieldView view() {
        return Objects.requireNonNull(view, "The field has never been enabled");
    }

    final ShownText shownText() {
        return ShownText.of(editor, composition, compositionCaret, maskCharacter);
    }

    final CharSequence shownPlaceholder() {
        return placeholder;
    }

    final boolean isComposing() {
        return !composition.isEmpty();
    }

    /** Makes a change for the player, unless the field is read-only. */
    final void edit(Runnable change) {
        if (!readOnly) {
            change.run();
            changed();
        }
    }

    /** Shows the editor's state, and tells the listeners if the text is new to them. */
    final void changed() {
        try (var held = Guarded.hold(this)) {
            keys.forgetColumn();
            if (view != null) {
                view.follow();
            }
            if (!text().equals(announcedText)) {
                announcedText = text();
                valueChanged.emit(this, (listener, field) -> listener.accept(field.text()));
            }
        }
    }

    final void submit() {
        endsAfterSubmit = !keepsEditingOnSubmit;
        announce(submitted, text());
        startingText = text();
        if (endsAfterSubmit) {
            endEditing();
        }
    }

    final void cancelEditing() {
        commitComposition();
        edit(() -> editor.revertTo(startingText));
        cancelled = true;
        endEditing();
    }

    private void commitComposition() {
        if (editing) {
            events().commitComposition();
        }
    }

    private void open() {
        cancelled = false;
        startingText = text();
        if (selectsAllOnFocus) {
            editor.selectAll();
        }
        setEditing(true);
    }

    private void setEditing(boolean edits) {
        editing = edits;
        composition = "";
        canceller.setEnabled(edits);
        changed();
        if (isActiveAndEnabled()) {
            transition().apply(this, false);
        }
    }

    private void took(@Nullable Refusal refusal) {
        changed();
        if (refusal != null && !isDestroyed()) {
            announce(refused, refusal);
        }
    }

    private <T> void announce(Listeners<Consumer<T>> listeners, T value) {
        listeners.emit(this, (listener, field) -> listener.accept(value));
    }

    private void restrict(InputRules rules) {
        try (var held = Guarded.hold(this)) {
            if (!rules.equals(editor.rules())) {
                commitComposition();
                reset(text(), rules);
                startingText = text();
                changed();
            }
        }
    }

    private void reset(String text, InputRules rules) {
        if (!editor.reset(text, rules)) {
            throw new IllegalArgumentException("%s holds at most %d characters%s, and cannot take %d"
                    .formatted(this, rules.maxLength(), rules.isMultiLine() ? "" : " in a single line", text.length()));
        }
    }

    /** Enabled only during editing, so that the next Escape or back button reaches the menu or the game. */
    private final class Canceller extends UIBehaviour implements CancelHandler {
        @Override
        public void onCancel() {
            cancelEditing();
        }
    }
}
